import { type Cell, rowsToCrown } from "./board.js";
import { capturesFrom, type Hop, type Stage } from "./captures.js";
import { isKingAt, type Move, pieceAt, type Position } from "./position.js";
import { takingPrecedence } from "./precedence.js";
import type { Rules } from "./rules.js";

export interface Choices {
  /** One for each start, end and set of victims. */
  moves: Move[];
  /** A stage for each piece that can move. Every way on from it is a legal route. */
  starts: Stage[];
}

/** `resting` is a king that may capture but not make a plain move. */
export function choicesIn(rules: Rules, position: Position, resting: Cell | null = null): Choices {
  const own = rules.board.cells.filter((cell) => pieceAt(position, cell)?.color === position.turn);
  const { moves, starts } = legalCaptures(rules, position, own);
  if (moves.length > 0 && !rules.captureIsOptional) return { moves, starts };

  for (const from of own) {
    if (from === resting) continue;
    const hops: Hop[] = [];
    for (const move of plainMovesFrom(rules, position, from)) {
      moves.push(move);
      hops.push({ victim: null, overshoots: false, stage: { at: move.to, hops: [], move } });
    }
    const capturing = starts.find((start) => start.at === from);
    if (capturing) capturing.hops.push(...hops);
    else if (hops.length > 0) starts.push({ at: from, hops, move: null });
  }
  return { moves, starts };
}

/** What tells one move from another. */
export function moveKey(from: number, to: number, victims: readonly number[]): string {
  const ends = `${from}-${to}`;
  return victims.length === 0 ? ends : `${ends} taking ${victims.toSorted((a, b) => a - b)}`;
}

export function keyOf({ from, to, victims }: Move): string {
  return moveKey(
    from.number,
    to.number,
    victims.map((victim) => victim.number),
  );
}

function plainMovesFrom(rules: Rules, position: Position, from: Cell): Move[] {
  const byKing = isKingAt(position, from);
  const rowsBefore = rowsToCrown(rules.board, position.turn, from);
  const moves: Move[] = [];
  for (const ray of from[rules.movesAlong]) {
    for (const to of ray) {
      const rowsLeft = rowsToCrown(rules.board, position.turn, to);
      const sideways = rowsLeft === rowsBefore;
      if (!byKing && (rowsLeft > rowsBefore || (sideways && !rules.menStepSideways))) break;
      const piece = pieceAt(position, to);
      // When a line advances, it is as if its rear man went to the square beyond its head.
      if (rules.linesAdvance && !byKing && piece?.color === position.turn && !piece.king) continue;
      if (piece) break;
      const crowns = !byKing && rowsLeft === 0;
      moves.push({ from, to, victims: [], byKing, crowns, takesKing: false });
      if (!byKing || !rules.flyingKings) break;
    }
  }
  return moves;
}

function leadsTo(moves: ReadonlySet<Move>, stage: Stage): boolean {
  return stage.move ? moves.has(stage.move) : stage.hops.length > 0;
}

function legalCaptures(rules: Rules, position: Position, own: readonly Cell[]): Choices {
  const starts: Stage[] = [];
  for (const from of own) {
    const start = capturesFrom(rules, position, from);
    if (start) starts.push(start);
  }
  if (starts.length === 0) return { moves: [], starts };

  // A set also visits what is added on the way, so this lists the stages by their victim count.
  const stages = new Set(starts);
  const captures: Move[] = [];
  for (const stage of stages) {
    if (stage.move) captures.push(stage.move);
    for (const hop of stage.hops) stages.add(hop.stage);
  }

  const legal = new Set(takingPrecedence(rules, position, captures));
  for (const stage of [...stages].reverse()) {
    stage.hops = stage.hops.filter((hop) => leadsTo(legal, hop.stage));
  }

  const merged = new Map([...legal].map((move) => [keyOf(move), move]));
  return { moves: [...merged.values()], starts: starts.filter((start) => leadsTo(legal, start)) };
}
