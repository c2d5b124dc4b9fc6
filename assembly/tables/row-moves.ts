// The moves of a row, for all squares of its row piece at once.

import { first, rest } from "../board/bits";
import { BOARD } from "../board/constants";
import { FIRST_KING_WAY, LAST_KING_WAY, LEFT, opposite, RIGHT, step } from "../board/geometry";
import { crowningRow, forward, isNear, sideOf } from "../board/side";
import { capturers, exposedSquares, kingTakeOffs, manTakeOffs, preyOfMen } from "../movegen/jumps";
import { LONGEST_STREAK } from "../movegen/king-streak";
import { kingReach, manTargets, targetsOfMan } from "../movegen/plain";
import { FLYING_KINGS, KING_STREAK_LIMIT } from "../rules";
import { Ending, Row, streakDigit, streakKing, streakMoves, Values } from "./ending";
import { kingRange } from "./placings";

/** Those of some squares of the row piece that leave the side to move with a capture. */
export function capturesDue<Us>(ending: Ending, row: Row, squares: Bitboard): Bitboard {
  const own = isNear<Us>() ? row.near : row.far;
  const enemy = isNear<Us>() ? row.far : row.near;
  const kings = row.kings;
  const isOwn = (ending.rowKind & 1) == sideOf<Us>();
  const isKing = ending.hasKings;
  const empty = BOARD ^ (own | enemy);
  let due: Bitboard;
  if (!isOwn) due = exposedSquares<Us>(own, own & kings, empty, isKing);
  else due = isKing ? kingTakeOffs(enemy, empty) : manTakeOffs<Us>(preyOfMen(enemy, kings), empty);
  if (!capturers<Us>(own, enemy, kings)) return due & squares;

  // The others have a capture too, unless the row piece is in its way.
  for (let left = squares & ~due; left; left = rest(left)) {
    const piece = first(left);
    const ours = select<Bitboard>(piece, 0, isOwn);
    if (
      capturers<Us>(own | ours, enemy | (piece ^ ours), kings | select<Bitboard>(piece, 0, isKing))
    )
      due |= piece;
  }
  return due & squares;
}

/** What a move is wanted for: to leave the enemy lost, or to leave it anything but won. */
export class Winning {}
export class Holding {}


@inline
function fits<Aim>(values: Values): Bitboard {
  return idof<Aim>() == idof<Winning>() ? values.lost : ~values.won;
}

/** The mover's streak after a plain move by the king on `from`, which is 0 for the row piece; -1 if it must rest. */
@inline
function streakAfterMove(streak: i32, kings: Bitboard, from: Bitboard, to: Bitboard): i32 {
  const moves = streak && streakKing(streak, kings) == from ? streakMoves(streak) : 0;
  return moves == LONGEST_STREAK ? -1 : streakDigit(to, moves + 1, kings ^ from ^ to);
}

/**
 * Those of the `wanted` squares from which a king has a plain move that fits the aim.
 * `number` is the row's, with the near side to move; `kings` are the mover's others.
 */
export function kingMovesThat<Us, Aim>(
  ending: Ending,
  number: i32,
  kings: Bitboard,
  empty: Bitboard,
  wanted: Bitboard,
): Bitboard {
  const streaks = !KING_STREAK_LIMIT ? 1 : isNear<Us>() ? ending.nearStreaks : ending.farStreaks;
  const streakStride = KING_STREAK_LIMIT && isNear<Us>() ? ending.farStreaks : 1;
  const streak = streaks > 1 ? (number / streakStride) % streaks : 0;
  let stride = isNear<Us>() ? ending.farKingPlacings : 1;
  if (KING_STREAK_LIMIT) stride *= ending.nearStreaks * ending.farStreaks;
  // The reply's row, but for the digit of the mover's streak.
  const reply = number - streak * streakStride + (isNear<Us>() ? ending.rows : 0);
  let left = wanted;

  if ((ending.rowKind & 1) == sideOf<Us>()) {
    const after = streaks > 1 ? streakAfterMove(streak, kings, 0, 0) : 0;
    if (after >= 0) {
      const targets = fits<Aim>(ending.valuesAt(reply + after * streakStride)) & empty;
      // A king's moves are their own inverses.
      if (targets)
        for (let way = FIRST_KING_WAY; way <= LAST_KING_WAY; way++)
          left &= ~kingReach(targets, way, empty);
    }
  }

  const base = reply - kingRange().rankOf(kings) * stride;
  for (let pieces = kings; pieces && left; pieces = rest(pieces)) {
    const from = first(pieces);
    for (let way = FIRST_KING_WAY; way <= LAST_KING_WAY; way++) {
      let clear = left;
      for (let to = step(from, way) & empty; to; to = FLYING_KINGS ? step(to, way) & empty : 0) {
        const after = streaks > 1 ? streakAfterMove(streak, kings, from, to) : 0;
        if (after < 0) break;
        clear &= ~to;
        const row = base + kingRange().rankOf(kings ^ from ^ to) * stride + after * streakStride;
        left &= ~(fits<Aim>(ending.valuesAt(row)) & clear);
      }
    }
  }
  return wanted ^ left;
}

/** `kingMovesThat`, for the moves that do not crown of men that step sideways. `men` are the mover's others. */
export function manMovesThat<Us, Aim>(
  ending: Ending,
  number: i32,
  men: Bitboard,
  empty: Bitboard,
  wanted: Bitboard,
): Bitboard {
  const reply = number + (isNear<Us>() ? ending.rows : 0);
  const open = empty & ~crowningRow<Us>();
  let left = wanted;
  if (ending.rowKind == sideOf<Us>()) {
    const targets = fits<Aim>(ending.valuesAt(reply)) & open;
    left &= ~(step(targets, opposite(forward<Us>())) | step(targets, LEFT) | step(targets, RIGHT));
  }

  const range = isNear<Us>() ? ending.nearMen : ending.farMen;
  const stride =
    ending.nearKingPlacings * ending.farKingPlacings * (isNear<Us>() ? ending.farMenPlacings : 1);
  const base = reply - range.rankOf(men) * stride;
  for (let pieces = men; pieces && left; pieces = rest(pieces)) {
    const from = first(pieces);
    for (let targets = manTargets<Us>(from, open); targets; targets = rest(targets)) {
      const to = first(targets);
      left &= ~(fits<Aim>(ending.valuesAt(base + range.rankOf(men ^ from ^ to) * stride)) & ~to);
    }
  }
  return wanted ^ left;
}

/** Sets `found` to the squares from which a man's move that does not crown wins, and those from which none holds. */
export function judgeManMoves<Us>(ending: Ending, row: Row, found: Values): void {
  assert(ending.hasKings);
  const empty = BOARD ^ (row.near | row.far);
  found.won = 0;
  found.lost = BOARD;
  const men = (isNear<Us>() ? row.near : row.far) & ~row.kings;
  for (let left = men; left; left = rest(left)) {
    const from = first(left);
    for (
      let targets = targetsOfMan<Us>(from, men, empty & ~crowningRow<Us>());
      targets;
      targets = rest(targets)
    ) {
      const to = first(targets);
      const reply = ending.valuesAt(
        isNear<Us>()
          ? ending.rowOf(row.near ^ from ^ to, row.far, row.kings, 0, row.farStreak) + ending.rows
          : ending.rowOf(row.near, row.far ^ from ^ to, row.kings, row.nearStreak, 0),
      );
      found.won |= reply.lost;
      found.lost &= reply.won | to;
    }
  }
}
