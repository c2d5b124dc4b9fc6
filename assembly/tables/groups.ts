// Distances to zeroing (DTZ): how far a win is from the next capture or man's move, either of which
// restarts the count of kings' moves. Files hold only values, so these are solved when they are
// wanted, a group at a time: all placings of the kings around men that stand still. Solved groups
// are kept until their room is full.
//
// Where men step sideways, a group is a whole ending, and only a capture or a crowning is zeroing.

import { mix } from "../board/bits";
import { BOARD, SQUARE_COUNT } from "../board/constants";
import { Move } from "../board/move";
import { State } from "../board/state";
import { Side, SolverStatus } from "../contract";
import { GROUP_SOLVER, RANGE_BYTES, region } from "../memory";
import { STRAIGHT_MOVES } from "../rules";
import { Distance, distanceIn } from "./distance";
import { DISTANCE_BYTES, Ending, ENDING_BYTES, VALUES_BYTES } from "./ending";
import {
  countOf,
  groupRowsOf,
  MAN_SQUARES,
  Material,
  materialAt,
  menOf,
  rowKindOf,
} from "./material";
import { Range, setManRange } from "./placings";
import { Solver, solveUntil, startEnding, WORK_BYTES } from "./retrograde";
import { Tablebase } from "./tablebase";

/** Where a side's men stand within a state's group. */
@inline
function placesOfMen(state: State, side: Side): Bitboard {
  return STRAIGHT_MOVES ? BOARD : menOf(state, side);
}

/** Its fields are followed by its ending, each side's range, its values and its distances. */
@unmanaged
class Group {
  nearMen: Bitboard;
  farMen: Bitboard;
  /** The address of the next group in its slot of the directory. */
  next: usize;
  /** The last era in which it was used. */
  era: i32;


  @inline get ending(): Ending {
    return changetype<Ending>(changetype<usize>(this) + FIELD_BYTES);
  }


  @inline range(side: Side): Range {
    const ranges = changetype<usize>(this.ending) + ENDING_BYTES;
    return changetype<Range>(ranges + <usize>side * RANGE_BYTES);
  }


  @inline has(state: State): bool {
    return (
      this.nearMen == placesOfMen(state, Side.Near) &&
      this.farMen == placesOfMen(state, Side.Far) &&
      this.ending.material == materialAt(state)
    );
  }
}
const FIELD_BYTES: usize = 32;
const HEAD_BYTES: usize = FIELD_BYTES + ENDING_BYTES + 2 * RANGE_BYTES;
const ROW_BYTES: i32 = VALUES_BYTES + DISTANCE_BYTES;

const SLOT_BITS: u64 = 12;
const DIRECTORY_BYTES: usize = 4 << (<usize>SLOT_BITS);

// The room starts with the directory, and is filled up to `top`.
let directory: usize = 0;
let top: usize = 0;
let roomEnd: usize = 0;
/** Whether the group at `top` is being solved. */
let isSolving = false;
let era: i32 = 1;


@inline
function solver(): Solver {
  return changetype<Solver>(region(GROUP_SOLVER));
}

export function openGroups(address: usize, bytes: usize): void {
  directory = address;
  roomEnd = address + bytes;
  dropGroups();
}

function dropGroups(): void {
  memory.fill(directory, 0, DIRECTORY_BYTES);
  top = directory + DIRECTORY_BYTES;
  isSolving = false;
}

/** Every group has its price again, so that what a search can afford does not depend on what is kept. */
export function startEra(): void {
  era++;
}

/** Whether the move to a state was within a group. Where one side has no king, there is nothing to solve. */
@inline
export function staysInGroup(state: State): bool {
  if (STRAIGHT_MOVES) return state.materialPlies > 0;
  return (
    state.reversiblePlies > 0 && (state.kings & state.own) != 0 && (state.kings & state.enemy) != 0
  );
}

function slotOf(state: State): usize {
  const hash = mix(
    mix(mix(0, placesOfMen(state, Side.Near)), placesOfMen(state, Side.Far)),
    materialAt(state),
  );
  return directory + <usize>(hash >> (64 - SLOT_BITS)) * 4;
}

/** The address 0 if it is not solved. */
function solvedGroup(state: State): Group {
  let group = load<Group>(slotOf(state));
  while (changetype<usize>(group) && !group.has(state)) group = changetype<Group>(group.next);
  return group;
}

function bytesToSolve(material: Material): f64 {
  return (
    <f64>HEAD_BYTES + 2 * groupRowsOf(material, MAN_SQUARES, MAN_SQUARES) * (ROW_BYTES + WORK_BYTES)
  );
}

/** The positions of a state's group: 0 if it has been used in this era, and Infinity if it does not fit. */
export function priceOfGroup(state: State): f64 {
  let group = solvedGroup(state);
  if (!changetype<usize>(group) && isSolving && changetype<Group>(top).has(state))
    group = changetype<Group>(top);
  if (changetype<usize>(group) && group.era == era) return 0;
  const material = materialAt(state);
  if (bytesToSolve(material) > <f64>(roomEnd - directory - DIRECTORY_BYTES)) return Infinity;
  return (
    (2 * groupRowsOf(material, MAN_SQUARES, MAN_SQUARES) * SQUARE_COUNT) /
    countOf(material, rowKindOf(material))
  );
}

function startGroup(state: State): void {
  const material = materialAt(state);
  if (bytesToSolve(material) > <f64>(roomEnd - top)) dropGroups();
  const group = changetype<Group>(top);
  group.nearMen = placesOfMen(state, Side.Near);
  group.farMen = placesOfMen(state, Side.Far);
  setManRange(group.range(Side.Near), Side.Near, group.nearMen);
  setManRange(group.range(Side.Far), Side.Far, group.farMen);
  const ending = group.ending;
  ending.shape(material, group.range(Side.Near), group.range(Side.Far));
  solver().work = ending.placeWithDistances(top + HEAD_BYTES);
  memory.fill(ending.values, 0, solver().work - ending.values);
  solver().set = changetype<Tablebase>(0);
  solver().overflowed = false;
  startEnding(solver(), ending);
  isSolving = true;
}

/**
 * Works on a state's group, which must fit, for about this much effort. It writes the states after
 * this one, and moves at `list`.
 */
export function solveGroup(state: State, list: Move, effort: i32): SolverStatus {
  let group = solvedGroup(state);
  if (changetype<usize>(group)) {
    group.era = era;
    return SolverStatus.Solved;
  }
  if (!isSolving || !changetype<Group>(top).has(state)) startGroup(state);
  group = changetype<Group>(top);
  group.era = era;
  solver().state = state.next;
  solver().list = list;
  solver().effort = 0;
  if (!solver().overflowed && !solveUntil(solver(), effort)) return SolverStatus.Working;
  if (solver().overflowed) return SolverStatus.Failed;

  group.next = load<usize>(slotOf(state));
  store<Group>(slotOf(state), group);
  top = solver().work;
  isSolving = false;
  return SolverStatus.Solved;
}

/** For a state whose group is solved. It is one more than the plies if the loser makes the zeroing move. */
export function zeroingDistance(state: State): Distance {
  const ending = solvedGroup(state).ending;
  const square = ending.rowSquareOf(state);
  return distanceIn(ending, ending.rowWith(state, square), square);
}
