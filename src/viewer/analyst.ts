// All that `<dama-analysis>` asks of an engine. An aborted search still resolves, so each result is
// checked for staleness.

import type { Engine, Line, SearchOptions, SearchResult } from "../engine/types.js";
import type { ReviewedMove } from "../review/types.js";
import { treeOf } from "../study/study.js";
import { endOf, mainNodes, type Node, type Tree } from "../study/tree.js";
import type { Study } from "../study/types.js";
import type { Color } from "../types.js";

/** After this, the best move seldom changes. */
const FIRST_LOOK_MS = 600;
const ANALYSIS_MS = 4000;
/** For each point of the graph. */
const GLANCE_NODES = 100_000;
/** For each position. */
const REVIEW_NODES = 300_000;

/** A line whose score is White's. One from a review has no depth. */
export type Finding = Line & Partial<Pick<SearchResult, "depth" | "nps" | "timeMs">>;

const forWhite = (turn: Color, line: Line): Finding => ({
  ...line,
  score: turn === "white" ? line.score : -line.score,
});

export class Analyst {
  readonly findings = new WeakMap<Node, Finding>();
  /** The position that is searched until that is stopped. */
  endless: Node | undefined;
  review: { controller: AbortController; toGo: number } | undefined;
  /** How long each position's longest finished search was given. */
  readonly #givenMs = new WeakMap<Node, number>();
  #engine: Promise<Engine> | undefined;
  #search = new AbortController();
  #purpose: unknown[] = [];

  constructor(
    private readonly onNews: () => void,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  #hasHad(node: Node, ms: number): boolean {
    return (this.#givenMs.get(node) ?? 0) >= ms;
  }

  isSteady(node: Node): boolean {
    return (
      this.#hasHad(node, FIRST_LOOK_MS) || (this.findings.get(node)?.timeMs ?? 0) >= FIRST_LOOK_MS
    );
  }

  isSearching(node: Node): boolean {
    return node === this.#purpose[0] && (node === this.endless || !this.#hasHad(node, ANALYSIS_MS));
  }

  /** Ends all work, and frees the engine. */
  stop(): void {
    this.review?.controller.abort();
    this.follow(undefined);
    this.#engine?.then((engine) => engine.dispose()).catch(() => undefined);
    this.#engine = undefined;
  }

  async #run(signal: AbortSignal, task: (engine: Engine) => Promise<void>): Promise<void> {
    try {
      this.#engine ??= import("../engine/browser.js").then((module) => module.createEngine());
      await task(await this.#engine);
    } catch (error) {
      if (!signal.aborted) this.onFailure(error);
    }
  }

  /** Searches the cursor's position, unless it is doing so. With no tree, or during a review, it rests. */
  follow(given: Tree | undefined): void {
    const tree = this.review ? undefined : given;
    if (this.endless !== tree?.cursor) this.endless = undefined;
    const purpose = [tree?.cursor, tree && endOf(tree), this.endless];
    if (purpose.every((part, at) => part === this.#purpose[at])) return;
    this.#purpose = purpose;
    this.#search.abort();
    const { signal } = (this.#search = new AbortController());
    if (tree)
      void this.#run(signal, this.#analyse.bind(this, tree.cursor, mainNodes(tree), signal));
  }

  toggleEndless(node: Node): void {
    this.endless = this.endless ? undefined : node;
    if (!this.endless) this.#givenMs.set(node, Infinity);
  }

  /** A position keeps its deepest line. */
  async #look(
    engine: Engine,
    node: Node,
    limit: SearchOptions,
    signal: AbortSignal,
  ): Promise<void> {
    const keep = (result: SearchResult): void => {
      const isShallower = result.depth < (this.findings.get(node)?.depth ?? 0);
      if (!isShallower || result.proven) this.findings.set(node, forWhite(node.game.turn, result));
      this.onNews();
    };
    const onInfo = (result: SearchResult): void => {
      // The first depths pass in an instant, and would only flicker.
      if (result.nodes > GLANCE_NODES && !signal.aborted) keep(result);
    };
    const result = await engine.search(node.game, { ...limit, onInfo, signal });
    signal.throwIfAborted();
    if (limit.timeMs) this.#givenMs.set(node, limit.timeMs);
    keep(result);
  }

  /** The position first, then the rest of the graph, and then the position in depth. */
  async #analyse(node: Node, line: Node[], signal: AbortSignal, engine: Engine): Promise<void> {
    const look = (at: Node, limit: SearchOptions): Promise<void> =>
      this.#look(engine, at, limit, signal);
    if (this.endless) {
      await look(node, { timeMs: Infinity });
      this.endless = undefined;
      this.onNews();
      return;
    }
    if (!this.isSteady(node)) await look(node, { timeMs: FIRST_LOOK_MS });
    for (const each of line)
      if (!this.findings.has(each)) await look(each, { nodes: GLANCE_NODES });
    if (!this.#hasHad(node, ANALYSIS_MS)) await look(node, { timeMs: ANALYSIS_MS });
  }

  /** A review's lines score the positions on both sides of a move, so the graph is whole when it ends. */
  #learn({ color, best, played }: ReviewedMove, [before, after]: Node[]): void {
    if (before && !this.findings.get(before)?.depth)
      this.findings.set(before, forWhite(color, best));
    const reply = { ...played, winIn: null, pv: played.pv.slice(1) };
    if (after && !this.findings.has(after)) this.findings.set(after, forWhite(color, reply));
  }

  /** `onJudged` is called after each change to the study. */
  async startReview(study: Study, onJudged: () => void): Promise<void> {
    const [game, nodes] = [study.mainLine, mainNodes(treeOf(study))];
    const review = (this.review = { controller: new AbortController(), toGo: nodes.length - 1 });
    const { signal } = review.controller;
    const moves: ReviewedMove[] = [];
    const onMove = (move: ReviewedMove, ply: number): void => {
      review.toGo--;
      moves.push(move);
      this.#learn(move, nodes.slice(ply, ply + 2));
      study.judge({ moves });
      onJudged();
    };
    this.follow(undefined);
    await this.#run(signal, async (engine) => {
      const { reviewGame } = await import("../review/review.js");
      study.judge(await reviewGame(engine, game, { nodes: REVIEW_NODES, signal, onMove }));
      onJudged();
    });
    this.review = undefined;
    this.onNews();
  }
}
