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

const MOST_PIECES = Math.max(...BOARD_NAMES.map(maxPieces));

export const checkHouseRules: Check<HouseRules> = record<HouseRules>({
  capture: oneOf("compulsory", "optional"),
  menCaptureBackward: boolean,
  menCaptureKings: boolean,
  flyingKings: boolean,
  kingLanding: oneOf("anywhere", "adjacent"),
  kingCapturesFirst: boolean,
  majorityCapture: boolean,
  giveaway: boolean,
  blocked: oneOf("loses", "draws", "counts"),
  kingLossEndsGame: boolean,
  gridlock: oneOf("draws", "space"),
  equalPiecesDraw: atMost(MOST_PIECES, wholeFrom(1)),
});

/** Each option's values, for the command's help. */
export const HOUSE_RULE_VALUES: Record<keyof HouseRules, string> = {
  capture: "compulsory, optional",
  menCaptureBackward: "true, false",
  menCaptureKings: "true, false",
  flyingKings: "true, false",
  kingLanding: "anywhere, adjacent",
  kingCapturesFirst: "true, false",
  majorityCapture: "true, false",
  giveaway: "true, false",
  blocked: "loses, draws, counts",
  kingLossEndsGame: "true, false",
  gridlock: "draws, space",
  equalPiecesDraw: `1 to ${MOST_PIECES}`,
};

function applyHouseRules(variantRules: number, house: HouseRules): number {
  let rules = variantRules;
  /** If the option is given, sets `flag` when it has the value `on` and clears it otherwise. */
  const apply = <T>(option: T | undefined, on: T, flag: Rule): void => {
    if (option !== undefined) rules = option === on ? rules | flag : rules & ~flag;
  };
  apply(house.capture, "optional", Rule.OptionalCapture);
  apply(house.menCaptureBackward, true, Rule.MenCaptureBackward);
  apply(house.menCaptureKings, false, Rule.MenSpareKings);
  apply(house.flyingKings, true, Rule.FlyingKings);
  apply(house.kingLanding, "adjacent", Rule.LandAdjacent);
  apply(house.majorityCapture, true, Rule.MostPieces);
  apply(house.giveaway, true, Rule.Giveaway);
  apply(house.blocked, "draws", Rule.BlockedDraws);
  apply(house.blocked, "counts", Rule.BlockedCounts);
  apply(house.kingLossEndsGame, true, Rule.KingLossEndsGame);
  apply(house.gridlock, "space", Rule.GridlockSpace);
  if (house.kingLanding) rules &= ~Rule.HaltBehindKing;
  if (house.kingCapturesFirst) rules |= Rule.KingCapturesFirst;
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
