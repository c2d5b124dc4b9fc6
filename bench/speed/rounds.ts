// Times tasks in interleaved rounds, so that a machine's drift falls on all alike.

import { Bench } from "tinybench";
import { bar, Progress } from "../../src/cli/terminal/progress.js";

/** Runs once, and returns its own measure of what that cost. */
export type Task = () => Promise<number>;

/** Each task's cost in each round. A first round warms up, and is thrown away. */
export async function runRounds(
  tasks: readonly Task[],
  rounds: number,
): Promise<Map<Task, number[]>> {
  if (!tasks.length) return new Map();
  const bench = new Bench({ time: 0, iterations: 1, warmup: false, throws: true });
  tasks.forEach((task, index) => {
    bench.add(String(index), async () => ({ overriddenDuration: await task() }), { async: true });
  });

  const progress = new Progress();
  let finished = 0;
  bench.addEventListener("cycle", () => {
    progress.show(`measuring ${bar(++finished / (tasks.length * (rounds + 1)))}`);
  });

  const costs = new Map(tasks.map((task): [Task, number[]] => [task, []]));
  for (let round = 0; round <= rounds; round++) {
    const results = (await bench.run()).map((task) => task.result);
    tasks.forEach((task, index) => {
      const result = results[index];
      if (round && result?.state === "completed") costs.get(task)?.push(result.latency.mean);
    });
    bench.reset();
  }
  progress.clear();
  return costs;
}

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

/** Half the range, as a share of the median. */
export function spread(values: readonly number[]): number {
  return (Math.max(...values) - Math.min(...values)) / 2 / median(values);
}
