// Counts the legal moves of a position, mostly without listing them, for perft's last ply.

import { count, first, firstSquare, rest } from "../board/bits";
import { BOARD } from "../board/constants";
import { NE, NW, SE, SW } from "../board/geometry";
import { Move } from "../board/move";
import { lineSight } from "../board/sight";
import { LINE_MOVES, MEN_SPARE_KINGS, OPTIONAL_CAPTURE } from "../rules";
import { singleJumpLandings, walkAllCaptures } from "./captures";
import { capturers, manTakeOffs, manTakeOffsAlong, preyOfMen, victimsOnLine } from "./jumps";
import { countPlainMoves, kingTargets } from "./plain";
import { KINGS_ARE_TALLIED, LONGER, movesIn, Tally, tallyKing, tallyMen } from "./short-captures";

/** The captures of a position, by its tally if that is whole. Otherwise it writes a list at `scratch`. */
@inline
function countCaptures<Us>(
  tally: Tally,
  scratch: Move,
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  byRoute: bool,
): i32 {
  return tally < LONGER ? movesIn(tally) : countWalked<Us>(scratch, own, enemy, kings, byRoute);
}

function countWalked<Us>(
  scratch: Move,
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  byRoute: bool,
): i32 {
  const end = walkAllCaptures<Us>(scratch, capturers<Us>(own, enemy, kings), own, enemy, kings);
  if (!byRoute) return end.slotsAfter(scratch);
  let routes = 0;
  for (let move = scratch; move != end; move = move.next) routes += move.note;
  return routes;
}

/** It stands apart so that its spills cost the commoner positions nothing. */
function countLongCaptures<Us>(
  scratch: Move,
  pieces: Bitboard,
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  byRoute: bool,
): i32 {
  const tally = pieces & kings ? LONGER : tallyMen<Us>(pieces, enemy, kings, BOARD ^ (own | enemy));
  return countCaptures<Us>(tally, scratch, own, enemy, kings, byRoute);
}

/** One look along a flying king's lines finds both its plain moves and its first victims. */
function countWithKings<Us>(
  scratch: Move,
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  byRoute: bool,
): i32 {
  const empty = BOARD ^ (own | enemy);
  const men = own & ~kings;
  let plain = countPlainMoves<Us>(men, 0, empty);
  const jumpers = men & manTakeOffs<Us>(preyOfMen(enemy, kings), empty);
  let tally: Tally = 0;
  let left = own & kings;
  do {
    const from = firstSquare(left);
    const rising = lineSight(from, NE, empty);
    const falling = lineSight(from, NW, empty);
    plain += count(LINE_MOVES ? kingTargets(from, empty) : (rising | falling) & empty);
    const free = empty | first(left);
    const onRising = victimsOnLine(rising, NE, enemy, free);
    const onFalling = victimsOnLine(falling, NW, enemy, free);
    if (onRising | onFalling) tally += tallyKing(from, onRising, onFalling, enemy, free);
    left = rest(left);
  } while (left);
  if (jumpers) tally += tallyMen<Us>(jumpers, enemy, kings, empty);
  if (!tally) return plain;
  return (
    countCaptures<Us>(tally, scratch, own, enemy, kings, byRoute) + (OPTIONAL_CAPTURE ? plain : 0)
  );
}

/** Counts the moves, or their routes. It may write a list at `scratch`. */
@inline
export function countMoves<Us>(
  scratch: Move,
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  byRoute: bool,
): i32 {
  if (KINGS_ARE_TALLIED && own & kings)
    return countWithKings<Us>(scratch, own, enemy, kings, byRoute);
  // Where kings are tallied, the side has none here, and those of the enemy are taken as men are.
  if (KINGS_ARE_TALLIED && !MEN_SPARE_KINGS) kings = 0;
  const empty = BOARD ^ (own | enemy);
  const pieces = capturers<Us>(own, enemy, kings);
  let total = 0;
  if (pieces) {
    if (singleJumpLandings<Us>(pieces, enemy, kings, empty)) {
      const prey = preyOfMen(enemy, kings);
      total += count(pieces & manTakeOffsAlong<Us>(NE, prey, empty));
      total += count(pieces & manTakeOffsAlong<Us>(NW, prey, empty));
      total += count(pieces & manTakeOffsAlong<Us>(SE, prey, empty));
      total += count(pieces & manTakeOffsAlong<Us>(SW, prey, empty));
    } else total = countLongCaptures<Us>(scratch, pieces, own, enemy, kings, byRoute);
    if (!OPTIONAL_CAPTURE) return total;
  }
  return total + countPlainMoves<Us>(own, kings, empty);
}
