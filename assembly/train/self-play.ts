// Plays games against itself, and keeps their quiet positions as samples.

import { Far, Near } from "../board/side";
import { State } from "../board/state";
import { Request, Result, RESULT_MASK, Side } from "../contract";
import { current, listLegalMoves, outcome, playMove } from "../game";
import { region, ROOT_ORDER } from "../memory";
import { capturers } from "../movegen/jumps";
import { ONGOING } from "../outcome";
import { FLYING_KINGS } from "../rules";
import { search } from "../search/deepening";
import { rootLine } from "../search/line";
import { isProven, Score } from "../search/score";
import { requestAddress } from "../search/thread";
import { scorePerLogit } from "./quantise";
import { randomBelow } from "./random";
import { sampleAt, sigmoid, TARGET_ONE } from "./sample";
import { setUpGame } from "./starts";

/** A game opens with from 2 to this many random plies. */
const MOST_RANDOM_PLIES: i32 = 12;
/** Moves this close to the best may be played in its place. */
const VARIETY: Score = 8;
const LONGEST_GAME: i32 = 400;
/** A search may overrun its budget by this factor to finish an iteration. */
const OVERRUN: f64 = 8;

/** Endings would crowd out all else, so only one game in this many is played to its end. */
const WHOLE_GAMES: i32 = FLYING_KINGS ? 2 : 5;
/** The others stop after this many plies with a king, or this near to a sure result. */
const PLIES_WITH_KING: i32 = 14;
const SURE_POINTS: f32 = 0.02;
/** After this many plies of kings alone, only one position in `SHUFFLE_KEEP` is kept. */
const SHUFFLE_PLIES: i32 = 12;
const SHUFFLE_KEEP: i32 = 2;

/** A target averages the scores from its position on, each weighing this much of the one before. */
const FADE: f32 = 0.7;
/** The way that the game ended is this share of a target. */
const END_SHARE: f32 = 0.04;

function captureIsDue(state: State): bool {
  return state.side == Side.Near
    ? capturers<Near>(state.own, state.enemy, state.kings) != 0
    : capturers<Far>(state.own, state.enemy, state.kings) != 0;
}

function request(field: Request, value: f64): void {
  store<f64>(requestAddress() + field * 8, value);
}

/** The host has made the rest of the request. */
function think(moves: i32, nodes: i32): Score {
  for (let index = 0; index < moves; index++) store<u16>(region(ROOT_ORDER) + index * 2, index);
  request(Request.RootMoves, moves);
  request(Request.Seed, randomBelow(1 << 30));
  request(Request.Bias, VARIETY);
  request(Request.Nodes, nodes * OVERRUN);
  request(Request.SoftNodes, nodes);
  search();
  return rootLine(0).score;
}

function keep(index: i32, state: State, points: f32): void {
  const sample = sampleAt(index);
  sample.own = state.own;
  sample.enemy = state.enemy;
  sample.kings = state.kings;
  sample.side = <u16>state.side;
  sample.target = <u16>(points * TARGET_ONE);
}

/** Turns a game's scores into targets. `points` are for the side to move where it ended. */
function setTargets(start: i32, end: i32, points: f32): void {
  let later = points;
  for (let index = end - 1; index >= start; index--) {
    const sample = sampleAt(index);
    const sameSide = sample.side == <u16>current().side;
    const score = <f32>sample.target / TARGET_ONE;
    later = FADE * later + (1 - FADE) * (sameSide ? score : 1 - score);
    const target = END_SHARE * points + (1 - END_SHARE) * later;
    sample.target = <u16>min((sameSide ? target : 1 - target) * TARGET_ONE, TARGET_ONE);
  }
}

/** Plays one game, writes samples from `start` up to at most `limit`, and returns where they end. */
function playGame(start: i32, limit: i32, nodes: i32): i32 {
  const isEnding = setUpGame();
  const isWhole = isEnding || !randomBelow(WHOLE_GAMES);
  const randomPlies = isEnding ? 0 : 2 + randomBelow(MOST_RANDOM_PLIES - 1);
  let pliesWithKing = 0;
  let end = start;
  let points: f32;

  for (let ply = 0; ; ply++) {
    const result = outcome() & RESULT_MASK;
    if (result != ONGOING || ply == LONGEST_GAME) {
      points = result == Result.Win ? 1 : result == Result.Loss ? 0 : 0.5;
      break;
    }
    const moves = listLegalMoves();
    if (ply < randomPlies || moves == 1) {
      playMove(randomBelow(moves));
      continue;
    }
    const score = think(moves, nodes);
    const state = current();
    points = sigmoid(<f32>score / scorePerLogit());
    const wanted = state.kingPlies < SHUFFLE_PLIES || !randomBelow(SHUFFLE_KEEP);
    if (end < limit && wanted && !captureIsDue(state)) keep(end++, state, points);

    if (state.kings) pliesWithKing++;
    const isSure = min(points, 1 - points) < SURE_POINTS;
    if (isProven(score) || (!isWhole && (isSure || pliesWithKing > PLIES_WITH_KING))) break;
    playMove(rootLine(0).moveAt(0));
  }
  setTargets(start, end, points);
  return end;
}

/** Fills the samples from `start` to `end`, at about `nodes` a move, and counts the games. */
export function selfPlay(start: i32, end: i32, nodes: i32): i32 {
  let games = 0;
  for (; start < end; games++) start = playGame(start, end, nodes);
  return games;
}
