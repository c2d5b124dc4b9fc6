// All that the page asks of the engine as it plays. A signal ends each task when the
// position changes; an aborted search still resolves, so its result is checked for staleness.

import type { Engine, Move, SearchOptions, SearchResult } from "dama-engine";
import type { Match } from "./match.js";
import { showEvaluation, showGraph } from "./panel/evaluation.js";

const FULL_STRENGTH_MS = 1500;
const HINT_MS = 600;
const ANALYSIS_MS = 3000;
/** For each point of the graph. */
const GLANCE_NODES = 100_000;

export async function reply(
  engine: Engine,
  match: Match,
  level: number,
  signal: AbortSignal,
): Promise<Move | null> {
  const timeMs = match.shown.moves().length > 1 ? FULL_STRENGTH_MS : 0;
  const { move } = await engine.search(match.shown, {
    ...(level ? { level } : { timeMs }),
    signal,
  });
  signal.throwIfAborted();
  return move;
}

/** Evaluates one position of the game, for the graph and, if it is on the board, for the bar. */
async function evaluate(
  engine: Engine,
  match: Match,
  ply: number,
  limit: SearchOptions,
  signal: AbortSignal,
): Promise<Move | null> {
  const sign = match.turnAt(ply) === "white" ? 1 : -1;
  const show = (result: SearchResult): void => {
    const evaluation = { score: sign * result.score, winIn: result.winIn };
    match.evaluations[ply] = evaluation;
    if (ply === match.ply) showEvaluation(evaluation, result);
    showGraph(match);
  };
  const onInfo = (result: SearchResult): void => {
    // The first depths pass in an instant, and would only make the bar shake.
    if (result.nodes > GLANCE_NODES && !signal.aborted) show(result);
  };
  const result = await engine.search(match.setupAt(ply), { ...limit, onInfo, signal });
  signal.throwIfAborted();
  show(result);
  return result.move;
}

export function hint(engine: Engine, match: Match, signal: AbortSignal): Promise<Move | null> {
  return evaluate(engine, match, match.ply, { timeMs: HINT_MS }, signal);
}

export async function glance(
  engine: Engine,
  match: Match,
  signal: AbortSignal,
  ply = match.ply,
): Promise<void> {
  await evaluate(engine, match, ply, { nodes: GLANCE_NODES }, signal);
}

export async function fillGraph(engine: Engine, match: Match, signal: AbortSignal): Promise<void> {
  for (let ply = 0, { length } = match; ply <= length; ply++) {
    if (!match.evaluations[ply]) await glance(engine, match, signal, ply);
  }
}

export async function analyse(engine: Engine, match: Match, signal: AbortSignal): Promise<void> {
  await fillGraph(engine, match, signal);
  await evaluate(engine, match, match.ply, { timeMs: ANALYSIS_MS }, signal);
}
