// A composer's questions: does the stated side win, does the given solution hold, and are there duals?

import type { Engine, Line } from "../engine/types.js";
import type { Game } from "../game/game.js";
import { otherColor } from "../notation/squares.js";
import type { Color, Move } from "../types.js";
import { moveOf } from "./lines.js";
import { solutionOf, stepsFrom } from "./solve.js";
import { isLoss, isWin, Solver } from "./solver.js";
import type { Solution, SolveOptions } from "./types.js";

export type ProblemResult = Color | "draw";

/** A move of a line, with the others that win there too. */
export interface Ply {
  move: Move;
  others: Move[];
}

export interface GivenLine {
  /** Whether each move of the stated side keeps its result. For a draw, that side moves first. */
  holds: boolean;
  proven: boolean;
  /** If it does not hold, the last of these is the move that fails. */
  plies: Ply[];
}

export interface CheckedProblem {
  stated: ProblemResult;
  /** Where it is not proven, the result that `wdl` favours. */
  found: ProblemResult;
  /** Only a proof confirms or refutes. */
  verdict: "confirmed" | "refuted" | "open";
  /** The loser's most stubborn move, where the loser moves first. `solution` starts after it. */
  defence: Move | null;
  solution: Solution;
  given: GivenLine | null;
}

const isDecided = (line: Line): boolean => isWin(line) || isLoss(line);

function resultOf(line: Line, turn: Color): ProblemResult {
  return isWin(line) ? turn : isLoss(line) ? otherColor(turn) : "draw";
}

async function checkLine(
  solver: Solver,
  start: Game,
  stated: ProblemResult,
  moves: readonly Move[],
): Promise<GivenLine> {
  const game = start.clone();
  const side = stated === "draw" ? game.turn : stated;
  const plies: Ply[] = [];
  let proven = true;
  for (const move of moves) {
    const ply: Ply = { move, others: [] };
    plies.push(ply);
    if (game.turn === side) {
      const line = await solver.lineOf(game, move);
      if (stated === "draw" ? isLoss(line) : !isWin(line))
        return { holds: false, proven: !!line.proven, plies };
      proven &&= !!line.proven;
      if (stated !== "draw")
        ply.others = (await solver.rivalsOf(game, move)).filter(isWin).map(moveOf);
    }
    game.play(move);
  }
  return { holds: true, proven, plies };
}

/** `moves` are the given solution, which gets the limits anew. */
export async function checkProblem(
  engine: Engine,
  start: Game,
  stated: ProblemResult,
  moves: readonly Move[],
  options: SolveOptions,
): Promise<CheckedProblem> {
  const solver = new Solver(engine, options);
  const first = await solver.value(start, isDecided);
  const game = start.clone();
  const defence = isLoss(first) && first.pv[0] ? game.play(first.pv[0]) : null;
  const value = defence ? await solver.best(game) : first;
  const solution = solutionOf(game, value, await stepsFrom(solver, game, value));

  const found = resultOf(first, start.turn);
  const isProven = first.proven ?? (!defence && solution.proven);
  const verdict = !isProven ? "open" : found === stated ? "confirmed" : "refuted";
  // A line with only the loser's move claims nothing.
  const hasOwnMove = moves.length > Number(stated === otherColor(start.turn));
  const given = hasOwnMove
    ? await checkLine(new Solver(engine, options), start, stated, moves)
    : null;
  return { stated, found, verdict, defence, solution, given };
}

/** Dama's line, from the problem's start. */
export function pliesOf({ defence, solution }: CheckedProblem): Ply[] {
  const plies = solution.steps.flatMap(({ move, others, reply }) =>
    reply
      ? [
          { move, others },
          { move: reply, others: [] },
        ]
      : [{ move, others }],
  );
  return defence && plies.length ? [{ move: defence, others: [] }, ...plies] : plies;
}

/** In the file's line if that holds, and otherwise in Dama's. */
export function hasDuals(problem: CheckedProblem): boolean {
  const plies = problem.given?.holds ? problem.given.plies : pliesOf(problem);
  return plies.some(({ others }) => others.length);
}
