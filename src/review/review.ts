// `reviewGame`: searches each position of a game, and judges the move that was played there.

import { copyOf } from "../checks.js";
import type { Engine, Line } from "../engine/types.js";
import type { Game } from "../game/game.js";
import type { Color, SetupInput } from "../types.js";
import { examine, type Findings, searchWith } from "./findings.js";
import { checkBlame, countSettled, inheritProof, playedLines } from "./hindsight.js";
import { accuracyOf, type Choice, choiceOf, isPuzzle, verdictOf } from "./judge.js";
import { notationOf } from "./lines.js";
import { checkEngine, checkReviewOptions, openGame } from "./options.js";
import type { Review, ReviewedMove, ReviewOptions } from "./types.js";

/** A position may be searched again until the review is this many plies past it. */
const RECENT_PLIES = 8;

function judge({ game, record, move, rival, solution }: Findings, played: Line): ReviewedMove {
  const [best, next] = rival && rival.score > played.score ? [rival, played] : [played, rival];
  const verdict = verdictOf(record, played, rival);
  const puzzle = notationOf(best) === solution && isPuzzle(record, [best, next]);
  return copyOf({ move, color: game.turn, best, played, verdict, puzzle });
}

/**
 * Judges every move of a game as it is now. The game is not changed, and may go on meanwhile. Other
 * calls can use the engine between the review's searches.
 *
 * Half of a position's limit goes to finding its two best moves, and if the player chose neither,
 * the rest to comparing the three. A possible puzzle gets a longer search. What a later search
 * finds is carried back into `played`, through any number of moves. Before a move is blamed on that
 * evidence, the other moves get twice the position's limit and two more plies.
 */
export async function reviewGame(
  engine: Engine,
  game: Game | SetupInput,
  options: ReviewOptions = {},
): Promise<Review> {
  checkEngine(engine, "the engine");
  const checked = checkReviewOptions(options, "the review options");
  const { signal, onMove } = checked;
  const search = searchWith(engine, checked);
  const whole = await openGame(game);

  const moves: ReviewedMove[] = [];
  const choices: Record<Color, Choice[]> = { white: [], black: [] };
  /** The moves that have been searched, and that a later one may yet change. */
  const open: Findings[] = [];
  const report = (count: number): void => {
    const lines = playedLines(open);
    for (const [at, findings] of open.splice(0, count).entries()) {
      const reviewed = judge(findings, lines[at] as Line);
      const { color, best, played } = reviewed;
      if (findings.rival) choices[color].push(choiceOf(findings.record, best, played));
      moves.push(reviewed);
      onMove?.(reviewed, moves.length - 1);
      signal?.throwIfAborted();
    }
  };

  const replay = whole.clone(0);
  for (const move of whole.history()) {
    const before = replay.clone();
    replay.play(move);
    const findings = await examine(before, move, !!replay.outcome(), search);
    const previous = open[open.length - 1];
    if (previous) inheritProof(findings, previous);
    open.push(findings);
    await checkBlame(open.slice(-RECENT_PLIES), search);
    report(countSettled(open.slice(0, -RECENT_PLIES)));
  }
  signal?.throwIfAborted();
  report(open.length);
  const accuracy = { white: accuracyOf(choices.white), black: accuracyOf(choices.black) };
  return { moves, accuracy };
}
