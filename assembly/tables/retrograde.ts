// Retrograde analysis of one ending, given those that it leads to. Men never move back, so it goes
// group by group, from the most advanced men on, and only kings' plain moves stay in a group.
//
// Where men step sideways, the ending is one group, and their moves stay in it unless they crown.
//
// A first pass over a group judges its exits: captures and men's moves. Then each pass goes one
// ply further back, finding the losses at an even distance, or the wins at an odd one.

import { bit, first, firstSquare, rest } from "../board/bits";
import { BOARD, DARK_ONLY } from "../board/constants";
import { Square } from "../board/geometry";
import { Move } from "../board/move";
import { Far, isNear, Near, rowBeforeCrowning, sideOf } from "../board/side";
import { State } from "../board/state";
import { DRAWN, Side } from "../contract";
import { region, SOLVER_ROW } from "../memory";
import {
  BLOCKED_COUNTS,
  BLOCKED_DRAWS,
  GIVEAWAY,
  LINE_MOVES,
  ONE_PIECE_EACH_DRAWS,
  OPTIONAL_CAPTURE,
  STRAIGHT_MOVES,
} from "../rules";
import { bestDistance, Distance } from "./distance";
import { DISTANCE_BYTES, Ending, Row, Values } from "./ending";
import { piecesOf } from "./material";
import {
  capturesDue,
  Holding,
  judgeManMoves,
  kingMovesThat,
  manMovesThat,
  Winning,
} from "./row-moves";
import { Tablebase } from "./tablebase";

/** What the passes keep for a row of the group, with one side to move. */
@unmanaged
class Work {
  /** The mover's kings, without the row piece. */
  kings: Bitboard;
  empty: Bitboard;
  /** Squares with which plain moves are legal. */
  quiet: Bitboard;
  /** Squares with which an exit draws, wins, or loses later than the present pass. */
  holds: Bitboard;
  /** The mover's men, without the row piece. Only a board of all squares has room for them. */
  men: Bitboard;
}
export const WORK_BYTES: i32 = (DARK_ONLY ? 4 : 5) * sizeof<Bitboard>();

const EXITS: Distance = -1;
const LONGEST_DISTANCE: Distance = 254;
/** Otherwise a side with no move has to be looked for. */
const BLOCKED_LOSES: bool = !(GIVEAWAY || BLOCKED_DRAWS || BLOCKED_COUNTS);

/** Where the solver has got to. It stops and goes on at any row. */
@unmanaged
export class Solver {
  /** Has the endings that its exits lead to. `bestDistance` says what the address 0 means. */
  set: Tablebase;
  ending: Ending;
  /** Memory that it may write: two states, a list of moves, and `workBytes`. */
  state: State;
  list: Move;
  work: usize;

  /** The first row of the group, and the next row to do. */
  group: i32;
  row: i32;
  pass: Distance;
  /** The last pass for which an exit waits. */
  lastPending: Distance;
  /** A bit for each side to move: those that this pass looks at, and those that it has changed. */
  sides: i32;
  changed: i32;
  /** The last pass that changed anything, in any group of the ending. */
  lastChange: Distance;
  /** Positions judged one by one, and rows passed over. */
  effort: i32;
  /** A distance did not fit its byte, so the results are void. */
  overflowed: bool;

  /** After its fields, a byte for each distance: the sides to move that have an exit waiting for it. */
  @inline get pending(): usize {
    return changetype<usize>(this) + 64;
  }


  @inline workAt(row: i32, side: Side): Work {
    return changetype<Work>(
      this.work + <usize>(side * this.ending.groupRows + row - this.group) * WORK_BYTES,
    );
  }
}

export function workBytes(ending: Ending): usize {
  return 2 * <usize>ending.groupRows * WORK_BYTES;
}

/** Notes what the exits of a position give. With no cycles, those are all its moves. */
@inline
function noteExits(solver: Solver, row: i32, square: Square, side: Side, distance: Distance): void {
  const ending = solver.ending;
  const values = ending.valuesAt(row);
  const isWin = distance != DRAWN && (distance & 1) != 0;
  if (distance != DRAWN && ending.distances) {
    store<u8>(ending.distancesAt(row) + square, distance);
    if (distance > LONGEST_DISTANCE) solver.overflowed = true;
  }
  if (!ending.hasCycles || (isWin && !ending.distances)) {
    if (isWin) values.won |= bit(square);
    else if (distance != DRAWN) values.lost |= bit(square);
    return;
  }
  const waits = ending.distances && distance > 0;
  if (waits || distance == DRAWN)
    solver.workAt(row - side * ending.rows, side).holds |= bit(square);
  if (!waits) return;
  const pending = solver.pending + min(distance, LONGEST_DISTANCE);
  store<u8>(pending, (<i32>load<u8>(pending)) | (1 << side));
  solver.lastPending = max(solver.lastPending, distance);
}

/** Judges one position's exits with the move generator, for each row that it is in. */
function judgePosition<Us>(
  solver: Solver,
  row: Row,
  square: Square,
  isDue: bool,
  movers: Bitboard,
): void {
  const ending = solver.ending;
  const state = solver.state;
  const side = sideOf<Us>();
  ending.setUp(state, row, square, side);
  const distance = bestDistance<Us>(
    solver.set,
    state,
    solver.list,
    isDue,
    movers & state.own & ~state.kings,
  );
  solver.effort++;
  noteExits(solver, solver.row + side * ending.rows, square, side, distance);
  for (
    let twins = ending.hasCycles ? ending.twins(row.near, row.far, row.kings) : 0;
    twins;
    twins = rest(twins)
  ) {
    noteExits(
      solver,
      ending.rowWith(state, firstSquare(twins)),
      firstSquare(twins),
      side,
      distance,
    );
  }
}

function judgeRow<Us>(solver: Solver, row: Row): void {
  const ending = solver.ending;
  const own = isNear<Us>() ? row.near : row.far;
  const work = solver.workAt(solver.row, sideOf<Us>());
  const due = capturesDue<Us>(ending, row, row.squares);
  work.kings = own & row.kings;
  work.empty = row.squares;
  work.quiet = OPTIONAL_CAPTURE ? row.squares : row.squares ^ due;

  // Where only values are kept, men's moves need the move generator only if they crown.
  let movers = own & ~row.kings;
  let crowning: Bitboard = 0;
  if (STRAIGHT_MOVES) {
    work.men = movers;
    movers &= rowBeforeCrowning<Us>();
    // The row piece may be a man that crowns.
    if (ending.rowKind == sideOf<Us>()) crowning = rowBeforeCrowning<Us>();
  } else if (movers && !ending.distances && BLOCKED_LOSES) {
    const found = changetype<Values>(region(SOLVER_ROW) + offsetof<Row>());
    judgeManMoves<Us>(ending, row, found);
    ending.valuesAt(solver.row + sideOf<Us>() * ending.rows).won |= found.won & work.quiet;
    work.holds |= ~found.lost & work.quiet;
    // Any man of a line may be the one that crowns.
    if (!LINE_MOVES || !(movers & rowBeforeCrowning<Us>())) movers &= rowBeforeCrowning<Us>();
  }
  const won = ending.valuesAt(solver.row + sideOf<Us>() * ending.rows).won;
  let squares = (movers || !BLOCKED_LOSES ? BOARD : due | crowning) & row.ownSquares & ~won;
  for (; squares; squares = rest(squares)) {
    judgePosition<Us>(
      solver,
      row,
      firstSquare(squares),
      (first(squares) & due) != 0,
      movers | crowning,
    );
  }
}

/** The row piece is a man, whose moves stay in the row, so its squares go in order. */
function judgeRowOfMen(solver: Solver, row: Row): void {
  const range = solver.ending.rowRange;
  const nearDue = capturesDue<Near>(solver.ending, row, row.ownSquares);
  const farDue = capturesDue<Far>(solver.ending, row, row.ownSquares);
  for (let place = 0; place < range.size; place++) {
    const square = range.squareAt(place);
    if (!(row.ownSquares & bit(square))) continue;
    judgePosition<Near>(solver, row, square, (nearDue & bit(square)) != 0, BOARD);
    judgePosition<Far>(solver, row, square, (farDue & bit(square)) != 0, BOARD);
  }
}

function judgeExits(solver: Solver): void {
  const row = changetype<Row>(region(SOLVER_ROW));
  solver.ending.describe(solver.row, row);
  if (!row.squares || (ONE_PIECE_EACH_DRAWS && piecesOf(solver.ending.material) == 2)) return;
  if (solver.ending.hasCycles) {
    judgeRow<Near>(solver, row);
    judgeRow<Far>(solver, row);
  } else judgeRowOfMen(solver, row);
}


@inline
function squaresAt(distances: usize, distance: Distance): Bitboard {
  let squares: Bitboard = 0;
  for (let at = 0; at < DISTANCE_BYTES; at += 16) {
    const equal = i8x16.eq(v128.load(distances + at), i8x16.splat(<i8>distance));
    squares |= (<Bitboard>i8x16.bitmask(equal)) << (<Bitboard>at);
  }
  return squares;
}


@inline
function movesThat<Us, Aim>(solver: Solver, work: Work, wanted: Bitboard): Bitboard {
  const ending = solver.ending;
  let found: Bitboard = 0;
  if (!STRAIGHT_MOVES || ending.hasKings)
    found = kingMovesThat<Us, Aim>(ending, solver.row, work.kings, work.empty, wanted);
  if (!STRAIGHT_MOVES || found == wanted) return found;
  const other = solver.workAt(solver.row, sideOf<Us>() ^ 1);
  const empty = BOARD ^ (work.men | work.kings | other.men | other.kings);
  return found | manMovesThat<Us, Aim>(ending, solver.row, work.men, empty, wanted ^ found);
}


@inline
function passRow<Us>(solver: Solver): void {
  const ending = solver.ending;
  const row = solver.row + sideOf<Us>() * ending.rows;
  const work = solver.workAt(solver.row, sideOf<Us>());
  const values = ending.valuesAt(row);
  const open = work.empty & ~(values.won | values.lost);
  if (!open) return;
  const pass = solver.pass;
  const byExit = ending.distances && pass ? squaresAt(ending.distancesAt(row), pass) & open : 0;

  let found: Bitboard;
  if (pass & 1) {
    found = open & work.quiet & ~byExit;
    if (found) found = movesThat<Us, Winning>(solver, work, found);
    found |= byExit;
  } else {
    work.holds &= ~byExit;
    found = open & ~work.holds;
    if (found & work.quiet) found ^= movesThat<Us, Holding>(solver, work, found & work.quiet);
  }
  if (!found) return;
  if (pass & 1) values.won |= found;
  else values.lost |= found;
  solver.changed |= 1 << sideOf<Us>();
  if (!ending.distances) return;
  for (; found; found = rest(found)) store<u8>(ending.distancesAt(row) + firstSquare(found), pass);
}

function startGroup(solver: Solver, group: i32): void {
  solver.group = solver.row = group;
  solver.pass = EXITS;
  if (!solver.ending.hasCycles) return;
  memory.fill(solver.work, 0, workBytes(solver.ending));
  memory.fill(solver.pending, 0, LONGEST_DISTANCE + 1);
  // Positions with no exit lose in the first pass, if they have no other move.
  store<u8>(solver.pending, 3);
  solver.lastPending = 0;
  solver.changed = 0;
}

/** Goes on to the next pass that has work to do, or else to the next group. */
function nextPass(solver: Solver): void {
  const ending = solver.ending;
  if (solver.changed) solver.lastChange = max(solver.lastChange, solver.pass);
  // What changes for one side to move matters to the other.
  let sides = (solver.changed >> 1) | ((solver.changed & 1) << 1);
  while (ending.hasCycles && (sides || solver.pass < solver.lastPending)) {
    if (++solver.pass <= LONGEST_DISTANCE) sides |= load<u8>(solver.pending + solver.pass);
    else if (ending.distances) solver.overflowed = true;
    if (!sides) continue;
    solver.sides = sides;
    solver.changed = 0;
    solver.row = solver.group;
    return;
  }
  startGroup(solver, solver.group + ending.groupRows);
}

/** The ending's values and distances must be zeros. */
export function startEnding(solver: Solver, ending: Ending): void {
  solver.ending = ending;
  solver.lastChange = solver.changed = 0;
  startGroup(solver, 0);
}

/** Works on until `effort` has reached a limit, and says whether the ending is solved. */
export function solveUntil(solver: Solver, limit: i32): bool {
  const ending = solver.ending;
  while (solver.group < ending.rows) {
    if (solver.effort++ >= limit) return false;
    if (solver.pass == EXITS) judgeExits(solver);
    else {
      if (solver.sides & (1 << Side.Near)) passRow<Near>(solver);
      if (solver.sides & (1 << Side.Far)) passRow<Far>(solver);
    }
    if (++solver.row == solver.group + ending.groupRows) nextPass(solver);
  }
  return true;
}
