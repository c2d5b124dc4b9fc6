// Plays games against itself, and keeps their positions as samples.

import { Far, Near } from "../board/side";
import { State } from "../board/state";
import { KNOWN_WIN, Request, Result, RESULT_MASK, Side, UNKNOWN } from "../contract";
import { current, listLegalMoves, outcome, playMove, selectState, stateAddress } from "../game";
import { evaluation } from "../index";
import { region, ROOT_ORDER } from "../memory";
import { capturers } from "../movegen/jumps";
import { ONGOING } from "../outcome";
import { FLYING_KINGS } from "../rules";
import { search } from "../search/deepening";
import { reversed } from "../search/endgame";
import { rootLine } from "../search/line";
import { Depth, isDecisive, Score } from "../search/score";
import { requestAddress, thread } from "../search/thread";
import { scorePerLogit } from "./quantise";
import { randomBelow } from "./random";
import { SAMPLE_BYTES, sampleAt, SampleFlag, sigmoid } from "./sample";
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
/** A game goes on for this many plies within the tables, where one ply of search is exact. */
const PLIES_IN_TABLES: i32 = 6;
/** After this many plies of kings alone, only one position in `SHUFFLE_KEEP` is learned from. */
const SHUFFLE_PLIES: i32 = 12;
const SHUFFLE_KEEP: i32 = 2;
/** A leaf lies up to this many random plies from the game, and then as many as end the captures. */
const LEAF_PLIES: i32 = 4;

/** The samples so far, and the room for them. */
let kept: i32 = 0;
let room: i32 = 0;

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
  const known = thread().rootResult;
  if (known == UNKNOWN) return rootLine(0).score;
  return known == Result.Win ? KNOWN_WIN : known == Result.Loss ? -KNOWN_WIN : 0;
}

function keep(score: Score, depth: Depth, isWanted: bool): void {
  if (kept == room) return;
  const state = current();
  const sample = sampleAt(kept++);
  memory.fill(changetype<usize>(sample), 0, SAMPLE_BYTES);
  sample.own = state.own;
  sample.enemy = state.enemy;
  sample.kings = state.kings;
  sample.score = <i16>score;
  sample.depth = <u8>depth;
  if (state.side == Side.Far) sample.flags |= <u8>SampleFlag.FarMoves;
  if (!isWanted) sample.flags |= <u8>SampleFlag.Skipped;
}

function keepLeaf(): void {
  const slot = current().pliesAfter(changetype<State>(stateAddress(0)));
  for (let plies = 1 + randomBelow(LEAF_PLIES); ; plies--) {
    const moves = listLegalMoves();
    if (!moves) break;
    if (plies <= 0 && !captureIsDue(current())) {
      keep(evaluation(), 0, true);
      break;
    }
    playMove(randomBelow(moves));
  }
  selectState(slot);
}

/** `result` is for the side to move. */
function finishGame(start: i32, result: Result): void {
  if (start == kept) return;
  for (let index = start; index < kept; index++) {
    const sample = sampleAt(index);
    const isSameSide = sample.isTurned == (current().side == Side.Far);
    if (sample.depth) sample.flags |= <u8>(isSameSide ? result : reversed(result));
  }
  sampleAt(kept - 1).flags |= <u8>SampleFlag.EndsGame;
}

/** Returns its result for the side to move where it stopped. */
function playGame(nodes: i32, leaves: i32): Result {
  const isEnding = setUpGame();
  const isWhole = isEnding || !randomBelow(WHOLE_GAMES);
  const randomPlies = isEnding ? 0 : 2 + randomBelow(MOST_RANDOM_PLIES - 1);
  let pliesWithKing = 0;
  let pliesInTables = 0;

  for (let ply = 0; ply < LONGEST_GAME; ply++) {
    const result = outcome() & RESULT_MASK;
    if (result != ONGOING) return result;
    const moves = listLegalMoves();
    if (ply < randomPlies || moves == 1) {
      playMove(randomBelow(moves));
      continue;
    }
    const score = think(moves, pliesInTables ? 1 : nodes);
    const state = current();
    const isWanted = state.reversiblePlies < SHUFFLE_PLIES || !randomBelow(SHUFFLE_KEEP);
    keep(score, thread().finishedDepth, isWanted && !captureIsDue(state));
    for (let leaf = 0; leaf < leaves; leaf++) keepLeaf();

    if (thread().rootResult != UNKNOWN) {
      if (++pliesInTables > PLIES_IN_TABLES) return thread().rootResult;
    } else if (isDecisive(score)) {
      return score > 0 ? Result.Win : Result.Loss;
    } else if (!isWhole) {
      if (state.kings) pliesWithKing++;
      const isSure = sigmoid(<f32>-abs(score) / scorePerLogit()) < SURE_POINTS;
      if (isSure || pliesWithKing > PLIES_WITH_KING) return UNKNOWN;
    }
    listLegalMoves();
    playMove(rootLine(0).moveAt(0));
  }
  return Result.Draw;
}

/** Fills this many samples, at about `nodes` a move and with `leaves` for each, and counts the games. */
export function selfPlay(samples: i32, nodes: i32, leaves: i32): i32 {
  kept = 0;
  room = samples;
  let games = 0;
  for (; kept < room; games++) {
    const start = kept;
    finishGame(start, playGame(nodes, leaves));
  }
  return games;
}
