import { type Cell, numbers, rowsToCrown, turnsBack } from "./board.js";
import { isKingAt, type Move, pieceAt, type Position } from "./position.js";
import type { Rules } from "./rules.js";

/**
 * Where a moving piece stands, part of the way through a move or at its end. Routes that reach one
 * square with the same victims share a stage: a Frisian king can have millions of routes.
 */
export interface Stage {
  at: Cell;
  hops: Hop[];
  /** Set where the move ends, which is where there are no hops. */
  move: Move | null;
}

export interface Hop {
  victim: Cell | null;
  /** The hop passes over empty squares behind its victim. */
  overshoots: boolean;
  stage: Stage;
}

/** What stays the same all through the captures of one piece. */
interface Hunt {
  rules: Rules;
  position: Position;
  from: Cell;
  stages?: Map<string, Stage>;
}

interface Jump {
  victim: Cell;
  /** Nearest first. */
  landings: Cell[];
}

/** Every capture by the piece on `from`, before precedence. Null if it has none. */
export function capturesFrom(rules: Rules, position: Position, from: Cell): Stage | null {
  const hunt = { rules, position, from };
  const king = isKingAt(position, from);
  const jumps = jumpsFrom(hunt, from, king, []);
  if (jumps.length === 0) return null;
  return { at: from, hops: jumps.flatMap((jump) => land(hunt, jump, king, [])), move: null };
}

function land(hunt: Hunt, { victim, landings }: Jump, king: boolean, earlier: Cell[]): Hop[] {
  const victims = [...earlier, victim];
  const hops = landings.map((landing, index) => ({
    victim,
    overshoots: index > 0,
    stage: reach(hunt, landing, king, victims),
  }));
  const goingOn = hops.filter((hop) => hop.stage.move === null);
  if (goingOn.length > 0) return goingOn;
  const halts = hunt.rules.haltsBehindFinalKing && isKingAt(hunt.position, victim);
  return halts ? hops.slice(0, 1) : hops;
}

function reach(hunt: Hunt, at: Cell, wasKing: boolean, victims: Cell[]): Stage {
  const { rules, position, from } = hunt;
  const onFarRow = rowsToCrown(rules.board, position.turn, at) === 0;
  const king = wasKing || (onFarRow && rules.farRow === "goes on as a king");
  const kingsTaken = victims.map((victim) => isKingAt(position, victim));

  const victimSet = String.fromCharCode(...numbers(victims).sort((a, b) => a - b));
  const cameOver = rules.mayTurnBack ? "" : victims.at(-1)?.number;
  const order = rules.precedence.includes("kings met earliest") ? kingsTaken : "";
  const key = `${at.number} ${king} ${cameOver} ${order} ${victimSet}`;
  const known = hunt.stages?.get(key);
  if (known) return known;

  const stops = !king && onFarRow && rules.farRow === "stops";
  const jumps = stops ? [] : jumpsFrom(hunt, at, king, victims);
  const stage: Stage = { at, hops: [], move: null };
  for (const jump of jumps) stage.hops.push(...land(hunt, jump, king, victims));
  if (jumps.length === 0) {
    const byKing = isKingAt(position, from);
    const crowns = !byKing && (king || onFarRow);
    stage.move = { from, to: at, victims, byKing, crowns, takesKing: kingsTaken.includes(true) };
  }
  (hunt.stages ??= new Map()).set(key, stage);
  return stage;
}

function isOpen(hunt: Hunt, victims: readonly Cell[], cell: Cell | undefined): cell is Cell {
  if (!cell) return false;
  if (!pieceAt(hunt.position, cell) || cell === hunt.from) return true;
  return hunt.rules.victimsLeaveAtOnce && victims.includes(cell);
}

/** The single jumps open to the piece, which has taken `victims` and now stands on `at`. */
function jumpsFrom(hunt: Hunt, at: Cell, king: boolean, victims: readonly Cell[]): Jump[] {
  const { rules, position } = hunt;
  const { board } = rules;
  const { turn } = position;
  const flies = king && rules.flyingKings;
  const previous = victims.at(-1);

  const jumps: Jump[] = [];
  for (const ray of at[rules.capturesAlong]) {
    let distance = 0;
    while (flies && isOpen(hunt, victims, ray[distance])) distance++;

    const victim = ray[distance];
    const piece = victim && pieceAt(position, victim);
    if (!piece || piece.color === turn || victims.includes(victim)) continue;
    if (previous && !rules.mayTurnBack && turnsBack(previous, at, victim)) continue;
    if (!king) {
      const backward = rowsToCrown(board, turn, victim) > rowsToCrown(board, turn, at);
      if (backward && !rules.menCaptureBackward) continue;
      if (piece.king && !rules.menCaptureKings) continue;
    }

    const landings: Cell[] = [];
    for (let cell = ray[++distance]; isOpen(hunt, victims, cell); cell = ray[++distance]) {
      landings.push(cell);
      if (!flies || rules.kingLanding === "adjacent") break;
    }
    if (landings.length > 0) jumps.push({ victim, landings });
  }
  return jumps;
}
