import { type Board, createBoard } from "./board.js";
import { type Play, type Variant, VARIANT_TABLE } from "./variants.js";

export interface HouseRules {
  capture?: "compulsory" | "optional";
  menCaptureBackward?: boolean;
  menCaptureKings?: boolean;
  flyingKings?: boolean;
  kingLanding?: "anywhere" | "adjacent";
  kingCapturesFirst?: boolean;
  majorityCapture?: boolean;
  giveaway?: boolean;
  blocked?: "loses" | "draws" | "counts";
  kingLossEndsGame?: boolean;
  gridlock?: "draws" | "space";
  equalPiecesDraw?: number;
}

/** A variant with its house rules applied. */
export interface Rules extends Play {
  variant: Variant;
  board: Board;
  captureIsOptional: boolean;
  blocked: "loses" | "draws" | "counts";
  kingLossEndsGame: boolean;
  gridlock: "draws" | "space";
  equalPiecesDraw: number | null;
}

const boards = new Map<Variant, Board>();

export function boardOf(variant: Variant): Board {
  const board = boards.get(variant) ?? createBoard(VARIANT_TABLE[variant]);
  boards.set(variant, board);
  return board;
}

export function contradictsItself(variant: Variant, house: HouseRules): boolean {
  const { giveaway, flyingKings, movesAlong } = rulesOf(variant, house);
  return (
    (house.gridlock === "space" && movesAlong !== "diagonals") ||
    (giveaway && house.blocked !== undefined) ||
    (!flyingKings && house.kingLanding !== undefined)
  );
}

export function rulesOf(variant: Variant, house: HouseRules = {}): Rules {
  const own = VARIANT_TABLE[variant];

  let precedence = own.precedence;
  if (house.majorityCapture === false) precedence = precedence.filter((c) => c !== "most pieces");
  if (house.majorityCapture) precedence = ["most pieces", ...precedence];
  if (house.kingCapturesFirst) precedence = ["capturing with a king", ...precedence];

  return {
    variant,
    board: boardOf(variant),
    movesAlong: own.movesAlong,
    capturesAlong: own.capturesAlong,
    linesAdvance: own.linesAdvance,
    menStepSideways: own.menStepSideways,
    menCaptureBackward: house.menCaptureBackward ?? own.menCaptureBackward,
    menCaptureKings: house.menCaptureKings ?? own.menCaptureKings,
    flyingKings: house.flyingKings ?? own.flyingKings,
    kingLanding: house.kingLanding ?? own.kingLanding,
    haltsBehindFinalKing: own.haltsBehindFinalKing && house.kingLanding === undefined,
    victimsLeaveAtOnce: own.victimsLeaveAtOnce,
    mayTurnBack: own.mayTurnBack,
    farRow: own.farRow === "stops" && house.menCaptureBackward ? "passes" : own.farRow,
    precedence,
    kingLimit: own.kingLimit,
    giveaway: house.giveaway ?? own.giveaway,
    firstKingWins: own.firstKingWins,
    onePieceEachDraws: own.onePieceEachDraws,
    captureIsOptional: house.capture === "optional",
    blocked: house.blocked ?? "loses",
    kingLossEndsGame: house.kingLossEndsGame ?? false,
    gridlock: house.gridlock ?? "draws",
    equalPiecesDraw: house.equalPiecesDraw ?? null,
  };
}
