// A game's tags. One that comes again may show that a game with no moves and no terminator has ended.

import type { Token } from "./token.js";

export type Tags = Map<string, Token>;

export class Header {
  /** The names of the tags since the last blank line, or since `again`. */
  private block: string[];
  /** The first tag, given again. It starts another game only if a second tag comes again too. */
  private again: [name: string, token: Token] | undefined;

  constructor(readonly tags: Tags = new Map()) {
    this.block = [...tags.keys()];
  }

  add(name: string, token: Token): void {
    this.tags.set(name, token);
    this.block.push(name);
  }

  /** Returns a tag that has turned out only to be given twice. */
  endBlock(): [name: string, token: Token] | undefined {
    const { again } = this;
    this.again = undefined;
    this.block = [];
    return again;
  }

  /**
   * For a tag that it has already: the next game's header, which takes its own tags with it;
   * or that the tag is only given twice; or that it is held until a later one tells.
   */
  repeat(name: string, token: Token, followsComment: boolean): Header | "twice" | "held" {
    const { tags, block, again } = this;
    const placeOf = (each = ""): number => tags.get(each)?.at ?? Infinity;
    if (placeOf(name) < placeOf(block[0])) {
      const next: Tags = new Map(again && [again]);
      for (const each of block) next.set(each, tags.get(each) as Token);
      for (const each of block) tags.delete(each);
      this.again = undefined;
      return new Header(next);
    }
    // A list of positions.
    if (tags.size === 1 && name === "FEN") return new Header();
    if (tags.size === 1 || tags.keys().next().value !== name) return "twice";
    // A position or a comment is enough for a whole game.
    if (tags.has("FEN") || followsComment) return new Header();
    this.again = [name, token];
    this.block = [];
    return "held";
  }
}
