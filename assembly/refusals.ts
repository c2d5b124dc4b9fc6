// Why a move is refused. Like `contract.ts`, both the core and the host compile this file.

export enum Refusal {
  NoPiece,
  WrongTurn,
  MustCapture,
  UnfinishedCapture,
  CapturePrecedence,
  KingLimit,
  NoSuchMove,
}

/** The core answers with `Refusal | (Breach << BREACH_SHIFT)`. */
export const BREACH_SHIFT = 3;

/** The rule that a refused move breaks. `src/breaches.ts` words them, in this order. */
export enum Breach {
  None,
  // Any move.
  LandOnEmpty,
  MoveDiagonally,
  MoveStraight,
  MoveInLine,
  OwnPiecesBlock,
  MenMoveForward,
  MenNeverRetreat,
  MenStepOnce,
  LineUnbroken,
  KingStepsOnce,
  // A jump.
  CaptureStraight,
  NoTurningBack,
  MenCaptureForward,
  MenSpareKings,
  CrowningEndsMove,
  JumpAdjacent,
  JumpOneAtATime,
  JumpOnce,
  KeepJumping,
  LandDirectlyBehind,
  HaltBehindKing,
  LandToContinue,
  // Precedence.
  KingCapturesFirst,
  TakeMost,
  TakeHighestValue,
  KingBreaksTies,
  TakeMostKings,
  TakeKingsEarliest,
}
