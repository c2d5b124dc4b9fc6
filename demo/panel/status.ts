// The page's words for where a game stands.

import { type Outcome, type OutcomeReason, VARIANTS } from "dama-engine";
import { capitalised } from "../dom.js";
import type { Match, Preferences } from "../match.js";
import { playersOf } from "./pdn.js";

const REASONS: Record<OutcomeReason, string> = {
  "no-pieces": "with the last piece taken",
  blocked: "with no move left",
  "first-king": "with the first king",
  "king-lost": "by taking a king",
  resignation: "by resignation",
  agreement: "by agreement",
  time: "on time",
  repetition: "by repetition",
  "move-count": "by the move count",
  "equal-pieces": "with equal pieces",
  gridlock: "on space",
};

function resultOf({ winner, reason }: Outcome): string {
  return `${winner ? `${capitalised(winner)} wins` : "Drawn"} ${REASONS[reason]}`;
}

export function statusOf(match: Match, { side }: Preferences): string {
  const { game, shown, isLive, ply, offset } = match;
  const last = shown.history().pop()?.notation;
  if (!isLive) {
    const number = `${Math.ceil((ply + offset) / 2)}${(ply + offset) % 2 ? "." : "…"}`;
    return last ? `After ${number} ${last}` : "At the start";
  }
  const outcome = game.outcome();
  if (outcome) return resultOf(outcome);
  if (side === "both") return `${capitalised(game.turn)} to move`;
  if (side !== game.turn) return "Dama is thinking…";
  return last ? `Dama played ${last}. Your move` : "Your move";
}

export function titleOf({ game, source }: Match): string {
  const hasHouseRules = Object.keys(game.toJSON().rules ?? {}).length > 0;
  const parts = [
    VARIANTS[game.variant].title,
    hasHouseRules && "house rules",
    source && playersOf(source),
    source?.tags.Result !== "*" && source?.tags.Result,
  ];
  return parts.filter(Boolean).join(" · ");
}
