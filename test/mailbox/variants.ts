// The mailbox is a second implementation of the rules. It is written from their description and
// shares no code with Dama, so that the two are unlikely to make the same mistake.

export type Color = "white" | "black";

export type Criterion =
  "most pieces" | "highest value" | "capturing with a king" | "most kings" | "kings met earliest";

/** `straights` are ranks and files, and `lines` are those and the diagonals. */
export type Directions = "diagonals" | "straights" | "lines";

export interface Layout {
  rows: number;
  columns: number;
  squares: "dark" | "all";
  /** The men on each row at the start, from a player's own edge. They stand in its middle. */
  men: readonly number[];
  mostPieces: number;
  firstMover: Color;
  /** The first mover's near-left corner is not played on. */
  mirrored: boolean;
  squareOne: "far left" | "near right";
  /** Squares are named by number, or by file and rank from this corner. */
  a1: "near left" | "near right" | null;
}

export interface Play {
  movesAlong: Directions;
  capturesAlong: Directions;
  /** An unbroken line of men may advance along itself. */
  linesAdvance: boolean;
  menStepSideways: boolean;
  menCaptureBackward: boolean;
  menCaptureKings: boolean;
  flyingKings: boolean;
  kingLanding: "anywhere" | "adjacent";
  haltsBehindFinalKing: boolean;
  victimsLeaveAtOnce: boolean;
  /** A jump may reverse the one before it. */
  mayTurnBack: boolean;
  /** What a man does on reaching the far row by a capture. */
  farRow: "stops" | "passes" | "goes on as a king";
  precedence: readonly Criterion[];
  kingLimit: boolean;
  giveaway: boolean;
  firstKingWins: boolean;
  onePieceEachDraws: boolean;
}

const english: Layout & Play = {
  rows: 8,
  columns: 8,
  squares: "dark",
  men: [4, 4, 4],
  mostPieces: 12,
  firstMover: "black",
  mirrored: false,
  squareOne: "near right",
  a1: null,
  movesAlong: "diagonals",
  capturesAlong: "diagonals",
  linesAdvance: false,
  menStepSideways: false,
  menCaptureBackward: false,
  menCaptureKings: true,
  flyingKings: false,
  kingLanding: "anywhere",
  haltsBehindFinalKing: false,
  victimsLeaveAtOnce: false,
  mayTurnBack: true,
  farRow: "stops",
  precedence: [],
  kingLimit: false,
  giveaway: false,
  firstKingWins: false,
  onePieceEachDraws: false,
};

const vary = (base: Layout & Play, changes: Partial<Layout & Play>): Layout & Play => ({
  ...base,
  ...changes,
});

const pool = vary(english, { menCaptureBackward: true, flyingKings: true, farRow: "passes" });
const italian = vary(english, {
  firstMover: "white",
  mirrored: true,
  squareOne: "far left",
  menCaptureKings: false,
  precedence: ["most pieces", "capturing with a king", "most kings", "kings met earliest"],
});
const spanish = vary(english, {
  firstMover: "white",
  mirrored: true,
  flyingKings: true,
  precedence: ["most pieces", "most kings"],
});
const czech = vary(english, {
  firstMover: "white",
  squareOne: "far left",
  a1: "near left",
  flyingKings: true,
  precedence: ["capturing with a king"],
});
const thai = vary(english, {
  men: [4, 4],
  squareOne: "far left",
  flyingKings: true,
  kingLanding: "adjacent",
  victimsLeaveAtOnce: true,
});
const russian = vary(czech, {
  menCaptureBackward: true,
  farRow: "goes on as a king",
  precedence: [],
});
const brazilian = vary(russian, { farRow: "passes", precedence: ["most pieces"] });
const international = vary(brazilian, {
  rows: 10,
  columns: 10,
  men: [5, 5, 5, 5],
  mostPieces: 20,
  a1: null,
});
const frisian = vary(international, {
  capturesAlong: "lines",
  precedence: ["highest value", "capturing with a king"],
  kingLimit: true,
});
const dameo = vary(brazilian, {
  squares: "all",
  men: [8, 6, 4],
  mostPieces: 18,
  movesAlong: "lines",
  capturesAlong: "straights",
  linesAdvance: true,
});
const turkish = vary(dameo, {
  men: [0, 8, 8],
  movesAlong: "straights",
  linesAdvance: false,
  menStepSideways: true,
  menCaptureBackward: false,
  victimsLeaveAtOnce: true,
  mayTurnBack: false,
  onePieceEachDraws: true,
});

export const VARIANT_TABLE = {
  english,
  pool,
  italian,
  spanish,
  portuguese: spanish,
  russian,
  poddavki: vary(russian, { giveaway: true }),
  brazilian,
  czech,
  thai,
  international,
  killer: vary(international, { haltsBehindFinalKing: true }),
  antidraughts: vary(international, { giveaway: true }),
  breakthrough: vary(international, { firstKingWins: true }),
  frisian,
  frysk: vary(frisian, { men: [5] }),
  turkish,
  dameo,
  spantsiretti: vary(russian, { columns: 10, men: [5, 5, 5], mostPieces: 15 }),
  german: vary(pool, { menCaptureBackward: false, kingLanding: "adjacent" }),
  filipino: vary(brazilian, { mirrored: true }),
  nigerian: vary(international, { mirrored: true, precedence: [] }),
  tanzanian: vary(brazilian, { menCaptureBackward: false, precedence: [] }),
  jamaican: vary(pool, { mirrored: true, a1: "near right" }),
};

export type Variant = keyof typeof VARIANT_TABLE;

export const VARIANT_NAMES = Object.keys(VARIANT_TABLE) as Variant[];
