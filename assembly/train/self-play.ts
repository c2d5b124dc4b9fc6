// Plays games against itself, and keeps their quiet positions as samples.

import { count } from "../board/bits";
import { Far, Near } from "../board/side";
import { State } from "../board/state";
import { MAX_PLY, Result, RESULT_MASK, Side, STATE_BYTES } from "../contract";
import { startCounts } from "../draw-counts";
import { current, listLegalMoves, outcome, playMove, selectState, stateAddress } from "../game";
import { capturers } from "../movegen/jumps";
import { ONGOING } from "../outcome";
import { search } from "../search/deepening";
import { setLimits, setSoftNodeLimit } from "../search/limits";
import { rootLine } from "../search/line";
import { allowRootMove, clearRootMoves } from "../search/root";
import { isProven, Score } from "../search/score";
import { setVariety } from "../search/variety";
import { scorePerLogit } from "./quantise";
import { randomBelow, randomPiece } from "./random";
import { sampleAt, sigmoid, TARGET_ONE } from "./sample";

/** A game opens with from 2 to this many random plies. */
const MOST_RANDOM_PLIES: i32 = 10;
/** One game in this many starts with men taken off, for thinner and less even positions. */
const THINNED_GAMES: i32 = 3;
/** Moves this close to the best may be played in its place. */
const VARIETY: Score = 8;
const LONGEST_GAME: i32 = 400;
/** After this many plies of kings alone, only one position in `SHUFFLE_KEEP` is kept. */
const SHUFFLE_PLIES: i32 = 6;
const SHUFFLE_KEEP: i32 = 4;
/** The game's result is this share of a target, and the search's score the rest. */
const RESULT_SHARE: f32 = 0.25;
/** A search may overrun its budget by this factor to finish an iteration. */
const OVERRUN: f64 = 8;

/** Copies the start position, which stays in slot 0, and thins it out at random. */
function setUpGame(): void {
  memory.copy(stateAddress(1), stateAddress(0), STATE_BYTES);
  selectState(1);
  if (randomBelow(THINNED_GAMES)) return;
  const state = current();
  const men = count(state.own);
  for (let pairs = randomBelow((men * 2) / 3); pairs > 0; pairs--) {
    state.own ^= randomPiece(state.own);
    state.enemy ^= randomPiece(state.enemy);
  }
  const odds = randomBelow(4);
  if (odds == 0) state.own ^= randomPiece(state.own);
  if (odds == 1) state.enemy ^= randomPiece(state.enemy);
  startCounts(state);
}

function captureIsDue(state: State): bool {
  return state.side == Side.Near
    ? capturers<Near>(state.own, state.enemy, state.kings) != 0
    : capturers<Far>(state.own, state.enemy, state.kings) != 0;
}

function think(moves: i32, nodes: i32): void {
  clearRootMoves();
  for (let index = 0; index < moves; index++) allowRootMove(index);
  setVariety(randomBelow(1 << 30), VARIETY, 0);
  setLimits(Infinity, nodes * OVERRUN);
  setSoftNodeLimit(nodes);
  search(MAX_PLY, 1);
}

function keep(index: i32, state: State, score: Score): void {
  const sample = sampleAt(index);
  sample.own = state.own;
  sample.enemy = state.enemy;
  sample.kings = state.kings;
  sample.side = <u16>state.side;
  sample.target = <u16>(sigmoid(<f32>score / scorePerLogit()) * TARGET_ONE);
}

/** Plays one game, writes samples from `start` up to at most `limit`, and returns where they end. */
function playGame(start: i32, limit: i32, nodes: i32): i32 {
  setUpGame();
  const randomPlies = 2 + randomBelow(MOST_RANDOM_PLIES - 1);
  let end = start;
  let result: i32 = Result.Draw;

  for (let ply = 0; ply < LONGEST_GAME; ply++) {
    const ending = outcome();
    if (ending != ONGOING) {
      result = ending & RESULT_MASK;
      break;
    }
    const moves = listLegalMoves();
    if (ply < randomPlies || moves == 1) {
      playMove(randomBelow(moves));
      continue;
    }
    think(moves, nodes);
    const state = current();
    const score = <Score>rootLine(0).score;
    const wanted = state.kingPlies < SHUFFLE_PLIES || !randomBelow(SHUFFLE_KEEP);
    if (end < limit && wanted && !captureIsDue(state)) keep(end++, state, score);
    if (isProven(score)) {
      result = score > 0 ? Result.Win : Result.Loss;
      break;
    }
    playMove(rootLine(0).firstMove);
  }

  const points: f32 = result == Result.Draw ? 0.5 : result == Result.Win ? 1 : 0;
  for (let index = start; index < end; index++) {
    const sample = sampleAt(index);
    const earned = sample.side == <u16>current().side ? points : 1 - points;
    const target = <f32>sample.target * (1 - RESULT_SHARE) + earned * TARGET_ONE * RESULT_SHARE;
    sample.target = <u16>min(target, TARGET_ONE);
  }
  return end;
}

/** Fills the samples from `start` to `end`, at about `nodes` a move, and counts the games. */
export function selfPlay(start: i32, end: i32, nodes: i32): i32 {
  let games = 0;
  for (; start < end; games++) start = playGame(start, end, nodes);
  return games;
}
