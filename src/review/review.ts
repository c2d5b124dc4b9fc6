// `reviewGame`: searches each position of a game, and judges the move that was played there.

import { defined } from "../checks.js";
import type { Engine, Line, SearchOptions } from "../engine/types.js";
import { DamaError } from "../errors.js";
import { createGame, type Game } from "../game/game.js";
import type { Color, Move, Setup } from "../types.js";
import { accuracyOf, isPuzzle, verdictOf } from "./judge.js";
import { checkEngine, checkReviewOptions } from "./options.js";
import type { Review, ReviewedMove, ReviewOptions } from "./types.js";

/** Searches the position under review with half of its time and nodes, and gives the lines. */
type Search = (options: Pick<SearchOptions, "multiPv" | "rootMoves">) => Promise<Line[]>;

const firstMoveOf = (line: Line): string => (line.pv[0] as Move).notation;

const copyOf = (line: Line): Line => JSON.parse(JSON.stringify(line)) as Line;

/**
 * The best lines, in order, with the move's own among them. They come from
 * one search, and so from one depth, which makes their scores comparable.
 */
async function linesWith(move: string, search: Search): Promise<Line[]> {
  const first = await search({ multiPv: 2 });
  const leaders = first.map(firstMoveOf);
  // A puzzle is a claim about all the other moves, so they all get the second search.
  if (leaders.includes(move) && isPuzzle(first)) {
    const again = await search({ multiPv: 2 });
    if (again.map(firstMoveOf).includes(move)) return again;
  }
  if (leaders[0] === move && !isPuzzle(first)) return first;
  const rootMoves = [...new Set([...leaders, move])];
  return search({ rootMoves, multiPv: rootMoves.length });
}

async function reviewMove(game: Game, move: Move, search: Search): Promise<ReviewedMove> {
  const lines = await linesWith(move.notation, search);
  const [top] = lines;
  const played = lines.find((line) => firstMoveOf(line) === move.notation);
  if (!top || !played) {
    throw new DamaError("ENGINE_FAILED", `the search gave no line for ${move.notation}`);
  }
  const verdict = game.moves().length > 1 ? verdictOf(top, played) : "forced";
  const best = verdict === "best" ? played : top;
  return { move, color: game.turn, best: copyOf(best), played, verdict, puzzle: isPuzzle(lines) };
}

/** Judges every move of a game as it is now. The game is not changed, and may go on meanwhile. */
export async function reviewGame(
  engine: Engine,
  game: Game | Setup,
  options: ReviewOptions = {},
): Promise<Review> {
  checkEngine(engine, "the engine");
  const { timeMs, depth, nodes, signal, onMove } = checkReviewOptions(
    options,
    "the review options",
  );
  const live = game as Partial<Game> | null | undefined;
  const replay = await createGame(
    typeof live?.toJSON === "function" ? live.toJSON() : (game as Setup),
  );
  const history = replay.history();
  if (replay.toJSON().ended) replay.undo();
  while (replay.undo());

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
  for (const [ply, move] of history.entries()) {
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
