// The searches of one position under review.

import { defined } from "../checks.js";
import type { Engine, Line, SearchOptions } from "../engine/types.js";
import { MAX_EVALUATION } from "../engine/wdl.js";
import { DamaError } from "../errors.js";
import { type Game, snapshot } from "../game/game.js";
import type { GameRecord } from "../game/record.js";
import type { Move } from "../types.js";
import { expectedPoints, isPuzzle } from "./judge.js";
import { movesBut, notationOf } from "./lines.js";
import { limitsOf } from "./options.js";
import type { ReviewOptions } from "./types.js";

/** A search's share of the time and nodes for a position, and the plies that it adds to the depth. */
const USUAL = { share: 0.5, plies: 0 };
const WHOLE = { share: 1, plies: 0 };
const LONG = { share: 2, plies: 2 };

/** Two searches of a move that are nearer than both of these differ only by chance. */
const NOISE = { points: 0.05, score: 100 };

export type LineSearch = (
  game: Game,
  which: Pick<SearchOptions, "multiPv" | "rootMoves">,
  effort?: typeof USUAL,
) => Promise<Line[]>;

/** What a position's own searches found. */
export interface Findings {
  game: Game;
  record: GameRecord;
  move: Move;
  played: Line;
  /** The best of the other moves, if there are any. */
  rival: Line | undefined;
  /** Whether `rival` is from a long search. */
  isChecked: boolean;
  /** The only move that won, in every search. */
  solution: string | undefined;
  /** Whether the game was over or could be claimed after the move, whatever the players did then. */
  endsGame: boolean;
}

export function searchWith(engine: Engine, options: ReviewOptions): LineSearch {
  const { timeMs, depth, nodes, fresh } = limitsOf(options);
  const { signal } = options;
  return async (game, which, { share, plies } = USUAL) => {
    const limits = defined({
      timeMs: timeMs && timeMs * share,
      nodes: nodes && Math.ceil(nodes * share),
      depth: depth && depth + plies,
      fresh,
      signal,
    });
    signal?.throwIfAborted();
    const { lines } = await engine.search(game, { ...limits, ...which });
    signal?.throwIfAborted();
    return lines;
  };
}

const isEvaluation = ({ score }: Line): boolean => Math.abs(score) <= MAX_EVALUATION;

/** For two lines from one position. */
export function disagree(record: GameRecord, one: Line, other: Line): boolean {
  if (one.proven !== other.proven || isEvaluation(one) !== isEvaluation(other)) return true;
  const points = expectedPoints(record, one) - expectedPoints(record, other);
  const score = isEvaluation(one) ? one.score - other.score : 0;
  return Math.abs(points) >= NOISE.points || Math.abs(score) >= NOISE.score;
}

/** Gives all the moves that were not played a long search. */
export async function checkRival(findings: Findings, search: LineSearch): Promise<void> {
  const { game, move } = findings;
  [findings.rival] = await search(game, { rootMoves: movesBut(game, move), multiPv: 1 }, LONG);
  findings.isChecked = true;
}

/** `game` is kept, so it must not change. */
export async function examine(
  game: Game,
  move: Move,
  endsGame: boolean,
  search: LineSearch,
): Promise<Findings> {
  const record = await snapshot(game)();
  const isPlayed = (line: Line): boolean => notationOf(line) === move.notation;
  const first = await search(game, { multiPv: 2 });
  // A puzzle is a claim about all the other moves, so all get a second look.
  const wide =
    isPuzzle(record, first) && !first.every(({ proven }) => proven)
      ? await search(game, { multiPv: 2 }, WHOLE)
      : first;
  const leaders = wide.map(notationOf);
  const rootMoves = [...new Set([...leaders, move.notation])];
  // The move's own line is searched to the same depth as the best, which makes their scores comparable.
  const lines = wide.some(isPlayed)
    ? wide
    : await search(game, { rootMoves, multiPv: rootMoves.length });

  const played = lines.find(isPlayed);
  if (!played) throw new DamaError("ENGINE_FAILED", `the search gave no line for ${move.notation}`);
  const rival = lines.find((line) => !isPlayed(line));
  const isSolved = [first, wide, lines].every(
    (each) => isPuzzle(record, each) && notationOf(each[0] as Line) === leaders[0],
  );
  const solution = isSolved ? leaders[0] : undefined;
  const findings = { game, record, move, played, rival, isChecked: false, solution, endsGame };
  // Where both leaders turn out worse than they looked, a move that was left out may be the best.
  const hoped = wide.find((line) => !isPlayed(line));
  if (rival && hoped && rival.score < hoped.score && disagree(record, rival, hoped))
    await checkRival(findings, search);
  return findings;
}
