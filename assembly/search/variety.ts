// Seeded misjudgements of the root's moves. They vary a strong player's games,
// and make a weak one err as people do: by not seeing what a move allows.

import { mix } from "../board/bits";
import { State } from "../board/state";
import { keyOf } from "./hash";
import { isProven, Score } from "./score";

let seed: u64 = 0;
let largestBias: Score = 0;
let oversightPercent: i32 = 0;

/** Favours each move by up to `bias`, and overlooks the replies to `percent` of them. */
export function setVariety(seedValue: f64, bias: Score, percent: i32): void {
  seed = mix(mix(1, reinterpret<u64>(seedValue)), 0);
  largestBias = bias;
  oversightPercent = percent;
}

/** From 0 up to, but not including, `limit`, as the seed, the position and the purpose decide. */
function draw(child: State, purpose: u64, limit: i32): i32 {
  return <i32>(((mix(mix(keyOf(child, 0), seed), purpose) >> 32) * <u64>limit) >> 32);
}


@inline
export function biasOf(child: State): Score {
  return largestBias ? draw(child, 0, largestBias + 1) : 0;
}

/** Whether the move that leads here is judged only by how the board then looks. */
@inline
export function isOverlooked(child: State): bool {
  return oversightPercent != 0 && draw(child, 0x5bd1e995, 100) < oversightPercent;
}


@inline
export function biased(score: Score, bias: Score): Score {
  return isProven(score) ? score : score + bias;
}
