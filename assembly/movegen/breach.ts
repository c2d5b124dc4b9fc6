// Names the rule that a refused move breaks. Nothing here decides what is legal.

import { bit, count, firstSquare } from "../board/bits";
import { BOARD, BOTTOM_ROW, DARK_ONLY, TOP_ROW } from "../board/constants";
import {
  CAPTURE_DIRECTIONS,
  Direction,
  DOWN,
  DOWN_LEFT,
  DOWNWARD_WAYS,
  FIRST_KING_WAY,
  LAST_KING_WAY,
  LEFT,
  opposite,
  RIGHT,
  step,
  UPWARD_WAYS,
} from "../board/geometry";
import { Move } from "../board/move";
import { sight } from "../board/sight";
import { State } from "../board/state";
import { Side } from "../contract";
import { Breach } from "../refusals";
import {
  CROWN_IN_CAPTURE,
  FLYING_KINGS,
  HALT_BEHIND_KING,
  HIGHEST_VALUE,
  KING_BREAKS_TIES,
  KING_CAPTURES_FIRST,
  LAND_ADJACENT,
  LINE_MOVES,
  MEN_CAPTURE_BACKWARD,
  MEN_SPARE_KINGS,
  MOST_KINGS,
  MOST_PIECES,
  NO_TURNING_BACK,
  ORTHOGONAL_CAPTURES,
  REMOVE_AT_ONCE,
  STRAIGHT_MOVES,
} from "../rules";
import { kingTakeOffs } from "./jumps";
import { rankOf } from "./precedence";
import { waypoint, waypointCount } from "./tracer";

const NO_DIRECTION: Direction = -1;
/** What a move breaks whose ends are on no line that a piece moves along. */
export const NOT_IN_LINE: Breach = DARK_ONLY
  ? Breach.MoveDiagonally
  : STRAIGHT_MOVES
    ? Breach.MoveStraight
    : Breach.MoveInLine;

function onward(squares: Bitboard, direction: Direction): Bitboard {
  return step(squares, direction) & BOARD;
}

/** The squares from one to another along a direction, without the first; none if it misses. */
function line(from: Bitboard, to: Bitboard, direction: Direction): Bitboard {
  let squares: Bitboard = 0;
  for (let at = onward(from, direction); at; at = onward(at, direction)) {
    squares |= at;
    if (at == to) return squares;
  }
  return 0;
}

function directionBetween(from: Bitboard, to: Bitboard): Direction {
  let direction = ORTHOGONAL_CAPTURES || !DARK_ONLY ? DOWN : DOWN_LEFT;
  while (direction != NO_DIRECTION && !line(from, to, direction)) direction--;
  return direction;
}

function plainBreach(isKing: bool, direction: Direction, backward: bool, slides: bool): Breach {
  if (direction < FIRST_KING_WAY || direction > LAST_KING_WAY) return NOT_IN_LINE;
  if (isKing) return slides && !FLYING_KINGS ? Breach.KingStepsOnce : Breach.None;
  if (backward) return STRAIGHT_MOVES ? Breach.MenNeverRetreat : Breach.MenMoveForward;
  if (LINE_MOVES && (direction == LEFT || direction == RIGHT)) return Breach.MenMoveForward;
  return slides ? Breach.MenStepOnce : Breach.None;
}

/** Whether a king's capture must end with the jump over `victim`, wherever it lands. */
function isLastJump(victim: Bitboard, way: Direction, prey: Bitboard, free: Bitboard): bool {
  const landings = sight(firstSquare(victim), way, free) & free;
  return !(landings & kingTakeOffs(prey, free));
}

/**
 * Follows a piece by the waypoints to `to`, to the first leg that it cannot make. If every jump is
 * sound, and the whole is neither a route nor the start of one, a landing is at fault.
 */
export function breachOnTheWay(state: State, piece: Bitboard, to: Bitboard): Breach {
  const isNear = state.side == Side.Near;
  const farRow = isNear ? TOP_ROW : BOTTOM_ROW;
  const legs = waypointCount() + 1;
  let isKing = (piece & state.kings) != 0;
  let at = piece;
  let captured: Bitboard = 0;
  let direction = NO_DIRECTION;
  let victims: Bitboard = 0;

  for (let leg = 1; leg <= legs; leg++) {
    const landing = leg < legs ? waypoint(leg) : to;
    const own = state.own ^ piece;
    const enemy = REMOVE_AT_ONCE ? state.enemy & ~captured : state.enemy;
    if (landing & (own | enemy)) return Breach.LandOnEmpty;

    const cameFrom = opposite(direction);
    direction = directionBetween(at, landing);
    const isStraight = direction != NO_DIRECTION;
    const passed = isStraight ? line(at, landing, direction) ^ landing : 0;
    const backward = isStraight && (((isNear ? DOWNWARD_WAYS : UPWARD_WAYS) >> direction) & 1) != 0;
    victims = passed & enemy;
    const triesLine = LINE_MOVES && legs == 1 && !isKing && !victims;
    if (passed & own && triesLine) {
      const breach = plainBreach(false, direction, backward, false);
      return breach == Breach.None ? Breach.LineUnbroken : breach;
    }
    if (passed & own) return Breach.OwnPiecesBlock;
    if (!victims) {
      return legs > 1 ? Breach.KeepJumping : plainBreach(isKing, direction, backward, passed != 0);
    }

    if (!((CAPTURE_DIRECTIONS >> direction) & 1)) return Breach.CaptureStraight;
    if (NO_TURNING_BACK && direction == cameFrom) return Breach.NoTurningBack;
    if (victims & captured) return Breach.JumpOnce;
    if (!isKing && backward && !MEN_CAPTURE_BACKWARD) {
      return DARK_ONLY && at & farRow ? Breach.CrowningEndsMove : Breach.MenCaptureForward;
    }
    if (!isKing && MEN_SPARE_KINGS && victims & state.kings) return Breach.MenSpareKings;
    if (victims & onward(victims, direction)) return Breach.JumpOneAtATime;
    // One leg may stand for several jumps along a line.
    const hops = count(passed) == 2 * count(victims) - 1;
    if (!hops && !(isKing && FLYING_KINGS)) return Breach.JumpAdjacent;

    captured |= victims;
    at = landing;
    if (CROWN_IN_CAPTURE && at & farRow) isKing = true;
  }

  if (LAND_ADJACENT) return Breach.LandDirectlyBehind;
  if (HALT_BEHIND_KING) {
    const free = state.empty | piece;
    const last = sight(firstSquare(to), opposite(direction), free) & victims;
    if (isLastJump(last, direction, state.enemy & ~captured, free)) return Breach.HaltBehindKing;
  }
  return Breach.LandToContinue;
}

/** The first test of precedence by which `legal` beats this piece's capture of `victims`. */
export function breachOfPrecedence(
  kings: Bitboard,
  piece: Bitboard,
  victims: Bitboard,
  legal: Move,
): Breach {
  const most = legal.captured;
  const yieldsToKing = (kings & bit(legal.from)) != 0 && !(kings & piece);
  if (KING_CAPTURES_FIRST && yieldsToKing) return Breach.KingCapturesFirst;
  if (MOST_PIECES && count(victims) < count(most)) return Breach.TakeMost;
  if (HIGHEST_VALUE && rankOf(false, victims, kings, 0) < rankOf(false, most, kings, 0)) {
    return Breach.TakeHighestValue;
  }
  if (KING_BREAKS_TIES && yieldsToKing) {
    return MOST_PIECES || HIGHEST_VALUE ? Breach.KingBreaksTies : Breach.KingCapturesFirst;
  }
  if (MOST_KINGS && count(victims & kings) < count(most & kings)) return Breach.TakeMostKings;
  return Breach.TakeKingsEarliest;
}
