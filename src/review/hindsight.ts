// Makes a review agree with itself. A move is worth what the position after it is, and a position
// what its best move is, so what a later search finds passes back through the game as in minimax.

import { WIN } from "../../assembly/contract.js";
import type { Line } from "../engine/types.js";
import { wdlOf } from "../engine/wdl.js";
import type { Move } from "../types.js";
import { checkRival, disagree, type Findings, type LineSearch } from "./findings.js";
import { verdictOf } from "./judge.js";
import { notationOf } from "./lines.js";

/** A position's value, for its side to move. */
type Value = Omit<Line, "wdl">;

const OPPOSITE = { win: "loss", draw: "draw", loss: "win" } as const;
const WON: Value = { score: WIN - 1, winIn: 1, proven: "win", pv: [] };
const LOST: Value = { score: 1 - WIN, winIn: -1, proven: "loss", pv: [] };

/** A value as the other side has it at `findings`, which is a ply earlier (1) or later (-1). */
function turned({ record }: Findings, value: Value, plies: 1 | -1, pv: Move[]): Line {
  const further = value.winIn === null ? 0 : Math.sign(value.score) * plies;
  const score = further - value.score;
  const proven = value.proven && OPPOSITE[value.proven];
  const winIn = value.winIn === null ? null : -further - value.winIn;
  return { score, winIn, proven, wdl: wdlOf(record, score, proven), pv };
}

/** The played move's line, given the value of the position after it. */
function playedGiven(findings: Findings, after: Value | undefined): Line {
  const { record, move, played, rival, endsGame } = findings;
  if (!after || endsGame || played.proven === "draw") return played;
  const later = turned(findings, after, 1, [move, ...after.pv]);
  // A proof gives way only to a shorter one.
  if (played.proven === "win") return later.score > played.score ? later : played;
  if (played.proven === "loss") return later.score < played.score ? later : played;
  // Otherwise a line from the same search as its rival's is the fairer one to compare with it.
  return !rival || disagree(record, played, later) ? later : played;
}

function valueOf({ rival }: Findings, played: Line): Value {
  if (!rival) return played;
  const [best, other] = played.score >= rival.score ? [played, rival] : [rival, played];
  // A move that is sure to draw does not prove that no other wins.
  return best.proven === "draw" && !other.proven ? { ...best, proven: null } : best;
}

/** The line of each move of a run, in order, given the value of the position after the last. */
export function playedLines(run: readonly Findings[], end?: Value): Line[] {
  let after = end;
  const lines = [...run].reverse().map((findings) => {
    const played = playedGiven(findings, after);
    after = valueOf(findings, played);
    return played;
  });
  return lines.reverse();
}

/** How many of a run's first moves keep their scores, whether the game after it is won or lost. */
export function countSettled(run: readonly Findings[]): number {
  const ifLost = playedLines(run, LOST);
  const open = playedLines(run, WON).findIndex(({ score }, at) => score !== ifLost[at]?.score);
  return open < 0 ? run.length : open;
}

/**
 * Where a move turns out worse than its own search thought, the others may be as bad, for the
 * same reason. So they get a long search before the player is blamed.
 */
export async function checkBlame(run: readonly Findings[], search: LineSearch): Promise<void> {
  let after: Value | undefined;
  for (const findings of [...run].reverse()) {
    const { record, rival, isChecked } = findings;
    const played = playedGiven(findings, after);
    if (rival && !rival.proven && !isChecked && played.score < findings.played.score) {
      const verdict = verdictOf(record, played, rival);
      const isBlamed = verdict !== "best" && verdict !== "good";
      if (isBlamed && verdict !== verdictOf(record, findings.played, rival))
        await checkRival(findings, search);
    }
    after = valueOf(findings, played);
  }
}

/** Keeps a win or loss that was proven a ply earlier, which this position's searches may have missed. */
export function inheritProof(findings: Findings, { played: earlier, endsGame }: Findings): void {
  if (endsGame || !earlier.proven || earlier.proven === "draw") return;
  const proof = turned(findings, earlier, -1, earlier.pv.slice(1));
  const { played, rival, move } = findings;
  if (proof.proven === "loss") {
    const bounded = (line: Line): Line => {
      if (line.score <= proof.score) return line;
      const isInProof = proof.pv[0]?.notation === notationOf(line);
      return isInProof ? proof : { ...proof, pv: line.pv.slice(0, 1) };
    };
    findings.played = bounded(played);
    findings.rival = rival && bounded(rival);
  } else if (!rival || proof.pv[0]?.notation === move.notation) {
    if (proof.score > played.score)
      findings.played = proof.pv[0] ? proof : { ...proof, pv: [move] };
  } else if (proof.pv[0] && proof.score > rival.score) {
    findings.rival = proof;
  }
}
