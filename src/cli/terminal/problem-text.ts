// What `dama solve` says of a problem.

import { capitalised } from "../../notation/plain-text.js";
import {
  type CheckedProblem,
  type GivenLine,
  pliesOf,
  type Ply,
  type ProblemResult,
} from "../../review/problem.js";

const resultText = (result: ProblemResult): string =>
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

/** The verdict, and then the lines. */
export function describeProblem(problem: CheckedProblem): string[] {
  const plies = pliesOf(problem);
  return [
    verdictText(problem),
    ...(plies.length ? [`Dama's line: ${lineText(plies)}`] : []),
    ...(problem.given ? [givenText(problem.given)] : []),
  ];
}
