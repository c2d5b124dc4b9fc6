// A worker of `dama tables`.

import { parentPort, workerData } from "node:worker_threads";
import type { FromSolver, SolverSetup, Task } from "../tables/messages.js";
import { Solver } from "../tables/solver.js";

const solver = await Solver.create(workerData as SolverSetup);
const send = (message: FromSolver): void => parentPort?.postMessage(message);

parentPort?.on("message", ({ index, task }: { index: number; task: Task }) => {
  const solved = solver.run(index, task, (share) => {
    send({ index, share });
  });
  send({ index, share: 1, solved });
});
