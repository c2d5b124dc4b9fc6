// A game's puzzles: the positions that a review flags, if their whole line has one solution.

import type { Engine } from "../engine/types.js";
import { createGame, snapshot } from "../game/game.js";
import type { PdnGame } from "../pdn/types.js";
import { isPuzzle } from "./judge.js";
import { reviewGame } from "./review.js";
import { type SearchedStep, solutionOf, stepsFrom } from "./solve.js";
import { isWin, Solver } from "./solver.js";
import type { Solution, SolveOptions } from "./types.js";

export interface Puzzle extends Solution {
  /** How many plies of the game came before it. */
  ply: number;
}

/** A rival that nearly wins may do so in a longer search, so each step needs a review's margin. */
async function isClear({ game, best, rivals }: SearchedStep): Promise<boolean> {
  if (rivals.some(isWin)) return false;
  return !rivals.length || isPuzzle(await snapshot(game)(), [best, ...rivals]);
}

/**
 * Each starts from a bare position. One that lies on an earlier one's line is left out.
 * `advance` hears what share of the review is done.
 */
export async function puzzlesIn(
  engine: Engine,
  { setup, moves: played }: PdnGame,
  options: SolveOptions,
  advance: (share: number) => void,
): Promise<Puzzle[]> {
  const onMove = (_: unknown, ply: number): void => {
    advance(ply / played.length);
  };
  await engine.clear();
  const game = await createGame(setup);
  const { moves } = await reviewGame(engine, game, { ...options, onMove });
  const { variant, rules } = setup;
  const puzzles: Puzzle[] = [];
  const seen = new Set<string>();
  for (const [ply, { puzzle }] of moves.entries()) {
    const fen = puzzle && game.clone(ply).fen();
    if (!fen || seen.has(fen)) continue;
    const start = await createGame({ variant, ...(rules && { rules }), fen });
    const solver = new Solver(engine, options);
    const value = await solver.value(start);
    const steps = await stepsFrom(solver, start, value);
    const clear = await Promise.all(steps.map(isClear));
    if (!steps[0]?.rivals.length || clear.includes(false)) continue;
    for (const step of steps) seen.add(step.game.fen());
    puzzles.push({ ...solutionOf(start, value, steps), ply });
  }
  return puzzles;
}
