// How many pieces of each kind an ending has, and how large that makes it.

import { count } from "../board/bits";
import { SQUARE_COUNT } from "../board/constants";
import { SQUARES_PER_ROW } from "../board/geometry";
import { State } from "../board/state";
import { Side } from "../contract";
import { LONGEST_STREAK } from "../movegen/king-streak";
import { FIRST_KING_WINS, KING_STREAK_LIMIT, STRAIGHT_MOVES } from "../rules";

/** A man never stands on its far row. */
export const MAN_SQUARES: i32 = SQUARE_COUNT - SQUARES_PER_ROW;

/** A kind of piece. Its low bit is its `Side`. */
export enum Kind {
  NearMen,
  FarMen,
  NearKings,
  FarKings,
}

/** How many pieces there are of each `Kind`, a byte each, from the lowest. */
export type Material = i32;


@inline
export function materialAt(state: State): Material {
  const near = select<Bitboard>(state.enemy, state.own, state.side);
  const far = state.own ^ state.enemy ^ near;
  const kings = state.kings;
  const men = count(near & ~kings) | (count(far & ~kings) << 8);
  return men | (count(near & kings) << 16) | (count(far & kings) << 24);
}


@inline
export function menOf(state: State, side: Side): Bitboard {
  return (state.side == side ? state.own : state.enemy) & ~state.kings;
}


@inline
export function countOf(material: Material, kind: Kind): i32 {
  return (material >> (8 * kind)) & 0xff;
}

/** The kind with the fewest twins, among the kings if there are any. */
export function rowKindOf(material: Material): Kind {
  const near = material >> 16 ? Kind.NearKings : Kind.NearMen;
  const far = countOf(material, near + 1);
  return far && (far <= countOf(material, near) || !countOf(material, near)) ? near + 1 : near;
}

/** A side with a man has no streak, or one of each length for each king. */
export function streaksOf(material: Material, side: Side): i32 {
  const limited = KING_STREAK_LIMIT && countOf(material, side) > 0;
  return limited ? 1 + LONGEST_STREAK * countOf(material, Kind.NearKings + side) : 1;
}


@inline
export function armyOf(material: Material, side: Side): i32 {
  return countOf(material, side) + countOf(material, Kind.NearKings + side);
}

/** The material after this one, by pieces and then by men; 0 comes before the first. */
export function nextMaterial(material: Material): Material {
  let nearMen = countOf(material, Kind.NearMen);
  let men = nearMen + countOf(material, Kind.FarMen);
  let nearKings = countOf(material, Kind.NearKings);
  let pieces = armyOf(material, Side.Near) + armyOf(material, Side.Far);
  do {
    if (++nearKings > pieces - men) {
      nearKings = 0;
      if (++nearMen > men) {
        nearMen = 0;
        if (++men > pieces) {
          men = 0;
          pieces++;
        }
      }
    }
    material =
      nearMen | ((men - nearMen) << 8) | (nearKings << 16) | ((pieces - men - nearKings) << 24);
  } while (
    !armyOf(material, Side.Near) ||
    !armyOf(material, Side.Far) ||
    (FIRST_KING_WINS && men < pieces)
  );
  return material;
}


@inline
export function piecesOf(material: Material): i32 {
  return armyOf(material, Side.Near) + armyOf(material, Side.Far);
}

function sideCanBecome(from: Material, to: Material, side: Side): bool {
  return countOf(to, side) <= countOf(from, side) && armyOf(to, side) <= armyOf(from, side);
}

export function canBecome(from: Material, to: Material): bool {
  return sideCanBecome(from, to, Side.Near) && sideCanBecome(from, to, Side.Far);
}

/** The ways to place the pieces of a kind, other than the row piece, on this many squares. */
function placingsOf(material: Material, kind: Kind, squares: i32): f64 {
  let ways: f64 = 1;
  const pieces = countOf(material, kind) - <i32>(kind == rowKindOf(material));
  for (let nth = 0; nth < pieces; nth++) ways = (ways * (squares - nth)) / (nth + 1);
  return ways;
}

// `ending.ts` says what rows and groups are. These serve for endings too large to index.

function kingRowsOf(material: Material): f64 {
  const kings =
    placingsOf(material, Kind.NearKings, SQUARE_COUNT) *
    placingsOf(material, Kind.FarKings, SQUARE_COUNT);
  return kings * streaksOf(material, Side.Near) * streaksOf(material, Side.Far);
}

/** For one side to move, if each side's men have this many squares. */
export function rowsOf(material: Material, near: i32, far: i32): f64 {
  return (
    placingsOf(material, Kind.NearMen, near) *
    placingsOf(material, Kind.FarMen, far) *
    kingRowsOf(material)
  );
}

export function groupRowsOf(material: Material, near: i32, far: i32): f64 {
  return STRAIGHT_MOVES ? rowsOf(material, near, far) : kingRowsOf(material);
}

export function rowSquaresOf(material: Material, near: i32, far: i32): i32 {
  const kind = rowKindOf(material);
  return kind == Kind.NearMen ? near : kind == Kind.FarMen ? far : SQUARE_COUNT;
}
