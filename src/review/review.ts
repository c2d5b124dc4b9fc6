// `reviewGame`: searches each position of a game, and judges the move that was played there.

import { defined } from "../checks.js";
import type { Engine, Line, SearchOptions } from "../engine/types.js";
import { DamaError } from "../errors.js";
import { createGame, type Game } from "../game/game.js";
import type { Color, Move, SetupInput } from "../types.js";
import { accuracyOf, isPuzzle, verdictOf } from "./judge.js";
import { checkEngine, checkReviewOptions } from "./options.js";
import type { Review, ReviewedMove, ReviewOptions } from "./types.js";

/** Searches the position under review with half of its time and nodes, and gives the lines. */
type Search = (options: Pick<SearchOptions, "multiPv" | "rootMoves">) => Promise<Line[]>;

const firstMoveOf = (line: Line): string => (line.pv[0] as Move).notation;

const copyOf = (line: Line): Line => JSON.parse(JSON.stringify(line)) as Line;

/**
 * Each search's lines, the latest search first. That one has the move's own line
 * among them, to the same depth as the best, which makes their scores comparable.
 */
async function searchesFor(move: string, search: Search): Promise<[Line[], ...Line[][]]> {
  const first = await search({ multiPv: 2 });
  // A puzzle is a claim about all the other moves, so all get a second look.
  const second = isPuzzle(first) ? await search({ multiPv: 2 }) : first;
  const leaders = second.map(firstMoveOf);
  if (leaders[0] === move) return [second, first];
  const rootMoves = [...new Set([...leaders, move])];
  return [await search({ rootMoves, multiPv: rootMoves.length }), second, first];
}

async function reviewMove(game: Game, move: Move, search: Search): Promise<ReviewedMove> {
  const searches = await searchesFor(move.notation, search);
  const top = searches[0][0];
  const played = searches[0].find((line) => firstMoveOf(line) === move.notation);
  if (!top || !played) {
    throw new DamaError("ENGINE_FAILED", `the search gave no line for ${move.notation}`);
  }
  const verdict = game.moves().length > 1 ? verdictOf(top, played) : "forced";
  const best = copyOf(verdict === "best" ? played : top);
  const puzzle = searches.every(
    (lines) => isPuzzle(lines) && firstMoveOf(lines[0] as Line) === firstMoveOf(best),
  );
  return { move, color: game.turn, best, played, verdict, puzzle };
}

/** Judges every move of a game as it is now. The game is not changed, and may go on meanwhile. */
export async function reviewGame(
  engine: Engine,
  game: Game | SetupInput,
  options: ReviewOptions = {},
): Promise<Review> {
  checkEngine(engine, "the engine");
  const { timeMs, depth, nodes, signal, onMove } = checkReviewOptions(
    options,
    "the review options",
  );
  const live = game as Partial<Game> | null | undefined;
  const whole = await createGame(
    typeof live?.toJSON === "function" ? live.toJSON() : (game as SetupInput),
  );
  const replay = whole.clone(0);

  const limits = defined({
    timeMs: timeMs && timeMs / 2,
    nodes: nodes && Math.ceil(nodes / 2),
    depth,
    signal,
  });
  const stopIfAborted = (): void => {
    if (signal?.aborted) throw signal.reason;
  };
  const search: Search = async (which) => {
    stopIfAborted();
    const { lines } = await engine.search(replay, { ...limits, ...which });
    stopIfAborted();
    return lines;
  };

  const moves: ReviewedMove[] = [];
  for (const [ply, move] of whole.history().entries()) {
    const reviewed = await reviewMove(replay, move, search);
    moves.push(reviewed);
    onMove?.(reviewed, ply);
    replay.play(move);
  }
  stopIfAborted();
  const accuracy = (side: Color): number | null =>
    accuracyOf(moves.filter(({ color }) => color === side));
  return { moves, accuracy: { white: accuracy("white"), black: accuracy("black") } };
}
