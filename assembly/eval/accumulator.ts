// Each input bucket keeps, for each side to move, the unit sums of the position that it last
// saw, and brings them up to date by the pieces that differ. So the search needs no
// hook for making or unmaking a move.

import { first, firstSquare, rest } from "../board/bits";
import { Square, turned } from "../board/geometry";
import { isNear } from "../board/side";
import { Side } from "../contract";
import { ACCUMULATORS, ACCUMULATORS_BYTES, region } from "../memory";
import { Score } from "../search/score";
import { InputBucket, Phase } from "./buckets";
import { firstRowOf, netScales, pieceRow, Plane, ROW_BYTES, rowAddress, ZERO_ROW } from "./net";
import { changeAddresses } from "./patterns";
import { INPUT_BUCKETS } from "./shape";
import { changeSums } from "./units";

/** After its fields come the pieces of each plane that the sums stand for, a scratch vector, and the sums. */
@unmanaged
export class Accumulator {
  /** The address of its input bucket. */
  rows: usize;
  /** These three are known only while it is held. */
  phase: Phase;
  material: Score;
  mix: i32;


  @inline get planes(): usize {
    return changetype<usize>(this) + 16;
  }


  @inline get scratch(): usize {
    return changetype<usize>(this) + 48;
  }


  @inline get sums(): usize {
    return changetype<usize>(this) + SUMS;
  }
}
const SUMS: i32 = 64;
const ACCUMULATOR_BYTES: i32 = SUMS + ROW_BYTES;

/** An accumulator that stays as it is: what would change it goes to a spare one. */
export let held: Accumulator = changetype<Accumulator>(0);


@inline
export function setHeld(accumulator: Accumulator): void {
  held = accumulator;
}


@inline
export function accumulatorOf(bucket: InputBucket, side: Side): Accumulator {
  assert(bucket >= 0 && bucket <= INPUT_BUCKETS);
  return changetype<Accumulator>(region(ACCUMULATORS + (2 * bucket + side) * ACCUMULATOR_BYTES));
}

/** Sets every accumulator to the empty board. Call it whenever the net changes. */
export function resetAccumulators(): void {
  assert(<usize>((2 * INPUT_BUCKETS + 1) * ACCUMULATOR_BYTES) <= ACCUMULATORS_BYTES);
  for (let bucket = 0; bucket < INPUT_BUCKETS; bucket++) {
    for (let side = Side.Near; side <= Side.Far; side++) {
      const accumulator = accumulatorOf(bucket, side);
      memory.fill(changetype<usize>(accumulator), 0, SUMS);
      accumulator.rows = rowAddress(firstRowOf(bucket));
      memory.copy(accumulator.sums, accumulator.rows, ROW_BYTES);
    }
  }
}


@inline
export function rowOf<Us>(plane: Plane, square: Square): i32 {
  return pieceRow(plane, isNear<Us>() ? square : turned(square));
}

/** The weights of the first of `pieces`, or zeros if there is none. */
@inline
function firstWeights<Us>(rows: usize, plane: Plane, pieces: Bitboard): usize {
  return (
    rows + select<i32>(rowOf<Us>(plane, firstSquare(pieces)), ZERO_ROW, pieces != 0) * ROW_BYTES
  );
}

/**
 * Takes the `sums` so far on by one plane, and returns where they then are. It pairs
 * arrivals with departures, as most changes are a piece that has moved.
 */
@inline
function updatePlane<Us>(
  kept: Accumulator,
  seen: Accumulator,
  sums: usize,
  plane: Plane,
  pieces: Bitboard,
): usize {
  const before = load<Bitboard>(seen.planes + plane * 8);
  store<Bitboard>(kept.planes + plane * 8, pieces);
  if (pieces == before) return sums;
  const rows = seen.rows;
  let arrived = pieces & ~before;
  let left = before & ~pieces;
  do {
    const add = firstWeights<Us>(rows, plane, arrived);
    const sub = firstWeights<Us>(rows, plane, left);
    if (netScales().hasPatterns) changeAddresses(kept.sums, sums, add, sub);
    changeSums(kept.sums, sums, add, sub);
    sums = kept.sums;
    arrived = rest(arrived);
    left = rest(left);
  } while (arrived | left);
  return sums;
}

/** Returns the address of a position's sums, given its input bucket's accumulator. */
@inline
export function update<Us>(
  seen: Accumulator,
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
): usize {
  const kept = select<Accumulator>(accumulatorOf(INPUT_BUCKETS, Side.Near), seen, seen == held);
  assert(!(own & enemy) && !(kings & ~(own | enemy)));
  let sums = updatePlane<Us>(kept, seen, seen.sums, Plane.OwnMen, own & ~kings);
  sums = updatePlane<Us>(kept, seen, sums, Plane.EnemyMen, enemy & ~kings);
  if (!kings) return sums;
  sums = updatePlane<Us>(kept, seen, sums, Plane.OwnKings, own & kings);
  return updatePlane<Us>(kept, seen, sums, Plane.EnemyKings, enemy & kings);
}

/** Whether sums that were updated step by step equal those of the position added up afresh. */
export function sumsAreFresh<Us>(
  sums: usize,
  rows: usize,
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
): bool {
  let expected = v128.load(rows);
  for (let pieces = own | enemy; pieces; pieces = rest(pieces)) {
    const piece = first(pieces);
    const plane =
      (piece & own ? Plane.OwnMen : Plane.EnemyMen) + (piece & kings ? Plane.OwnKings : 0);
    expected = i16x8.add(expected, v128.load(firstWeights<Us>(rows, plane, piece)));
  }
  // Every unit is updated alike, so the first vector speaks for all.
  return i16x8.all_true(i16x8.eq(expected, v128.load(sums)));
}
