// The core's outcomes, and the players' own, in public terms.

import { Termination, Result, RESULT_MASK } from "../../assembly/contract.js";
import { otherColor } from "../notation/squares.js";
import type { Color, Outcome, OutcomeReason, Setup } from "../types.js";

const ENDINGS: Record<number, Omit<Outcome, "winner">> = {
  [Termination.NoPieces]: { reason: "no-pieces", final: true },
  [Termination.Blocked]: { reason: "blocked", final: true },
  [Termination.FirstKing]: { reason: "first-king", final: true },
  [Termination.KingLost]: { reason: "king-lost", final: true },
  [Termination.Repetition]: { reason: "repetition", final: false },
  [Termination.MoveCount]: { reason: "move-count", final: false },
  [Termination.EqualPieces]: { reason: "equal-pieces", final: false },
  [Termination.Gridlock]: { reason: "gridlock", final: false },
};

export function outcomeFromCore(code: number, turn: Color): Outcome | null {
  const ending = ENDINGS[code & ~RESULT_MASK];
  const winners: Record<number, Color> = { [Result.Win]: turn, [Result.Loss]: otherColor(turn) };
  return ending ? { winner: winners[code & RESULT_MASK] ?? null, ...ending } : null;
}

/** `claim` is what stood on the board, which only a claimed game needs. */
export function outcomeFromPlayers(
  ended: NonNullable<Setup["ended"]>,
  claim?: Outcome | null,
): Outcome {
  const lostBy = (loser: Color, reason: OutcomeReason): Outcome => ({
    winner: otherColor(loser),
    reason,
    final: true,
  });
  if ("resigned" in ended) return lostBy(ended.resigned, "resignation");
  if ("timedOut" in ended) return lostBy(ended.timedOut, "time");
  return { winner: null, reason: "agreement", ...claim, final: true };
}
