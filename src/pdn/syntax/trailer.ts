// Some files put tags after a game's moves, where the next game's would stand. What follows tells whose they are.

import { TAG_NAME, tagName } from "../text.js";
import type { Tags } from "./header.js";
import { BLANK_LINE } from "./patterns.js";
import type { Source } from "./source.js";
import { goesOnFrom } from "./star.js";
import type { Token } from "./token.js";

/** The game before the tags has them and goes on, or has them and ends; or they start the next. */
export type Verdict = "goes on" | "ends" | "next game";

export interface GameSoFar {
  tags: Tags;
  /** Its last move number, or 0. Nothing if a terminator has ended it. */
  number: number | undefined;
}

export class Trailer {
  readonly tags = new Map<string, Token>();
  private last: Token | undefined;
  /** Whether a blank line follows the tags. Nothing, while they may go on. */
  private isSetOff: boolean | undefined;

  constructor(
    readonly first: Token,
    private readonly game: GameSoFar,
    /** No blank line parts the first tag from the moves. */
    private readonly isAttached: boolean,
  ) {}

  /** The tag with which this file's games start. */
  private get opener(): string | undefined {
    const [first] = this.game.tags;
    return first?.[1].kind === "tag" ? first[0] : undefined;
  }

  /** A position is a game by itself, and of a game's own tags only its result is said again. */
  private fits(name: string): boolean {
    if (name === "FEN" || this.tags.has(name) || !TAG_NAME.test(name)) return false;
    return name === "Result" || !this.game.tags.has(name);
  }

  /** It is shown each token from the first tag on, and then the text's end, until it knows. */
  judge(token: Token | undefined, source: Source): Verdict | undefined {
    if (!token) return "ends";
    const { kind, at } = token;
    const name = tagName(token.name);
    const { last } = this;
    if (last && this.isSetOff === undefined) {
      const isSetOff = BLANK_LINE.test(source.slice(last.end, at));
      if (isSetOff || kind !== "tag" || !this.fits(name)) this.isSetOff = isSetOff;
    }
    if (this.isSetOff === undefined) {
      if (!this.fits(name)) return "next game";
      this.tags.set(name, (this.last = token));
      return undefined;
    }
    if (kind === "comment" || kind === "prose") return undefined;

    const { number } = this.game;
    const goesOn = kind === "result" || (kind === "number" && goesOnFrom(number ?? 0, token));
    if (number !== undefined && goesOn) return "goes on";
    const { opener, isAttached, isSetOff } = this;
    if (opener && this.tags.has(opener)) return "next game";
    const precedesHeader = kind === "tag" && name === opener;
    // With only one sign that they belong to the moves above, the first tag must be their result.
    const isResult = this.tags.keys().next().value === "Result";
    const isTrailing =
      isAttached && isSetOff
        ? kind === "tag" || isResult
        : precedesHeader && (isSetOff || (isAttached && isResult));
    return isTrailing ? "ends" : "next game";
  }
}
