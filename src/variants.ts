// Every variant's rules, numbering and notation. The build compiles one core for each row.

import { DrawCount, Rule } from "../assembly/contract.js";
import { type Board, BOARD_ROWS, menIn } from "./boards.js";
import type { Color, Variant } from "./types.js";

/** All that the core knows of a game's rules. */
export interface CoreRules {
  /** `Rule` bits. */
  rules: number;
  /** `DrawCount` bits. */
  drawCounts: number;
  /** Moves a side, by kings alone and with no capture, that draw; 0 for no limit. */
  kingMoveLimit: number;
}

export interface VariantRow extends CoreRules {
  title: string;
  board: Board;
  /** In place of the board's. */
  start?: readonly number[];
  firstMover: Color;
  /** The corner, as the first mover sees it, from which squares are numbered. Names start on the same side. */
  squareOne: "far-left" | "near-right";
  /** The first mover's left corner is not played on. */
  mirrored: boolean;
  algebraic: boolean;
  captureSign: "x" | ":" | "-";
  /** The variant whose net it plays with. */
  net: Variant;
}

/** A row for `chancesOf` in each variant. */
export type Coefficients = Readonly<Record<Variant, readonly number[]>>;

const english: VariantRow = {
  title: "English draughts (checkers)",
  board: "8x8",
  firstMover: "black",
  squareOne: "near-right",
  mirrored: false,
  algebraic: false,
  captureSign: "x",
  rules: 0,
  drawCounts: 0,
  kingMoveLimit: 40,
  net: "english",
};

const international: VariantRow = {
  title: "International draughts",
  board: "10x10",
  firstMover: "white",
  squareOne: "far-left",
  mirrored: false,
  algebraic: false,
  captureSign: "x",
  rules: Rule.MenCaptureBackward | Rule.FlyingKings | Rule.MostPieces,
  drawCounts: DrawCount.TwoPiecesAgainstKing | DrawCount.ThreePiecesAgainstKing,
  kingMoveLimit: 25,
  net: "international",
};

const russian: VariantRow = {
  title: "Russian draughts",
  board: "8x8",
  firstMover: "white",
  squareOne: "far-left",
  mirrored: false,
  algebraic: true,
  captureSign: ":",
  rules: Rule.MenCaptureBackward | Rule.FlyingKings | Rule.CrownInCapture,
  drawCounts:
    DrawCount.TwoPiecesAgainstKing |
    DrawCount.ManyKingsAgainstKing |
    DrawCount.KingOnLongDiagonal |
    DrawCount.KingsOnBothSides,
  kingMoveLimit: 15,
  net: "russian",
};

const brazilian: VariantRow = {
  ...russian,
  title: "Brazilian draughts",
  captureSign: "x",
  rules: international.rules,
};

const pool: VariantRow = {
  ...english,
  title: "Pool checkers",
  rules: Rule.MenCaptureBackward | Rule.FlyingKings,
  drawCounts: DrawCount.ThreeKingsAgainstKing,
  net: "russian",
};

const spanish: VariantRow = {
  ...english,
  title: "Spanish draughts",
  firstMover: "white",
  mirrored: true,
  rules: Rule.FlyingKings | Rule.MostPieces | Rule.MostKings,
  net: "spanish",
};

const frisian: VariantRow = {
  ...international,
  title: "Frisian draughts",
  rules:
    Rule.MenCaptureBackward |
    Rule.FlyingKings |
    Rule.OrthogonalCaptures |
    Rule.HighestValue |
    Rule.KingBreaksTies |
    Rule.KingStreakLimit,
  drawCounts: DrawCount.TwoKingsAgainstKing | DrawCount.KingAgainstKing,
  kingMoveLimit: 0,
  net: "frisian",
};

export const VARIANT_ROWS: Readonly<Record<Variant, VariantRow>> = {
  english,
  international,
  russian,
  brazilian,
  pool,
  spanish,
  portuguese: {
    ...spanish,
    title: "Portuguese draughts",
    drawCounts: DrawCount.NoCaptureOrCrowning | DrawCount.KingsHoldLongDiagonal,
    kingMoveLimit: 0,
  },
  italian: {
    ...spanish,
    title: "Italian draughts",
    squareOne: "far-left",
    rules:
      Rule.MenSpareKings |
      Rule.MostPieces |
      Rule.KingBreaksTies |
      Rule.MostKings |
      Rule.EarliestKings,
    net: "italian",
  },
  czech: {
    ...russian,
    title: "Czech draughts",
    captureSign: "x",
    // With no other test, this is plain priority. A house rule of majority comes before it.
    rules: Rule.FlyingKings | Rule.KingBreaksTies,
    drawCounts: 0,
    kingMoveLimit: 15,
    net: "spanish",
  },
  thai: {
    ...english,
    title: "Thai draughts",
    start: [4, 4],
    squareOne: "far-left",
    captureSign: "-",
    rules: Rule.FlyingKings | Rule.LandAdjacent | Rule.RemoveAtOnce,
    net: "thai",
  },
  poddavki: {
    ...russian,
    title: "Poddavki",
    rules: russian.rules | Rule.Giveaway,
    drawCounts: 0,
    net: "poddavki",
  },
  antidraughts: {
    ...international,
    title: "Antidraughts",
    rules: international.rules | Rule.Giveaway,
    drawCounts: 0,
    kingMoveLimit: 0,
    net: "antidraughts",
  },
  killer: {
    ...international,
    title: "Killer draughts",
    rules: international.rules | Rule.HaltBehindKing,
    drawCounts: 0,
  },
  breakthrough: {
    ...international,
    title: "Breakthrough",
    rules: international.rules | Rule.FirstKingWins,
    drawCounts: 0,
    kingMoveLimit: 0,
    net: "breakthrough",
  },
  frisian,
  frysk: { ...frisian, title: "Frysk!", start: [5], net: "frysk" },
  turkish: {
    ...brazilian,
    title: "Turkish draughts",
    board: "8x8-all",
    start: [0, 8, 8],
    rules:
      Rule.StraightMoves |
      Rule.FlyingKings |
      Rule.MostPieces |
      Rule.RemoveAtOnce |
      Rule.NoTurningBack |
      Rule.OnePieceEachDraws,
    drawCounts: DrawCount.NoCapture,
    kingMoveLimit: 0,
    net: "turkish",
  },
  dameo: {
    ...brazilian,
    title: "Dameo",
    board: "8x8-all",
    rules: international.rules | Rule.LineMoves,
    drawCounts: DrawCount.KingAgainstKing,
    kingMoveLimit: 25,
    net: "dameo",
  },
  spantsiretti: {
    ...russian,
    title: "Spantsiretti",
    board: "10x8",
    drawCounts: russian.drawCounts & ~DrawCount.KingOnLongDiagonal,
    net: "spantsiretti",
  },
  german: {
    ...pool,
    title: "German draughts",
    rules: Rule.FlyingKings | Rule.LandAdjacent,
    net: "thai",
  },
  filipino: { ...brazilian, title: "Filipino draughts", mirrored: true },
  nigerian: {
    ...international,
    title: "Nigerian draughts",
    mirrored: true,
    rules: pool.rules,
  },
  tanzanian: { ...brazilian, title: "Tanzanian draughts", rules: Rule.FlyingKings, net: "spanish" },
  jamaican: { ...pool, title: "Jamaican draughts", mirrored: true, algebraic: true },
};

export const VARIANT_NAMES = Object.keys(VARIANT_ROWS) as readonly Variant[];

export function startOf(variant: Variant): readonly number[] {
  const { start, board } = VARIANT_ROWS[variant];
  return start ?? BOARD_ROWS[board].start;
}

/** Men a side at the start. */
export const menOf = (variant: Variant): number => menIn(startOf(variant));
