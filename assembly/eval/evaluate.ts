// The evaluation: material plus a net.

import { count } from "../board/bits";
import { Move } from "../board/move";
import { sideOf } from "../board/side";
import { MAX_EVALUATION, Score } from "../search/score";
import { Accumulator, accumulatorOf, held, rowOf, setHeld, update } from "./accumulator";
import { netHeader, OUTPUT_BIASES, OUTPUT_WEIGHTS, Plane, ROW_BYTES } from "./net";
import { expertOf, Head, headOf, isThreatHead, phaseOf } from "./phases";
import { weighChangedSums, weighSums } from "./units";

let lastHead: Head = 0;

/** Whether the enemy threatened a capture in the position that was last evaluated. */
@inline
export function foundThreat(): bool {
  return isThreatHead(lastHead);
}


@inline
function materialOf(own: Bitboard, enemy: Bitboard, kings: Bitboard): Score {
  const men = netHeader().manValue * (count(own & ~kings) - count(enemy & ~kings));
  return kings ? men + netHeader().kingValue * (count(own & kings) - count(enemy & kings)) : men;
}


@inline
function outputWeights(head: Head): usize {
  return OUTPUT_WEIGHTS + head * ROW_BYTES;
}


@inline
function scoreFrom(weighed: i32, head: Head, material: Score): Score {
  lastHead = head;
  const output = weighed + load<i32>(head * 4, OUTPUT_BIASES);
  const score = material + <Score>((<i64>output * netHeader().scale) >> 32);
  return max(-MAX_EVALUATION, min(score, MAX_EVALUATION));
}

/** The worth of a position to the side to move. */
export function evaluate<Us>(own: Bitboard, enemy: Bitboard, kings: Bitboard): Score {
  const phase = phaseOf(own | enemy, kings);
  const accumulator = accumulatorOf(expertOf(phase), sideOf<Us>());
  const head = headOf<Us>(phase, own, enemy, kings);
  const sums = update<Us>(accumulator, own, enemy, kings);
  const weighed = weighSums(sums, outputWeights(head), accumulator.scratch);
  return scoreFrom(weighed, head, materialOf(own, enemy, kings));
}

/** Keeps the sums of a position until `release`, so that those near it cost few changes each. */
@inline
export function hold<Us>(own: Bitboard, enemy: Bitboard, kings: Bitboard): void {
  const phase = phaseOf(own | enemy, kings);
  const accumulator = accumulatorOf(expertOf(phase), sideOf<Us>());
  accumulator.phase = phase;
  accumulator.material = materialOf(own, enemy, kings);
  evaluate<Us>(own, enemy, kings);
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
  const head = headOf<Us>(parent.phase, own, enemy, kings);
  const plane = select<Plane>(Plane.EnemyKings, Plane.EnemyMen, (kings & move.squares) != 0);
  const add = parent.rows + rowOf<Us>(plane, move.to) * ROW_BYTES;
  const sub = parent.rows + rowOf<Us>(plane, move.from) * ROW_BYTES;
  const weighed = weighChangedSums(parent.sums, add, sub, outputWeights(head), parent.scratch);
  return scoreFrom(weighed, head, parent.material);
}
