// Where self-play games start: most from the start position, the others thinner.

import { count } from "../board/bits";
import { BOARD, BOTTOM_ROW, SQUARE_COUNT, TOP_ROW } from "../board/constants";
import { State } from "../board/state";
import { STATE_BYTES } from "../contract";
import { startCounts } from "../draw-counts";
import { current, selectState, stateAddress } from "../game";
import { FIRST_KING_WINS } from "../rules";
import { randomBelow, randomPiece } from "./random";

// The share of the games, in per cent, that start with men taken off, and as an ending.
const THINNED_PERCENT: i32 = 25;
const ENDING_PERCENT: i32 = FIRST_KING_WINS ? 0 : 12;
/** The weaker side of an ending has up to this many pieces, and the other up to `MOST_LEAD` more. */
const MOST_DEFENDERS: i32 = 3;
const MOST_LEAD: i32 = min(SQUARE_COUNT / 16, 3);
/** One piece of an ending in this many is a man. */
const MAN_ODDS: i32 = 4;

function thinOut(state: State): void {
  for (let pairs = randomBelow((count(state.own) * 2) / 3); pairs > 0; pairs--) {
    state.own ^= randomPiece(state.own);
    state.enemy ^= randomPiece(state.enemy);
  }
  const odds = randomBelow(4);
  if (odds == 0) state.own ^= randomPiece(state.own);
  if (odds == 1) state.enemy ^= randomPiece(state.enemy);
}

function scatter(pieces: i32, free: Bitboard, state: State): Bitboard {
  let army: Bitboard = 0;
  for (; pieces > 0; pieces--) {
    const piece = randomPiece(free & ~army);
    if (piece & (TOP_ROW | BOTTOM_ROW) || randomBelow(MAN_ODDS)) state.kings |= piece;
    army |= piece;
  }
  return army;
}

function setUpEnding(state: State): void {
  const defenders = 1 + min(randomBelow(MOST_DEFENDERS), randomBelow(MOST_DEFENDERS));
  state.kings = 0;
  state.own = scatter(defenders + 1 + randomBelow(MOST_LEAD), BOARD, state);
  state.enemy = scatter(defenders, BOARD ^ state.own, state);
}

/** Makes a start the current state, and says whether it is an ending. Slot 0 holds the start position. */
export function setUpGame(): bool {
  memory.copy(stateAddress(1), stateAddress(0), STATE_BYTES);
  selectState(1);
  const state = current();
  const kind = randomBelow(100);
  if (kind < ENDING_PERCENT) setUpEnding(state);
  else if (kind < ENDING_PERCENT + THINNED_PERCENT) thinOut(state);
  startCounts(state);
  return kind < ENDING_PERCENT;
}
