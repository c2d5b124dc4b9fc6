// Makes openings in which one side has a chosen lead.

import { MAX_LINES } from "../../assembly/contract.js";
import type { Engine, Line } from "../engine/types.js";
import { DamaError } from "../errors.js";
import type { Library } from "../play/library.js";
import { type Mover, playOut } from "../play/loop.js";
import type { Move, Setup } from "../types.js";
import { pick, type Random } from "./random.js";

/** Leads for either side, in hundredths of a man. */
export interface Band {
  least: number;
  most: number;
}

const RANDOM_PLIES = { fewest: 4, most: 8 };
const MOST_GUIDED_PLIES = 16;
const GUIDE_NODES = 1500;
const JUDGE_NODES = 10_000;
const MOST_TRIES = 500;

/**
 * Random plies alone leave a game level or a man down, and seldom between. So both sides go on with
 * the moves that come nearest to the band, until no capture is due and a longer search agrees.
 */
async function tryOpening(
  library: Library,
  engine: Engine,
  setup: Setup,
  { least, most }: Band,
  random: Random,
): Promise<string | undefined> {
  const miss = ({ score }: Line): number => Math.abs(Math.abs(score) - (least + most) / 2);
  const fits = (line: Line): boolean => miss(line) <= (most - least) / 2;
  const game = await library.createGame(setup);
  const plies = RANDOM_PLIES.fewest + random(RANDOM_PLIES.most - RANDOM_PLIES.fewest + 1);
  await playOut(game, [() => pick(game.moves(), random)], { plies });
  let fen: string | undefined;
  const guided: Mover<Move> = async () => {
    const guide = await engine.search(game, { nodes: GUIDE_NODES, multiPv: MAX_LINES });
    const isLikely = fits(guide) && game.moves().every((move) => !move.captured.length);
    if (isLikely && fits(await engine.search(game, { nodes: JUDGE_NODES }))) fen = game.fen();
    return guide.lines.reduce((best, line) => (miss(line) < miss(best) ? line : best)).pv[0];
  };
  await playOut(game, [guided], { plies: MOST_GUIDED_PLIES, isOver: () => !!fen });
  return fen;
}

/** The FEN of an opening in the band that is not among those `known`. */
export async function makeOpening(
  library: Library,
  engine: Engine,
  setup: Setup,
  band: Band,
  random: Random,
  known: ReadonlySet<string>,
): Promise<string> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const fen = await tryOpening(library, engine, setup, band, random);
    if (fen && !known.has(fen)) return fen;
  }
  throw new DamaError("INVALID_OPTION", `found only ${known.size} openings of that kind`);
}
