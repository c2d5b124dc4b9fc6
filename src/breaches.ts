// The rules that a move can break, by name and in a player's words.

/** In the order of `Breach`, and then the one that the core is never asked about. */
export const RULE_WORDS = {
  "land-on-empty": "a piece must land on an empty square",
  "move-diagonally": "a piece moves along a diagonal",
  "move-straight": "a piece moves along a rank or a file",
  "move-in-line": "a piece moves along a rank, a file or a diagonal",
  "own-pieces-block": "a piece cannot jump its own side",
  "men-move-forward": "a man moves only forward",
  "men-never-retreat": "a man moves forward or sideways, never back",
  "men-step-once": "a man moves one square at a time",
  "line-unbroken": "a man passes only over an unbroken line of its own men",
  "king-steps-once": "a king moves one square at a time",
  "capture-straight": "a capture runs along a rank or a file",
  "no-turning-back": "a king cannot turn straight back between two jumps",
  "men-capture-forward": "a man cannot capture backward",
  "men-spare-kings": "a man cannot capture a king",
  "crowning-ends-move": "a man's move ends on the far row",
  "jump-adjacent": "this piece must jump a piece next to it, and land directly behind",
  "jump-one-at-a-time": "two pieces with no gap between them cannot be jumped",
  "jump-once": "a piece cannot be jumped twice",
  "keep-jumping": "each step of a capture must jump a piece",
  "land-directly-behind": "a king must land directly behind the piece that it jumps",
  "halt-behind-king": "a king must land directly behind a king that it takes last",
  "land-to-continue": "a king must land where it can capture again",
  "king-captures-first": "a king must capture before a man",
  "take-most": "the capture that takes the most pieces comes first",
  "take-highest-value":
    "the capture of the highest value comes first, and a king is nearly two men",
  "king-breaks-ties": "of equal captures, a king's comes first",
  "take-most-kings": "the capture that takes the most kings comes first",
  "take-kings-earliest": "the capture that takes a king soonest comes first",
  "take-what-is-jumped": "a move takes just the pieces that it jumps",
};

/**
 * The rule that a refused move broke. The manual's page on games explains each one.
 * @useDeclaredType
 */
export type BrokenRule = Extract<keyof typeof RULE_WORDS, string>;

export function ruleOf(breach: number): BrokenRule | undefined {
  return Object.keys(RULE_WORDS)[breach - 1] as BrokenRule | undefined;
}
