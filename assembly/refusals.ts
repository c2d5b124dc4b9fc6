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
