// Turns a variant and its house rules into the build, the flags and the net that play them.

import { Rule } from "../assembly/contract.js";
import { type Board, BOARD_NAMES, BOARD_ROWS, maxPieces } from "./boards.js";
import { atMost, boolean, type Check, oneOf, record, wholeFrom } from "./checks.js";
import { DamaError } from "./errors.js";
import type { HouseRules, Variant } from "./types.js";
import { type CoreRules, VARIANT_NAMES, VARIANT_ROWS } from "./variants.js";

/** A variant's own build, or its board's, which takes any rules. */
export type Build = Variant | Board;

export interface Ruleset extends CoreRules {
  board: Board;
  equalPiecesLimit: number;
  build: Build;
  net: Variant;
}

type Flagged = Exclude<keyof HouseRules, "equalPiecesDraw">;

export const MOST_PIECES = Math.max(...BOARD_NAMES.map(maxPieces));

/** Each value of a house rule sets its flag, and clears those of the rule's other values. */
export const HOUSE_RULE_FLAGS = {
  capture: { compulsory: 0, optional: Rule.OptionalCapture },
  menCaptureBackward: { true: Rule.MenCaptureBackward, false: 0 },
  menCaptureKings: { true: 0, false: Rule.MenSpareKings },
  flyingKings: { true: Rule.FlyingKings, false: 0 },
  kingLanding: { anywhere: 0, adjacent: Rule.LandAdjacent },
  kingCapturesFirst: { true: Rule.KingCapturesFirst, false: 0 },
  majorityCapture: { true: Rule.MostPieces, false: 0 },
  giveaway: { true: Rule.Giveaway, false: 0 },
  blocked: { loses: 0, draws: Rule.BlockedDraws, counts: Rule.BlockedCounts },
  kingLossEndsGame: { true: Rule.KingLossEndsGame, false: 0 },
  gridlock: { draws: 0, space: Rule.GridlockSpace },
} satisfies { [Name in Flagged]: Record<`${Required<HouseRules>[Name]}`, number> };

const FLAGGED = Object.entries<Record<string, number>>(HOUSE_RULE_FLAGS);

export const checkHouseRules: Check<HouseRules> = record({
  ...Object.fromEntries(
    FLAGGED.map(([name, flags]) => [
      name,
      "true" in flags ? boolean : oneOf(...Object.keys(flags)),
    ]),
  ),
  equalPiecesDraw: atMost(MOST_PIECES, wholeFrom(1)),
});

function applyHouseRules(variantRules: number, house: HouseRules): number {
  let rules = house.kingLanding ? variantRules & ~Rule.HaltBehindKing : variantRules;
  for (const [name, flags] of FLAGGED) {
    const given = house[name as Flagged];
    if (given === undefined) continue;
    for (const flag of Object.values(flags)) rules &= ~flag;
    rules |= flags[String(given)] ?? 0;
  }
  return rules;
}

function contradiction(board: Board, rules: number, house: HouseRules): string | undefined {
  if (house.gridlock === "space" && BOARD_ROWS[board].squares === "all") {
    return 'gridlock: "space" is measured along diagonals, and needs a board of dark squares';
  }
  if (house.blocked && rules & Rule.Giveaway) {
    return `blocked: "${house.blocked}" contradicts giveaway, in which a blocked player wins`;
  }
  if (house.kingLanding && !(rules & Rule.FlyingKings)) {
    return `kingLanding: "${house.kingLanding}" needs flying kings; set flyingKings: true`;
  }
  return undefined;
}

/** Variants that differ only in their start or their notation share the first one's build. */
function buildOf(variant: Variant): Variant {
  const keys = ["board", "rules", "drawCounts", "kingMoveLimit"] as const;
  const isTwin = (other: Variant): boolean =>
    keys.every((key) => VARIANT_ROWS[other][key] === VARIANT_ROWS[variant][key]);
  return VARIANT_NAMES.find(isTwin) ?? variant;
}

export function rulesetOf(variant: Variant, house: HouseRules = {}): Ruleset {
  const row = VARIANT_ROWS[variant];
  const rules = applyHouseRules(row.rules, house);
  const problem = contradiction(row.board, rules, house);
  if (problem) throw new DamaError("INVALID_OPTION", `in ${variant}, ${problem}`);

  const equalPiecesLimit = house.equalPiecesDraw ?? 0;
  const nets = (rules ^ row.rules) & Rule.Giveaway ? BOARD_ROWS[row.board].nets : undefined;
  return {
    board: row.board,
    rules,
    drawCounts: row.drawCounts,
    kingMoveLimit: row.kingMoveLimit,
    equalPiecesLimit,
    build: rules === row.rules && !equalPiecesLimit ? buildOf(variant) : row.board,
    net: nets?.[rules & Rule.Giveaway ? "giveaway" : "usual"] ?? row.net,
  };
}
