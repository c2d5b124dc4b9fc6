// Checkers books mark a forced move with `*`, which in PDN ends a game. What follows tells which.

import type { Token } from "./token.js";

export const FORCED_MOVE = "$7";

export interface Star {
  token: Token;
  /** It has no space before it. */
  touches: boolean;
  /** The game's last move number, or 0. */
  number: number;
}

/** Whether a move number carries on a game whose last was `number`, and starts no other. */
export function goesOnFrom(number: number, { text }: Token): boolean {
  const given = parseInt(text);
  const isFirst = given === 1 && !/\.\.|…/.test(text);
  return !isFirst && (given === number || given === number + 1);
}

/** `next` is the first token after the star that is no comment or mark. */
export function marksMove({ touches, number }: Star, next: Token, isOnItsLine: boolean): boolean {
  switch (next.kind) {
    case "tag":
    case "fen":
    case "set-up":
      return false;
    case "number":
      return (touches || isOnItsLine) && goesOnFrom(number, next);
    case "prose":
      return touches && isOnItsLine;
    default:
      return touches && (isOnItsLine || number > 0);
  }
}
