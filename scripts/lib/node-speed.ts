// How many nodes a time buys, by the processor's time, which other work on the machine does not stretch.

import { type Mover, playOut } from "../../src/play/loop.js";
import type { Move, Variant } from "../../src/types.js";
import type { Package } from "./package-copy.js";

const PLIES = 30;
const NODES = 300_000;
/** The first searches also compile the core. */
const WARM_PLIES = 4;

/** Over a game's first moves, to two figures, so that another run is likely to find the same. */
export async function nodesIn(ms: number, dama: Package, variant: Variant): Promise<number> {
  const engine = await dama.createEngine({ worker: false });
  const game = await dama.createGame({ variant });
  let [nodes, microseconds] = [0, 0];
  const timed: Mover<Move> = async (ply) => {
    const before = process.cpuUsage();
    const result = await engine.search(game, { nodes: NODES });
    const { user, system } = process.cpuUsage(before);
    if (ply >= WARM_PLIES) {
      nodes += result.nodes;
      microseconds += user + system;
    }
    return result.move;
  };
  await playOut(game, [timed], { plies: PLIES });
  await engine.dispose();
  return Number(((1000 * ms * nodes) / microseconds).toPrecision(2));
}
