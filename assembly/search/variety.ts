// Seeded misjudgements of the root's moves. They vary a strong player's games,
// and make a weak one err as people do: by not seeing what a move allows.

import { mix } from "../board/bits";
import { State } from "../board/state";
import { Request } from "../contract";
import { keyOf } from "./transposition";
import { isDecisive, Score } from "./score";
import { requested, thread } from "./thread";

export function startVariety(): void {
  thread().seed = mix(mix(1, reinterpret<u64>(requested(Request.Seed))), 0);
  thread().largestBias = <Score>requested(Request.Bias);
  thread().oversightPercent = <i32>requested(Request.OversightPercent);
}

/** From 0 up to, but not including, `limit`, as the seed, the position and the purpose decide. */
function draw(child: State, purpose: u64, limit: i32): i32 {
  return <i32>(((mix(mix(keyOf(child, 0), thread().seed), purpose) >> 32) * <u64>limit) >> 32);
}


@inline
export function biasOf(child: State): Score {
  return thread().largestBias ? draw(child, 0, thread().largestBias + 1) : 0;
}

/** Whether the move that leads here is judged only by how the board then looks. */
@inline
export function isOverlooked(child: State): bool {
  return thread().oversightPercent != 0 && draw(child, 0x5bd1e995, 100) < thread().oversightPercent;
}


@inline
export function biased(score: Score, bias: Score): Score {
  return isDecisive(score) ? score : score + bias;
}
