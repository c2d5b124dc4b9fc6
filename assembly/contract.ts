// The numbers that the core and the host share. Both compile this file, so it
// keeps to what AssemblyScript and TypeScript have in common.

/** How pieces move and how a game is won. `rules.ts` says what each one means. */
export enum Rule {
  OptionalCapture = 1 << 0,
  MenCaptureBackward = 1 << 1,
  MenSpareKings = 1 << 2,
  FlyingKings = 1 << 3,
  LandAdjacent = 1 << 4,
  HaltBehindKing = 1 << 5,
  RemoveAtOnce = 1 << 6,
  CrownInCapture = 1 << 7,
  OrthogonalCaptures = 1 << 8,
  KingCapturesFirst = 1 << 9,
  MostPieces = 1 << 10,
  HighestValue = 1 << 11,
  KingBreaksTies = 1 << 12,
  MostKings = 1 << 13,
  EarliestKings = 1 << 14,
  KingStreakLimit = 1 << 15,
  Giveaway = 1 << 16,
  FirstKingWins = 1 << 17,
  KingLossEndsGame = 1 << 18,
  BlockedDraws = 1 << 19,
  BlockedCounts = 1 << 20,
  GridlockSpace = 1 << 21,
  StraightMoves = 1 << 22,
  LineMoves = 1 << 23,
  NoTurningBack = 1 << 24,
  OnePieceEachDraws = 1 << 25,
}

/** Counts that draw a game. `draw-counts.ts` has their lengths. */
export enum DrawCount {
  TwoPiecesAgainstKing = 1 << 0,
  ThreePiecesAgainstKing = 1 << 1,
  ManyKingsAgainstKing = 1 << 2,
  ThreeKingsAgainstKing = 1 << 3,
  TwoKingsAgainstKing = 1 << 4,
  KingOnLongDiagonal = 1 << 5,
  KingsHoldLongDiagonal = 1 << 6,
  KingsOnBothSides = 1 << 7,
  NoCaptureOrCrowning = 1 << 8,
  KingAgainstKing = 1 << 9,
  NoCapture = 1 << 10,
}

/** The near side starts at the bottom of the core's board and moves first. */
export enum Side {
  Near = 0,
  Far = 1,
}

/** A square's content: 0, or `Present` with the other bits that apply. */
export enum PieceBit {
  Present = 1,
  Far = 2,
  King = 4,
}

/** An outcome is `Termination | Result`, with the result for the side to move; 0 is none. */
export enum Result {
  Win = 1,
  Loss = 2,
  Draw = 3,
}
export const RESULT_MASK = 3;
/** In place of a `Result`, for a position that no table has. */
export const UNKNOWN = 0;
/** In place of a distance to the end, for a position that is drawn. */
export const DRAWN = -1;

/** Whether a table's win stands under the draw rules. */
export enum Proof {
  /** It is not known. */
  Open,
  Holds,
  /** A count or a repetition draws the game first. */
  Cut,
  Working,
  /** Within the prover: it is working, and has done enough for one call. */
  Paused,
}

export enum SolverStatus {
  Working,
  Solved,
  Failed,
}

export enum Termination {
  NoPieces = 1 << 2,
  Blocked = 2 << 2,
  FirstKing = 3 << 2,
  KingLost = 4 << 2,
  Repetition = 5 << 2,
  MoveCount = 6 << 2,
  EqualPieces = 7 << 2,
  Gridlock = 8 << 2,
}

/** How the waypoints given to the route tracer must lie on a route. */
export enum WaypointOrder {
  /** In order among the landings before the last; others may be left out. */
  Among,
  /** They are the first landings, with none left out. */
  Start,
}

export const MAX_PLY = 128;
export const MAX_GAME_PLIES = 10000;
export const MAX_PERFT_DEPTH = 64;
export const MAX_LINES = 512;
/** Moves in one position. */
export const MAX_MOVES = 16000;
/** Jumps tried in finding one piece's captures. */
export const MAX_JUMPS = 20000000;
/** Routes of one move that the tracer lists. */
export const MAX_ROUTES = 10000;
export const MAX_VICTIMS = 20;
/** In an ending that is solved. */
export const MAX_TABLE_PIECES = 6;
/** In the tables that the package has. */
export const BUILT_IN_PIECES = 4;

/** A traced route: a victim and a landing for each jump, a byte apiece. */
export const ROUTE_BYTES = 2 * MAX_VICTIMS;
/** A position with its draw counts. The host copies these and never looks inside. */
export const STATE_BYTES = 64;
/** A searched line, in `i16`: these, then each move's index in its position's list. */
export enum LineWord {
  Score,
  IsProvenDraw,
  Length,
  /** The search's own. */
  Rank,
  Moves,
}
export const LINE_WORDS = 4 + MAX_PLY;

// Scores have four bands: an evaluation, a table's win that a count may cut short, a proven win of
// unknown length, and a win in n plies.
/** A win in n plies scores `WIN - n`. */
export const WIN = 30000;
/** Scores from here up are wins in a known number of plies. */
export const LONGEST_WIN = WIN - 1000;
/** A win of unknown length that is certain after n plies scores `KNOWN_WIN - n`. */
export const KNOWN_WIN = 25000;
/** Scores from here up are proven wins, of either kind. */
export const PROVEN = KNOWN_WIN - 1000;
/** A table's win that is reached after n plies, and is not proven, scores `TABLE_WIN - n`. */
export const TABLE_WIN = 23900;
/** Scores from here up are no evaluations. */
export const DECISIVE = TABLE_WIN - 400;

/** What the host asks of a search: an `f64` for each of these, then the root's moves as `u16`. */
export enum Request {
  Depth,
  Lines,
  /** How many moves of the root's list it may choose among. */
  RootMoves,
  /** Infinity is no limit. */
  TimeMs,
  Nodes,
  /** No iteration starts after this many nodes. */
  SoftNodes,
  /** What is left on the clock; Infinity if there is none. */
  ClockMs,
  IncrementMs,
  /** 0 if the clock is for the whole game. */
  MovesToGo,
  Seed,
  /** Each root move is favoured by up to this score. */
  Bias,
  /** The replies to this share of the root's moves are overlooked. */
  OversightPercent,
  /** How much of the transposition table it uses. */
  HashBytes,
  /** How many threads search together. */
  Threads,
  /** Positions with up to this many pieces are looked up in the tables; 0 for none. */
  TablePieces,
  /** The memory in which the distances of the ending on the board may be worked out. */
  SolutionBytes,
  /** The memory in which tables' wins may be proved. It is 0 without the module for endings. */
  ProofBytes,
  Length,
}

/** The width of the net's hidden layer, in the engine and the trainer: a multiple of 64. */
export const NET_UNITS = 128;
/** A row of its weights, and a cache line for the patterns' lanes. */
export const NET_ROW_BYTES = 2 * NET_UNITS + 64;

/** Each program's constants for each board have a slot of their own, so that any modules can share a memory. */
export const CONSTANT_SLOT_BYTES = 12 * 1024;
export const CONSTANT_SLOTS = 16;
/** A net follows them. It has this much room on any board, unpacked. */
export const NET_ADDRESS = CONSTANT_SLOTS * CONSTANT_SLOT_BYTES;
export const NET_BYTES = NET_ROW_BYTES * 1024;
/** Room for the patterns of one window, for all windows' on any board, and for their file. */
export const PATTERN_ENTRIES = 531441;
export const PATTERN_TABLE_BYTES = 21888 * 1024;
export const PATTERN_FILE_BYTES = 4096 * 1024;
/** Each instance keeps everything that it changes in a workspace of this size. */
export const WORKSPACE_BYTES = 3712 * 1024;
