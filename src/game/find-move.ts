// Finds the legal move that a caller means, or says why there is none.

import { WaypointOrder, MAX_VICTIMS } from "../../assembly/contract.js";
import { Refusal } from "../../assembly/refusals.js";
import { type BrokenRule, RULE_WORDS, ruleOf } from "../breaches.js";
import { DamaError, type IllegalMoveReason, show } from "../errors.js";
import { readMoveText, readShortMove, unreadable, writeMoveText } from "../notation/move-text.js";
import type { Move, Square } from "../types.js";
import type { CoreMove } from "../wasm/referee.js";
import type { Position } from "./position.js";

const MOVES_IN_A_MESSAGE = 8;

function listed(moves: readonly Move[]): string {
  const shown = moves.slice(0, MOVES_IN_A_MESSAGE).map((move) => move.notation);
  const hidden = moves.length - shown.length;
  return shown.join(", ") + (hidden ? ` and ${hidden} more` : "");
}

/** `squares` run from the move's start, by its waypoints, to its end. */
export function refuse(
  position: Position,
  legal: readonly CoreMove[],
  squares: Square[],
): DamaError {
  const { numbering, referee, state, turn } = position;
  const onward = squares.map((square) => numbering.index(square));
  const [from, to] = [onward.shift() as number, onward.pop() as number];
  const start = numbering.name(numbering.square(from));
  const captures = legal.filter((move) => move.victims);
  const [refusal, breach] = referee.refusal(state, from, onward, to);
  const rule = ruleOf(breach);
  const words = rule ? RULE_WORDS[rule] : "";
  const error = (
    reason: IllegalMoveReason,
    why: string,
    required: CoreMove[] = [],
    rule?: BrokenRule,
  ): DamaError => {
    const moves = required.map((move) => position.describe(move, legal));
    const message = moves.length ? `${why}: ${listed(moves)}` : why;
    return new DamaError("ILLEGAL_MOVE", message, { reason, rule, moves });
  };
  const outranked = (): DamaError => error("capture-precedence", words, captures, rule);

  switch (refusal) {
    case Refusal.NoPiece:
      return error("no-piece", `there is no piece on ${start}`);
    case Refusal.WrongTurn:
      return error("wrong-turn", `${turn} is to move, and the piece on ${start} is not ${turn}'s`);
    case Refusal.MustCapture:
      return error(
        "must-capture",
        rule ? `${words}; legal here` : "a capture is compulsory",
        captures,
        rule,
      );
    case Refusal.CapturePrecedence:
      return outranked();
    case Refusal.UnfinishedCapture: {
      const whole = captures.filter(
        (move) =>
          move.from === from && position.routeBy(move, squares.slice(1), WaypointOrder.Among),
      );
      if (!whole.length) return outranked();
      return error("unfinished-capture", "a capture must be played to its end", whole);
    }
    case Refusal.KingLimit:
      return error("king-limit", `the king on ${start} has made three plain moves in a row`);
    case Refusal.NoSuchMove: {
      const written = writeMoveText(squares, false, numbering);
      return error("no-such-move", `${written} is not a legal move: ${words}`, [], rule);
    }
  }
}

function withEnds(position: Position, legal: readonly CoreMove[], ends: Square[]): CoreMove[] {
  const [from, to] = ends.map((square) => position.numbering.index(square));
  return legal.filter((move) => move.from === from && move.to === to);
}

/** Of the moves with the right ends, those that pass the squares between. */
export function passing(
  position: Position,
  moves: CoreMove[],
  squares: readonly Square[],
): CoreMove[] {
  if (squares.length === 2) return moves;
  const waypoints = squares.slice(1, -1);
  return moves.filter((move) => position.routeBy(move, waypoints, WaypointOrder.Among));
}

/** Whether the squares that a move passes are all of its route. That beats another's short form. */
export function isWholeRoute(move: CoreMove, squares: readonly Square[]): boolean {
  return Math.max(move.victims, 1) === squares.length - 1;
}

function ambiguous(
  position: Position,
  legal: readonly CoreMove[],
  fitting: CoreMove[],
  text: string,
): DamaError {
  const moves = fitting.map((each) => position.describe(each, legal));
  const message = `${show(text)} fits ${moves.length} moves: ${listed(moves)}`;
  return new DamaError("AMBIGUOUS_MOVE", message, { moves });
}

function findBySquares(
  position: Position,
  legal: readonly CoreMove[],
  squares: Square[],
  text = writeMoveText(squares, false, position.numbering),
): CoreMove {
  const ends = [...squares.slice(0, 1), ...squares.slice(-1)];
  const fitting = passing(position, withEnds(position, legal, ends), squares);
  const whole = fitting.find((move) => isWholeRoute(move, squares));
  const move = fitting.length > 1 ? whole : fitting[0];
  if (move) return move;
  throw fitting.length
    ? ambiguous(position, legal, fitting, text)
    : refuse(position, legal, squares);
}

function findTyped(position: Position, legal: readonly CoreMove[], text: string): CoreMove {
  const { numbering, turn } = position;
  const short = readShortMove(text, numbering);
  if (!short) return findBySquares(position, legal, readMoveText(text, numbering), text);

  const { file, to } = short;
  const starts = position
    .pieces()
    .filter(({ square, color }) => color === turn && numbering.name(square).startsWith(file))
    .map(({ square }) => square);
  const fitting = starts.flatMap((from) => withEnds(position, legal, [from, to]));
  if (fitting.length > 1) throw ambiguous(position, legal, fitting, text);
  if (fitting[0]) return fitting[0];
  const [nearest] = starts.sort((one, other) => Math.abs(one - to) - Math.abs(other - to));
  if (nearest) throw refuse(position, legal, [nearest, to]);
  const message = `${turn} has no piece on file ${file}`;
  throw new DamaError("ILLEGAL_MOVE", message, { reason: "no-piece", moves: [] });
}

function findGiven(position: Position, legal: readonly CoreMove[], given: object): CoreMove {
  const { numbering } = position;
  const ends = given as Partial<Record<keyof Move, unknown>>;
  const { captured } = ends;
  const [from, to] = [numbering.given(ends.from), numbering.given(ends.to)];
  if (!from || !to) {
    const squares = `squares of the ${numbering.variant} board`;
    throw unreadable(
      given,
      `from and to must be ${squares}, not ${show(ends.from)} and ${show(ends.to)}`,
    );
  }
  if (captured === undefined) return findBySquares(position, legal, [from, to]);
  const isList = Array.isArray(captured) && captured.length <= MAX_VICTIMS;
  if (!isList || !captured.every((square) => numbering.has(square))) {
    throw unreadable(given, "captured must be an array of squares");
  }

  const candidates = withEnds(position, legal, [from, to]);
  if (!candidates.length) throw refuse(position, legal, [from, to]);
  const described = candidates.map((move) => position.describe(move, legal));
  const at = described.findIndex(
    (move) =>
      move.captured.length === captured.length &&
      move.captured.every((square) => captured.includes(square)),
  );
  const move = candidates[at];
  if (move) return move;
  const way = `from ${numbering.name(from)} to ${numbering.name(to)}`;
  const victims = captured.map((square) => numbering.name(square)).join(", ") || "nothing";
  const rule = "take-what-is-jumped";
  const message = `no legal move ${way} captures ${victims}: ${RULE_WORDS[rule]}`;
  throw new DamaError("ILLEGAL_MOVE", message, { reason: "no-such-move", rule, moves: [] });
}

export function findMove(position: Position, legal: readonly CoreMove[], move: unknown): CoreMove {
  if (typeof move === "string") return findTyped(position, legal, move);
  if (typeof move === "object" && move !== null) return findGiven(position, legal, move);
  throw unreadable(move, "a move is a string, a Move or { from, to }");
}
