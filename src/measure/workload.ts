// The work that `dama bench` and `npm run bench` time. Variants on one board get
// the same positions, so their rates compare.

import { Rule } from "../../assembly/contract.js";
import { BOARD_ROWS } from "../boards.js";
import type { Engine, SearchOptions } from "../engine/types.js";
import { DamaError } from "../errors.js";
import { readFen, writeFen } from "../notation/fen.js";
import { Numbering } from "../notation/squares.js";
import type { Color, Setup, Variant } from "../types.js";
import { VARIANT_ROWS } from "../variants.js";

export const PHASES = ["opening", "middle", "ending"] as const;
export type Phase = (typeof PHASES)[number];

/** From Dama's own games. Any other variant has those of the first here on its board. */
const POSITIONS = {
  russian: {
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
  international: {
    opening: ["W:W31-50:B1-20", "W:W32-36,38-50:B1-6,8-11,13-16,18,20,21,23"],
    middle: [
      "B:W22,25,28,32,33,35,36,38,43-45,47-49:B1,3,5-7,9,11,13-16,19,23,24",
      "W:W25,30-32,35,37,38,42-44,47:B2,3,8-10,13,15,16,19,21,26",
    ],
    ending: ["W:W27,33,35,37,38,41:B2,14,16,18,19,26", "W:W8,K18,35,40,45:B15,16,25,K47"],
  },
  turkish: {
    opening: [
      "W:W41-56:B9-24",
      "B:Wa4,b4,c4,g4,h4,a3,b3,c3,d3,g3,h3,b2,e2,g2,h2:Ba7,b7,c7,d7,f7,g7,a6,b6,c6,d6,f6,h6,a5,e5,h5",
    ],
    middle: ["B:Wa4,e4,g4,h4,c3,d3,h3,c2,g2,h2:Ba7,c7,e7,f7,a6,b6,d6,h6,d5,h5"],
    ending: ["B:Wb5,h5,d3,f3,h2:Ba7,g6,a5,c5,d5,f5"],
  },
  dameo: {
    opening: [
      "W:W43-46,50-55,57-64:B1-8,10-15,19-22",
      "W:Wb3,c3,d3,f3,g3,a2,b2,c2,d2,e2,f2,g2,h2,c1,d1,e1,f1:Bb8,c8,d8,e8,f8,g8,h8,a7,b7,e7,f7,c6,d6,f6,c5,d5,e4",
    ],
    middle: ["B:Wc6,c5,h5,a4,c4,d4,h4,a3,d3,e3,h3,e2,f2:Be8,f8,h7,a6,b6,d6,e6,h6,a5,g4"],
    ending: ["W:Wh6,h5,g4,f3,g2,e1:Bh8,d6,f6,b5"],
  },
  spantsiretti: {
    opening: [
      "W:W26-40:B1-15",
      "W:Wf4,a3,c3,e3,i3,b2,d2,f2,h2,j2,a1,e1,g1,i1:Bb8,d8,f8,h8,j8,c7,e7,g7,i7,d6,h6,c5,g5,j4",
    ],
    middle: ["W:We3,g3,i3,b2,d2,h2,j2,e1,g1,i1:Bd8,f8,h8,j8,a7,e7,i7,d6,e5,j4"],
    ending: ["W:Wd6,f4,c3,e3,g3:Bd8,f8,i7,a5,a3"],
  },
} satisfies Partial<Record<Variant, Record<Phase, string[]>>>;
const SOURCES = Object.keys(POSITIONS) as (keyof typeof POSITIONS)[];

/** The depth of the searches whose node count is the signature. */
export const SIGNATURE_DEPTH = 13;
/** The same where all squares are played on, which gives far more moves. */
export const SHORT_SIGNATURE_DEPTH = 8;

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
  const owner =
    SOURCES.find((name) => name === variant) ??
    SOURCES.find((name) => VARIANT_ROWS[name].board === board);
  if (!owner) throw new DamaError("INVALID_OPTION", `the ${board} board has no positions to time`);
  const source = new Numbering(owner);
  return POSITIONS[owner][phase]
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
    const { squares } = BOARD_ROWS[VARIANT_ROWS[setup.variant].board];
    const depth = squares === "dark" ? SIGNATURE_DEPTH : SHORT_SIGNATURE_DEPTH;
    total += (await timeSearch(engine, setup, { depth })).count;
  }
  return total;
}
