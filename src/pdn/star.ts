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

/** `next` is the first token after the star that is no comment or mark. */
export function marksMove({ touches, number }: Star, next: Token, isOnItsLine: boolean): boolean {
  switch (next.kind) {
    case "tag":
    case "set-up":
      return false;
    case "number": {
      const given = parseInt(next.text);
      const isFirst = given === 1 && !/\.\.|…/.test(next.text);
      return (touches || isOnItsLine) && !isFirst && (given === number || given === number + 1);
    }
    case "prose":
      return touches && isOnItsLine;
    default:
      return touches && (isOnItsLine || number > 0);
  }
}
