// All that the page asks of the engine, one task at a time. An aborted search still resolves, so
// each result is checked for staleness.

import {
  createEngine,
  type Engine,
  type Move,
  type SearchOptions,
  type SearchResult,
} from "dama-engine";
import type { Evaluation, Node } from "./game/tree.js";
import { other } from "./game/words.js";

const FULL_STRENGTH_MS = 1500;
const ANALYSIS_MS = 4000;
/** For each point of the graph. */
const GLANCE_NODES = 100_000;
/** The lead, in hundredths of a man, that fills 73% of the bar. */
const BAR_SCALE = 130;

export type Task = (signal: AbortSignal) => Promise<void>;

function evaluationOf({ game }: Node, result: SearchResult): Evaluation {
  const { score, winIn, proven, depth, nps, pv } = result;
  const lead = game.turn === "white" ? score : -score;
  const results = { win: game.turn, loss: other(game.turn), draw: "draw" } as const;
  return {
    score: lead,
    share: 1 / (1 + Math.exp(-lead / BAR_SCALE)),
    proven: proven && results[proven],
    winIn,
    depth,
    nps,
    pv,
  };
}

export class Thinker {
  #engine: Promise<Engine> | undefined;
  #running = new AbortController();
  #purpose: unknown[] = [];

  constructor(
    private readonly onEvaluation: () => void,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** A failure to start is forgotten, since the network may come back. */
  engine(): Promise<Engine> {
    return (this.#engine ??= createEngine().catch((error: unknown) => {
      this.#engine = undefined;
      throw error;
    }));
  }

  /** Drops the running task for this one, unless they have the same purpose. Returns if it did. */
  switchTo(purpose: unknown[], task?: Task): boolean {
    const isSame = purpose.length && purpose.every((part, at) => part === this.#purpose[at]);
    if (isSame) return false;
    this.#purpose = purpose;
    this.#running.abort();
    const { signal } = (this.#running = new AbortController());
    task?.(signal).catch((error: unknown) => {
      if (!signal.aborted) this.onFailure(error);
    });
    return true;
  }

  async #search(node: Node, options: SearchOptions, signal: AbortSignal): Promise<SearchResult> {
    const result = await (await this.engine()).search(node.game, { ...options, signal });
    signal.throwIfAborted();
    return result;
  }

  async reply(node: Node, level: number, signal: AbortSignal): Promise<Move | null> {
    const timeMs = node.game.moves().length > 1 ? FULL_STRENGTH_MS : 0;
    return (await this.#search(node, level ? { level } : { timeMs }, signal)).move;
  }

  /** A position keeps its deepest evaluation. */
  async evaluate(node: Node, limit: SearchOptions, signal: AbortSignal): Promise<void> {
    const keep = (result: SearchResult): void => {
      if (result.depth < (node.evaluation?.depth ?? 0) && !result.proven) return;
      node.evaluation = evaluationOf(node, result);
      this.onEvaluation();
    };
    const onInfo = (result: SearchResult): void => {
      // The first depths pass in an instant, and would only make the bar shake.
      if (result.nodes > GLANCE_NODES && !signal.aborted) keep(result);
    };
    keep(await this.#search(node, { ...limit, onInfo }, signal));
  }

  async glance(nodes: Node[], signal: AbortSignal): Promise<void> {
    for (const node of nodes) {
      if (!node.evaluation) await this.evaluate(node, { nodes: GLANCE_NODES }, signal);
    }
  }

  /** The position first, then the rest of the graph, and then the position in depth. */
  async analyse(node: Node, line: Node[], signal: AbortSignal): Promise<void> {
    await this.glance([node, ...line], signal);
    if (!node.isAnalysed) await this.evaluate(node, { timeMs: ANALYSIS_MS }, signal);
    node.isAnalysed = true;
    this.onEvaluation();
  }
}
