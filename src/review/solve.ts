// `solve`: a position's winning line against the most stubborn defence, with the duals at each step.

import type { Engine, Line } from "../engine/types.js";
import type { Game } from "../game/game.js";
import type { Move, SetupInput } from "../types.js";
import { moveOf } from "./lines.js";
import { checkEngine, checkSolveOptions, openGame } from "./options.js";
import { isWin, Solver } from "./solver.js";
import type { Solution, SolveOptions } from "./types.js";

/** A step, with the position that it starts from and the lines that it was chosen by. */
export interface SearchedStep {
  game: Game;
  best: Line;
  rivals: Line[];
  reply: Move | null;
}

/** Some variants have no count that would end a line which makes no progress. */
const MOST_STEPS = 100;

const isQuiet = (game: Game): boolean => game.moves().every(({ captured }) => !captured.length);

/** Whether pieces have come off since `start`, and left the side to move with more. */
function hasGained(start: Game, game: Game): boolean {
  const pieces = game.pieces();
  const own = pieces.filter(({ color }) => color === game.turn);
  return pieces.length < start.pieces().length && 2 * own.length > pieces.length;
}

/** A table's win of unknown length comes with no thought for the defence, so that is searched. */
async function replyTo(solver: Solver, game: Game, { proven, winIn, pv }: Line): Promise<Move> {
  const [only, other] = game.moves();
  if (only && !other) return only;
  return ((!proven || winIn !== null) && pv[1]) || moveOf(await solver.best(game));
}

/** The next step's best line. A proof that a later, shorter search does not find again is kept. */
async function lineAfter(solver: Solver, game: Game, last: SearchedStep): Promise<Line> {
  const line = await solver.best(game);
  const { best, reply } = last;
  const [, expected, ...pv] = best.pv;
  const isOnProof = best.proven && pv.length && expected?.notation === reply?.notation;
  return !line.proven && isOnProof ? { ...best, pv } : line;
}

/** From a position's best line. There are none if it is no win, or is judged one and then fades. */
export async function stepsFrom(solver: Solver, start: Game, value: Line): Promise<SearchedStep[]> {
  if (!isWin(value) || !value.pv.length) return [];
  const steps: SearchedStep[] = [];
  const game = start.clone();
  let line = value;
  while (steps.length < MOST_STEPS) {
    // Once ahead, a judged win is plain. A proven one may still be a study, while only one move wins.
    const isAhead = hasGained(start, game);
    if (isAhead && isQuiet(game) && !line.proven) break;
    const lines = [line, ...(await solver.rivalsOf(game, moveOf(line)))];
    const [best = line, ...rivals] = lines.sort((one, other) => other.score - one.score);
    const winners = lines.filter(isWin).length;
    const isEasy = !best.proven && isQuiet(game) && 2 * winners > game.moves().length;
    if (steps.length && winners > 1 && (isAhead || isEasy)) break;

    const step: SearchedStep = { game: game.clone(), best, rivals, reply: null };
    steps.push(step);
    game.play(moveOf(best));
    if (!game.outcome()) step.reply = game.play(await replyTo(solver, game, best));
    const outcome = game.outcome();
    if (outcome?.winner === start.turn) return steps;
    if (!outcome) line = await lineAfter(solver, game, step);
    if (!outcome && isWin(line)) continue;
    if (!steps[0]?.best.proven) return [];
    break;
  }
  (steps[steps.length - 1] as SearchedStep).reply = null;
  return steps;
}

export function solutionOf(game: Game, value: Line, steps: readonly SearchedStep[]): Solution {
  const { proven } = steps[0]?.best ?? value;
  return {
    setup: game.toJSON(),
    wins: proven === "win" || steps.length > 0,
    proven: !!proven,
    steps: steps.map(({ best, rivals, reply }) => ({
      move: moveOf(best),
      others: rivals.filter(isWin).map(moveOf),
      reply,
    })),
  };
}

/** Solves a position as it is now. A game is not changed, and may go on meanwhile. */
export async function solve(
  engine: Engine,
  position: Game | SetupInput,
  options: SolveOptions = {},
): Promise<Solution> {
  checkEngine(engine, "the engine");
  const limits = checkSolveOptions(options, "the options of solve");
  const game = await openGame(position);
  const solver = new Solver(engine, limits);
  const value = await solver.value(game);
  return solutionOf(game, value, await stepsFrom(solver, game, value));
}
