// A set of endings, in an order in which each follows all that it can lead to.

import { count } from "../board/bits";
import { Square, turned, turnedRound } from "../board/geometry";
import { State } from "../board/state";
import { MAX_TABLE_PIECES, Side } from "../contract";
import { region, SPARE_STATE, TABLEBASE_BYTES, TABLEBASES } from "../memory";
import { KING_STREAK_LIMIT } from "../rules";
import { Ending, ENDING_BYTES } from "./ending";
import {
  armyOf,
  countOf,
  Kind,
  MAN_SQUARES,
  Material,
  materialAt,
  nextMaterial,
  piecesOf,
  rowsOf,
} from "./material";
import { manRange } from "./placings";

/** A side has at most one piece fewer than the most, so each kind's count is a digit in this base. */
const BASE: i32 = MAX_TABLE_PIECES;
const DIRECTORY_BYTES: i32 = BASE * BASE * BASE * BASE * 4;

/** Where `locate` found a position. */
export let foundEnding: Ending = changetype<Ending>(0);
export let foundRow: i32 = 0;
export let foundSquare: Square = 0;

/** Its fields are followed by the directory of its endings by material, then by the endings. */
@unmanaged
export class Tablebase {
  size: i32;
  pieces: i32;


  @inline private entry(material: Material): usize {
    const men = countOf(material, Kind.NearMen) * BASE + countOf(material, Kind.FarMen);
    const key =
      (men * BASE + countOf(material, Kind.NearKings)) * BASE + countOf(material, Kind.FarKings);
    return changetype<usize>(this) + offsetof<Tablebase>() + key * 4;
  }


  @inline endingAt(index: i32): Ending {
    return changetype<Ending>(
      changetype<usize>(this) + offsetof<Tablebase>() + DIRECTORY_BYTES + index * ENDING_BYTES,
    );
  }

  clear(pieces: i32): void {
    assert(pieces <= MAX_TABLE_PIECES && offsetof<Ending>() <= <usize>ENDING_BYTES);
    memory.fill(changetype<usize>(this), 0, offsetof<Tablebase>() + DIRECTORY_BYTES);
    this.pieces = pieces;
  }

  add(material: Material, nearIsNarrow: bool, farIsNarrow: bool): Ending {
    const ending = this.endingAt(this.size++);
    assert(
      changetype<usize>(this.endingAt(this.size)) <= changetype<usize>(this) + TABLEBASE_BYTES,
    );
    ending.shape(material, manRange(Side.Near, nearIsNarrow), manRange(Side.Far, farIsNarrow));
    store<Ending>(this.entry(material), ending);
    return ending;
  }

  /** The address 0 if it has none with the state's material. */
  @inline private endingOf(state: State): Ending {
    return load<Ending>(this.entry(materialAt(state)));
  }

  /** Whether it has a position as it stands. */
  has(state: State): bool {
    if (count(state.own | state.enemy) > this.pieces) return false;
    const ending = this.endingOf(state);
    if (!changetype<usize>(ending)) return false;
    const near = select<Bitboard>(state.enemy, state.own, state.side) & ~state.kings;
    return (
      ending.nearMen.has(near) && ending.farMen.has(state.own ^ state.enemy ^ state.kings ^ near)
    );
  }

  /** Finds a position that the set has, as it is or with the board turned round. */
  locate(state: State, inFile: bool): void {
    assert(state.own && state.enemy && count(state.own | state.enemy) <= this.pieces);
    let ending = this.endingOf(state);
    if (!changetype<usize>(ending) || (inFile && ending.isSymmetric && state.side == Side.Far)) {
      state = turnRound(state);
      ending = this.endingOf(state);
    }
    assert(changetype<usize>(ending));
    const square = ending.rowSquareOf(state);
    foundEnding = ending;
    foundSquare = square;
    foundRow = ending.rowWith(state, square);
  }
}


@inline
function turnStreak(streak: i32): u8 {
  return <u8>((streak & ~63) | turned(streak & 63));
}

/** The same position with the sides' places changed. */
@inline
function turnRound(state: State): State {
  const turnedState = changetype<State>(region(SPARE_STATE));
  turnedState.own = turnedRound(state.own);
  turnedState.enemy = turnedRound(state.enemy);
  turnedState.kings = turnedRound(state.kings);
  turnedState.side = state.side ^ 1;
  if (KING_STREAK_LIMIT) {
    turnedState.ownStreak = turnStreak(state.ownStreak);
    turnedState.enemyStreak = turnStreak(state.enemyStreak);
  }
  return turnedState;
}

/** The endings of a file. */
@inline
export function wholeSet(): Tablebase {
  return changetype<Tablebase>(region(TABLEBASES));
}

/** The endings that the root of a search can reach. */
@inline
export function reachableSet(): Tablebase {
  return changetype<Tablebase>(region(TABLEBASES + TABLEBASE_BYTES));
}

/** Above 0 if the near side has more pieces, or as many and more kings. A file has no others. */
function nearLead(material: Material): i32 {
  const lead = armyOf(material, Side.Near) - armyOf(material, Side.Far);
  return lead ? lead : countOf(material, Kind.NearKings) - countOf(material, Kind.FarKings);
}

export function listWholeSet(pieces: i32): void {
  const set = wholeSet();
  set.clear(pieces);
  for (
    let material = nextMaterial(0);
    piecesOf(material) <= pieces;
    material = nextMaterial(material)
  ) {
    if (nearLead(material) >= 0) set.add(material, false, false).isSymmetric = !nearLead(material);
  }
}

/** The rows of a whole set, even of one that is far too large to list. */
export function rowsOfWholeSet(pieces: i32): f64 {
  let total: f64 = 0;
  for (
    let material = nextMaterial(0);
    piecesOf(material) <= pieces;
    material = nextMaterial(material)
  ) {
    if (nearLead(material) >= 0) total += 2 * rowsOf(material, MAN_SQUARES, MAN_SQUARES);
  }
  return total;
}
