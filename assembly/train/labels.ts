// Turns a shard's raw scores and results into targets.

import { Result, UNKNOWN } from "../contract";
import { sampleAt, SampleFlag, sigmoid, TARGET_ONE } from "./sample";

/**
 * Labels whole games, moves the samples that are learned from to the front, and returns
 * where those end. A target averages the scores from its position on, each weighing `fade`
 * of the one before, and the way that the game ended is `resultShare` of it.
 */
export function label(start: i32, end: i32, scorePerLogit: f32, fade: f32, resultShare: f32): i32 {
  // Both are the near side's points, and negative until the game's last search is reached.
  let later: f32 = -1;
  let last: f32 = -1;
  for (let index = end - 1; index >= start; index--) {
    const sample = sampleAt(index);
    if (sample.flags & SampleFlag.EndsGame) later = -1;
    let target = sigmoid(<f32>sample.score / scorePerLogit);
    if (sample.depth) {
      if (later < 0) {
        const result = sample.result;
        const points: f32 = result == Result.Win ? 1 : result == Result.Loss ? 0 : 0.5;
        later = last = turnedIf(result == UNKNOWN ? target : points, sample.isTurned);
      }
      later = fade * later + (1 - fade) * turnedIf(target, sample.isTurned);
      target = turnedIf(resultShare * last + (1 - resultShare) * later, sample.isTurned);
    }
    sample.score = <i16>min(nearest(target * TARGET_ONE), TARGET_ONE);
  }

  let kept = start;
  for (let index = start; index < end; index++) {
    if (!(sampleAt(index).flags & SampleFlag.Skipped)) sampleAt(kept++).copy(sampleAt(index));
  }
  return kept;
}

function turnedIf(points: f32, isTurned: bool): f32 {
  return isTurned ? 1 - points : points;
}

/** The first sample from `index` on that starts a game, or `end`. */
export function nextGame(index: i32, end: i32): i32 {
  while (index < end && !(sampleAt(index).flags & SampleFlag.EndsGame)) index++;
  return min(index + 1, end);
}
