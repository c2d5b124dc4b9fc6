// The mailbox is a second implementation of the rules. It is written from their description and
// shares no code with Dama, so that the two are unlikely to make the same mistake.

export type Color = "white" | "black";

export type Criterion =
  "most pieces" | "highest value" | "capturing with a king" | "most kings" | "kings met earliest";

export interface Layout {
  size: number;
  rowsOfMen: number;
  firstMover: Color;
  /** The first mover's near-left corner is not played on. */
  mirrored: boolean;
  squareOne: "far left" | "near right";
  algebraic: boolean;
}

export interface Play {
  menCaptureBackward: boolean;
  menCaptureKings: boolean;
  capturesAlongRanksAndFiles: boolean;
  flyingKings: boolean;
  kingLanding: "anywhere" | "adjacent";
  haltsBehindFinalKing: boolean;
  victimsLeaveAtOnce: boolean;
  /** What a man does on reaching the far row by a capture. */
  farRow: "stops" | "passes" | "goes on as a king";
  precedence: readonly Criterion[];
  kingLimit: boolean;
  giveaway: boolean;
  firstKingWins: boolean;
}

const english: Layout & Play = {
  size: 8,
  rowsOfMen: 3,
  firstMover: "black",
  mirrored: false,
  squareOne: "near right",
  algebraic: false,
  menCaptureBackward: false,
  menCaptureKings: true,
  capturesAlongRanksAndFiles: false,
  flyingKings: false,
  kingLanding: "anywhere",
  haltsBehindFinalKing: false,
  victimsLeaveAtOnce: false,
  farRow: "stops",
  precedence: [],
  kingLimit: false,
  giveaway: false,
  firstKingWins: false,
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
  algebraic: true,
  flyingKings: true,
  precedence: ["capturing with a king"],
});
const thai = vary(english, {
  rowsOfMen: 2,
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
const international = vary(brazilian, { size: 10, rowsOfMen: 4, algebraic: false });
const frisian = vary(international, {
  capturesAlongRanksAndFiles: true,
  precedence: ["highest value", "capturing with a king"],
  kingLimit: true,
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
  frysk: vary(frisian, { rowsOfMen: 1 }),
};

export type Variant = keyof typeof VARIANT_TABLE;

export const VARIANT_NAMES = Object.keys(VARIANT_TABLE) as Variant[];
