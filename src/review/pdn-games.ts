// A file's games as problems to check and as a source of puzzles, and a puzzle as a game to write.

import type { Engine } from "../engine/types.js";
import { createGame } from "../game/game.js";
import { winnerIn, writeResult } from "../pdn/result.js";
import type { PdnGame } from "../pdn/types.js";
import { type CheckedProblem, checkProblem } from "./problem.js";
import type { Puzzle } from "./puzzles.js";
import type { SolveOptions } from "./types.js";

/** The tags that say which game a puzzle is from. The others are about that game's own course. */
const SOURCE_TAGS = ["Event", "Site", "Date", "Round", "White", "Black"];

/** With no result in its tags, the side to move is to win. Gives the reason, where it cannot be checked. */
export async function checkGame(
  engine: Engine,
  { tags, setup, moves }: PdnGame,
  limits: SolveOptions,
): Promise<CheckedProblem | string> {
  const { variant, rules, fen } = setup;
  if (!fen) return tags.FEN?.trim() ? "its position cannot be read" : "it has no FEN tag";
  const start = await createGame({ variant, fen, ...(rules && { rules }) });
  const winner = winnerIn(tags, variant);
  const stated = winner === null ? "draw" : (winner ?? start.turn);
  const line = moves.map(({ move }) => move);
  await engine.clear();
  return checkProblem(engine, start, stated, line, limits);
}

export const sourceTagsOf = ({ tags }: PdnGame): PdnGame["tags"] =>
  Object.fromEntries(Object.entries(tags).filter(([name]) => SOURCE_TAGS.includes(name)));

/** `number` and `tags` are those of the game that it is from. */
export async function gameOf(
  { setup, steps, ply }: Puzzle,
  number: number,
  tags: PdnGame["tags"],
): Promise<PdnGame> {
  const moves = steps.flatMap(({ move, reply }) => (reply ? [move, reply] : [move]));
  const { turn } = await createGame(setup);
  return {
    tags: { ...tags, Result: writeResult(turn, setup.variant) },
    setup: { ...setup, moves: moves.map(({ notation }) => notation) },
    comments: [`From game ${number}, after ply ${ply}`],
    moves: [],
    problems: [],
  };
}
