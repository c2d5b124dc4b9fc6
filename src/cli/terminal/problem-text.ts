// What `dama solve` says of a problem.

import type { CheckedProblem, GivenLine, Ply, Result } from "../../review/problem.js";
import { capitalised } from "./display.js";

const resultText = (result: Result): string =>
  result === "draw" ? "drawn" : `${capitalised(result)} wins`;

function verdictText({ stated, found, verdict }: CheckedProblem): string {
  if (verdict === "confirmed") return `confirmed: ${resultText(found)}`;
  const claim = found === stated ? "as stated" : `not "${resultText(stated)}"`;
  return `${verdict}: ${verdict === "open" ? "probably " : ""}${resultText(found)}, ${claim}`;
}

function lineText(plies: readonly Ply[]): string {
  return plies
    .map(({ move, others }) => {
      const duals = others.map(({ notation }) => notation).join(", ");
      return duals ? `${move.notation} (or ${duals})` : move.notation;
    })
    .join(" ");
}

function givenText({ holds, proven, plies }: GivenLine): string {
  const how = holds ? "holds" : `fails at ply ${plies.length}`;
  return `the file's line ${proven ? "" : "probably "}${how}: ${lineText(plies)}`;
}

function pliesOf({ defence, solution }: CheckedProblem): Ply[] {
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

/** The verdict, and then the lines. */
export function describeProblem(problem: CheckedProblem): string[] {
  const plies = pliesOf(problem);
  return [
    verdictText(problem),
    ...(plies.length ? [`Dama's line: ${lineText(plies)}`] : []),
    ...(problem.given ? [givenText(problem.given)] : []),
  ];
}
