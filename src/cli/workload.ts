// The work that `dama bench` and `npm run bench` time. Variants on one board get
// the same positions, so their rates compare.

import { type Board, BOARD_ROWS } from "../boards.js";
import type { Engine, SearchOptions } from "../engine/types.js";
import { readFen, writeFen } from "../notation/fen.js";
import { Numbering } from "../notation/squares.js";
import type { Color, Setup, Variant } from "../types.js";
import { Rule } from "../../assembly/contract.js";

export const PHASES = ["opening", "middle", "ending"] as const;
export type Phase = (typeof PHASES)[number];

/** From Dama's own games, numbered as in the board's usual variant. */
const POSITIONS: Record<Board, Record<Phase, string[]>> = {
  "8x8": {
    opening: [
      "W:W21-32:B1-12",
      "W:Wd4,a3,c3,g3,b2,d2,f2,a1,c1,e1,g1:Bb8,d8,f8,a7,c7,g7,b6,d6,f6,h6,e5",
    ],
    middle: [
      "W:Wa5,h4,a3,d2,f2,h2,c1,e1:Bd8,f8,c7,e7,g7,h6,c5,d4",
      "B:Wa3,e3,b2,f2,c1,e1,g1:Bd8,c7,e7,g7,d6,f6,c5",
    ],
    ending: ["W:Wh4,e3,a1,e1:Bb8,a7,g7,h2", "B:Wa5,b4,a3,c1,e1:Bd8,a7,h6,Kd4"],
  },
  "10x10": {
    opening: ["W:W31-50:B1-20", "W:W32-36,38-50:B1-6,8-11,13-16,18,20,21,23"],
    middle: [
      "B:W22,25,28,32,33,35,36,38,43-45,47-49:B1,3,5-7,9,11,13-16,19,23,24",
      "W:W25,30-32,35,37,38,42-44,47:B2,3,8-10,13,15,16,19,21,26",
    ],
    ending: ["W:W27,33,35,37,38,41:B2,14,16,18,19,26", "W:W8,K18,35,40,45:B15,16,25,K47"],
  },
};

/** The depth of the searches whose node count is the signature. */
export const SIGNATURE_DEPTH = 13;

export interface Work {
  count: number;
  timeMs: number;
}

function translate(fen: string, from: Numbering, to: Numbering): string {
  const { turn, pieces } = readFen(fen, from);
  const recolour = (color: Color): Color => to.color(from.side(color));
  const moved = pieces.map(({ square, color, king }) => ({
    square: to.square(from.index(square)),
    color: recolour(color),
    king,
  }));
  return writeFen({ turn: recolour(turn), pieces: moved }, to);
}

export function benchPositions(variant: Variant, phase: Phase): Setup[] {
  const numbering = new Numbering(variant);
  const { board, rules } = numbering.row;
  const source = new Numbering(BOARD_ROWS[board].nets.usual);
  return POSITIONS[board][phase]
    .filter((fen) => !(rules & Rule.FirstKingWins && fen.includes("K")))
    .map((fen) => ({ variant, fen: translate(fen, source, numbering) }));
}

/** The first depth at which `count` gives at least `leaves`, or has died out. */
export async function depthReaching(
  leaves: number,
  count: (depth: number) => number | Promise<number>,
): Promise<number> {
  for (let depth = 1; ; depth++) {
    const found = await count(depth);
    if (found >= leaves || !found) return depth;
  }
}

/** Returns a function that times a perft of at least `leaves` from the position. */
export async function perftTimer(
  engine: Engine,
  setup: Setup,
  leaves: number,
): Promise<() => Promise<Work>> {
  const run = async (depth: number): Promise<Work> => {
    const { nodes, timeMs } = await engine.perft(setup, depth);
    return { count: nodes, timeMs };
  };
  const depth = await depthReaching(leaves, async (ply) => (await run(ply)).count);
  return () => run(depth);
}

/** A search from an empty hash table. To a depth or nodes, on one thread, it is always the same work. */
export async function timeSearch(
  engine: Engine,
  setup: Setup,
  limit: Pick<SearchOptions, "nodes" | "depth" | "timeMs">,
): Promise<Work> {
  await engine.clear();
  const { nodes, timeMs } = await engine.search(setup, limit);
  return { count: nodes, timeMs };
}

/** Milliseconds for a million, with each piece of work weighing the same. */
export function costOf(works: readonly Work[]): number {
  return works.reduce((sum, work) => sum + (work.timeMs / work.count) * 1e6, 0) / works.length;
}

/** The total nodes at a fixed depth. Any change to the search or the net changes it. */
export async function signatureOf(engine: Engine, setups: readonly Setup[]): Promise<number> {
  let total = 0;
  for (const setup of setups) {
    total += (await timeSearch(engine, setup, { depth: SIGNATURE_DEPTH })).count;
  }
  return total;
}
