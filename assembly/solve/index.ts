// Solves endings of kings alone, ignoring draw counts, to give the benchmark a
// perfect defender. It is not shipped.

import { count, firstSquare, rest } from "../board/bits";
import { BIT_COUNT, BOARD } from "../board/geometry";
import { Near } from "../board/side";
import { current, currentMoves } from "../game";
import { listMoves } from "../movegen/legal";

export * from "../index";

const MOST_KINGS: i32 = 4;
const SIZES: i32 = MOST_KINGS + 1;

// The solver's memory: binomials, each table's address, then the tables. A table has
// a byte for each placing of the mover's kings and the enemy's: 0 for a draw, else
// 1 more than the plies to the end, which are odd for a win and even for a loss.
const ADDRESSES: i32 = SIZES * 64 * 4;
const TABLES: i32 = ADDRESSES + SIZES * SIZES * 4;
let base: usize = 0;


@inline
function choose(from: i32, taken: i32): i32 {
  return load<i32>(base + (taken * 64 + from) * 4);
}


@inline
function rankOf(pieces: Bitboard): i32 {
  let rank = 0;
  for (let nth = 1; pieces; pieces = rest(pieces)) rank += choose(firstSquare(pieces), nth++);
  return rank;
}


@inline
function tableAddress(own: i32, enemy: i32): usize {
  return base + ADDRESSES + (own * SIZES + enemy) * 4;
}


@inline
function entryOf(own: Bitboard, enemy: Bitboard): usize {
  const table = load<usize>(tableAddress(count(own), count(enemy)));
  return table + rankOf(own) * choose(BIT_COUNT, count(enemy)) + rankOf(enemy);
}

/** The next larger set with as many bits. */
@inline
function nextSet(set: u64): u64 {
  const carried = set + (set & (0 - set));
  return carried | (((set ^ carried) >> 2) >> ctz(set));
}

/** Whether the game ends in exactly `plies`, given that all shorter ends are known. */
function endsIn(own: Bitboard, enemy: Bitboard, plies: i32): bool {
  const list = currentMoves();
  const end = listMoves<Near>(list, own, enemy, own | enemy, own);
  const wins = (plies & 1) != 0;
  for (let move = list; move != end; move = move.next) {
    const left = enemy ^ move.captured;
    const reply = left ? <i32>load<u8>(entryOf(left, move.moved(own))) : 1;
    if (wins ? reply == plies : !reply || reply & 1) return wins;
  }
  return !wins;
}

function markEnds(ownKings: i32, enemyKings: i32, plies: i32): i32 {
  const limit = (<u64>1) << BIT_COUNT;
  let marked = 0;
  for (let own = ((<u64>1) << ownKings) - 1; own < limit; own = nextSet(own)) {
    if (own & ~(<u64>BOARD)) continue;
    for (let enemy = ((<u64>1) << enemyKings) - 1; enemy < limit; enemy = nextSet(enemy)) {
      if (enemy & (own | ~(<u64>BOARD))) continue;
      const entry = entryOf(<Bitboard>own, <Bitboard>enemy);
      if (load<u8>(entry) || !endsIn(<Bitboard>own, <Bitboard>enemy, plies)) continue;
      store<u8>(entry, plies + 1);
      marked++;
    }
  }
  return marked;
}


@inline
function arises(own: i32, enemy: i32, more: i32, fewer: i32): bool {
  return max(own, enemy) <= more && min(own, enemy) <= fewer;
}

/** Lays out empty tables for `more` kings against `fewer` and all below, and returns where they end. */
export function openTables(address: usize, more: i32, fewer: i32): usize {
  base = address;
  for (let from = 0; from < 64; from++) {
    store<i32>(base + from * 4, 1);
    for (let taken = 1; from && taken < SIZES; taken++) {
      const ways = choose(from - 1, taken) + choose(from - 1, taken - 1);
      store<i32>(base + (taken * 64 + from) * 4, ways);
    }
  }
  let end = base + TABLES;
  for (let pair = 0; pair < MOST_KINGS * MOST_KINGS; pair++) {
    const own = 1 + pair / MOST_KINGS;
    const enemy = 1 + (pair % MOST_KINGS);
    if (!arises(own, enemy, more, fewer)) continue;
    store<usize>(tableAddress(own, enemy), end);
    end += choose(BIT_COUNT, own) * choose(BIT_COUNT, enemy);
  }
  return end;
}

/** Marks the positions that end in `plies`, and counts them. Call it for 0, 1, 2 and so on. */
export function solvePly(plies: i32): i32 {
  let marked = 0;
  for (let own = 1; own < SIZES; own++) {
    for (let enemy = 1; enemy < SIZES; enemy++) {
      if (load<usize>(tableAddress(own, enemy))) marked += markEnds(own, enemy, plies);
    }
  }
  return marked;
}

/** The plies to the end from the current state, or -1 for a draw. */
export function pliesToEnd(): i32 {
  const state = current();
  return state.own ? <i32>load<u8>(entryOf(state.own, state.enemy)) - 1 : 0;
}
