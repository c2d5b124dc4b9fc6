// The evaluation: material plus a net, and in the full evaluation, patterns too.

import { count } from "../board/bits";
import { keyOfPieces } from "../board/key";
import { Move } from "../board/move";
import { sideOf } from "../board/side";
import { MAX_EVALUATION, Score } from "../search/score";
import {
  Accumulator,
  accumulatorOf,
  held,
  rowOf,
  setHeld,
  sumsAreFresh,
  update,
} from "./accumulator";
import { inputBucketOf, isThreatBucket, OutputBucket, outputBucketOf, phaseOf } from "./buckets";
import { cachedScore, cachedThreat, isHit, probeEval, storeEval } from "./cache";
import { netScales, outputBias, Plane, ROW_BYTES, rowAddress } from "./net";
import { mixFor, weighPatterns } from "./patterns";
import { weighSums } from "./units";

let isThreatened: bool = false;

/** Whether the enemy threatened a capture in the position that was last evaluated. */
@inline
export function foundThreat(): bool {
  return isThreatened;
}


@inline
function materialOf(own: Bitboard, enemy: Bitboard, kings: Bitboard): Score {
  const men = netScales().manValue * (count(own & ~kings) - count(enemy & ~kings));
  return kings ? men + netScales().kingValue * (count(own & kings) - count(enemy & kings)) : men;
}

/** The output for some sums, with one row added and another subtracted if `changes` is true. */
@inline
function weigh(
  accumulator: Accumulator,
  sums: usize,
  changes: bool,
  add: usize,
  sub: usize,
  outputBucket: OutputBucket,
  mix: i32,
): i32 {
  // The patterns go first, so that the net's work hides their cache misses.
  let patterns = i32x4.splat(0);
  if (netScales().hasPatterns) patterns = weighPatterns(sums, changes, add, sub, mix);
  const weights = rowAddress(outputBucket);
  return weighSums(sums, changes, add, sub, weights, accumulator.scratch, patterns);
}


@inline
function scoreFrom(weighed: i32, outputBucket: OutputBucket, material: Score): Score {
  isThreatened = isThreatBucket(outputBucket);
  const output = weighed + outputBias(outputBucket);
  const score = material + <Score>((<i64>output * netScales().scale) >> 32);
  return max(-MAX_EVALUATION, min(score, MAX_EVALUATION));
}


@inline
function evaluateAfresh<Us>(own: Bitboard, enemy: Bitboard, kings: Bitboard): Score {
  const phase = phaseOf(own | enemy, kings);
  const accumulator = accumulatorOf(inputBucketOf(phase), sideOf<Us>());
  const outputBucket = outputBucketOf<Us>(phase, own, enemy, kings);
  const sums = update<Us>(accumulator, own, enemy, kings);
  assert(sumsAreFresh<Us>(sums, accumulator.rows, own, enemy, kings));
  const weighed = weigh(accumulator, sums, false, 0, 0, outputBucket, mixFor(count(own | enemy)));
  return scoreFrom(weighed, outputBucket, materialOf(own, enemy, kings));
}

/** The worth of a position to the side to move. */
export function evaluate<Us>(own: Bitboard, enemy: Bitboard, kings: Bitboard): Score {
  const key = keyOfPieces(own, enemy, kings, sideOf<Us>());
  const entry = probeEval(key);
  if (isHit(entry)) {
    assert(
      cachedScore(entry) == evaluateAfresh<Us>(own, enemy, kings) &&
        cachedThreat(entry) == isThreatened,
    );
    isThreatened = cachedThreat(entry);
    return cachedScore(entry);
  }
  const score = evaluateAfresh<Us>(own, enemy, kings);
  storeEval(key, score, isThreatened);
  return score;
}

/** Keeps the sums of a position until `release`, so that those near it cost few changes each. */
export function hold<Us>(own: Bitboard, enemy: Bitboard, kings: Bitboard): void {
  assert(!changetype<usize>(held));
  const phase = phaseOf(own | enemy, kings);
  const accumulator = accumulatorOf(inputBucketOf(phase), sideOf<Us>());
  accumulator.phase = phase;
  accumulator.material = materialOf(own, enemy, kings);
  accumulator.mix = mixFor(count(own | enemy));
  update<Us>(accumulator, own, enemy, kings);
  setHeld(accumulator);
}


@inline
export function release(): void {
  setHeld(changetype<Accumulator>(0));
}

/** `evaluate`, for the held position after a move by the enemy that neither captures nor crowns. */
@inline
export function evaluateStep<Us>(
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  move: Move,
): Score {
  const parent = held;
  assert(
    changetype<usize>(parent) && !move.captured && parent.phase == phaseOf(own | enemy, kings),
  );
  const outputBucket = outputBucketOf<Us>(parent.phase, own, enemy, kings);
  const plane = select<Plane>(Plane.EnemyKings, Plane.EnemyMen, (kings & move.squares) != 0);
  const add = parent.rows + rowOf<Us>(plane, move.to) * ROW_BYTES;
  const sub = parent.rows + rowOf<Us>(plane, move.from) * ROW_BYTES;
  const weighed = weigh(parent, parent.sums, true, add, sub, outputBucket, parent.mix);
  return scoreFrom(weighed, outputBucket, parent.material);
}
