// `<dama-analysis>`: a study's forecast, graph and best line, and its review. Only it loads an engine.

import { html } from "../board/dom.js";
import { otherColor, VARIANTS } from "../notation/squares.js";
import { treeOf } from "../study/study.js";
import { endOf, lineTo, mainNodes, type Node, pathTo, type Tree } from "../study/tree.js";
import type { Study } from "../study/types.js";
import { Analyst } from "./analyst.js";
import { define, StudyElement } from "./base.js";
import { numberOf, part, prose, write } from "./dom.js";
import { Graph, shareOf } from "./graph.js";
import { ANALYSIS_STYLE } from "./style.js";
import type { Evaluation } from "./types.js";
import { forecastOf, say } from "./words.js";

const FAULTS = { inaccuracy: "inaccuracies", mistake: "mistakes", blunder: "blunders" } as const;

/** By the rules, by the players, or at the last move of a game that has a result. */
function isOver(study: Study): boolean {
  const tree = treeOf(study);
  if (study.game.outcome()?.final) return true;
  const isLastMove = !!tree.cursor.move && tree.cursor === endOf(tree);
  return isLastMove && /[\d½]/.test(study.toJSON().tags?.Result ?? "");
}

class AnalysisElement extends StudyElement {
  static override observedAttributes = ["paused"];
  declare paused: boolean;

  readonly #analyst = new Analyst(this.redraw, (error) => {
    this.fail("engine", error, () => {
      this.#analyst.stop();
    });
  });
  readonly #label = part("span", "label");
  readonly #score = prose("score", "");
  readonly #lineLabel = html("span", "");
  readonly #effort = part("span", "effort");
  readonly #line = Object.assign(part("div", "best-line"), { dir: "ltr" });
  readonly #deeper = part("button", "deeper");
  readonly #review = part("button", "review");
  readonly #accuracy = html("div", "accuracy", { role: "status" });
  readonly #graph = new Graph((share) => {
    const nodes = this.study ? mainNodes(treeOf(this.study)) : [];
    const node = nodes[Math.round(share * (nodes.length - 1))];
    if (node) this.stepTo(pathTo(node));
  });
  #analysed: Study | null = null;
  #evaluation: Evaluation | null = null;

  constructor() {
    super(ANALYSIS_STYLE);
    const forecast = part("div", "forecast", this.#label, " ", this.#score);
    const buttons = part("div", "buttons", html("slot", ""), this.#deeper, this.#review);
    const summary = part("div", "summary", this.#lineLabel, this.#effort);
    this.shadow.append(
      buttons,
      this.faultBox,
      this.#accuracy,
      this.#graph.root,
      forecast,
      summary,
      this.#line,
    );

    this.#deeper.addEventListener("click", () => {
      if (this.study && this.#deeper.getAttribute("aria-disabled") !== "true")
        this.#analyst.toggleEndless(treeOf(this.study).cursor);
      this.redraw();
    });
    this.#review.addEventListener("click", () => {
      const { review } = this.#analyst;
      review?.controller.abort();
      if (review || !this.study || !endOf(treeOf(this.study)).move) return;
      void this.#analyst.startReview(this.study, this.fire.bind(this, "review"));
      this.redraw();
    });
    this.#line.addEventListener("click", ({ target }) => {
      this.#enterLine(Array.from(this.#line.children).indexOf(target as Element) + 1);
    });
  }

  get evaluation(): Evaluation | null {
    const node = this.study && treeOf(this.study).cursor;
    const finding = node && this.#analyst.findings.get(node);
    if (!this.study || !node || !finding) return null;
    return {
      forecast: isOver(this.study) ? "" : forecastOf(finding, this.phrases),
      share: shareOf(finding.score),
      move: (this.#analyst.isSteady(node) && finding.pv[0] && { ...finding.pv[0] }) || null,
    };
  }

  /** The whole line is added, so that the arrow keys go on along it. */
  #enterLine(plies: number): void {
    const { study } = this;
    if (!study || !plies) return;
    const { cursor } = treeOf(study);
    // The engine's moves must not lengthen the game.
    study.setMainLine(study.mainLine);
    study.goTo(pathTo(cursor));
    for (const move of this.#analyst.findings.get(cursor)?.pv ?? []) study.play(move);
    this.stepTo(study.path.slice(0, lineTo(cursor).length + plies));
  }

  /** The buttons stay as the search goes on, so that one can be pressed. */
  #showLine(node: Node): void {
    const { pv = [], depth, nps = 0 } = this.#analyst.findings.get(node) ?? {};
    const line = this.#line;
    while (line.children.length > pv.length) line.lastChild?.remove();
    pv.forEach(({ notation }, at) => {
      const button = (line.children[at] ?? line.appendChild(html("button", ""))) as HTMLElement;
      const ply = node.ply + at + 1;
      write(button, at && ply % 2 === 0 ? notation : `${numberOf(ply)} ${notation}`);
      button.tabIndex = at ? -1 : 0;
    });
    const effort = [say(this.phrases, "depth", { n: String(depth) })];
    const n = `${(nps / 1e6).toFixed(1)} M`;
    if (this.#analyst.isSearching(node)) effort.push(say(this.phrases, "rate", { n }));
    write(this.#lineLabel, say(this.phrases, "best-line"));
    write(this.#effort, depth && pv.length ? effort.join(" · ") : "");
  }

  #showGraph(tree: Tree): void {
    const nodes = mainNodes(tree);
    const points = nodes.map((node) => ({
      score: this.#analyst.findings.get(node)?.score,
      verdict: node.notes.review?.verdict,
    }));
    // In a variation, the cursor's line is drawn where it left the game.
    this.#graph.draw(
      points,
      lineTo(tree.cursor).filter((node, at) => node === nodes[at + 1]).length,
    );
    this.#graph.root.setAttribute("aria-label", say(this.phrases, "graph"));
  }

  #showAccuracy(end: Node): void {
    const { accuracy } = end.notes;
    const { firstMover } = VARIANTS[end.game.variant];
    const rows = (accuracy ? [firstMover, otherColor(firstMover)] : []).map((color) => {
      const own = lineTo(end).filter(({ game }) => game.turn !== color);
      const faults = Object.entries(FAULTS).flatMap(([verdict, key]) => {
        const { length } = own.filter(({ notes }) => notes.review?.verdict === verdict);
        return length ? say(this.phrases, key, { n: String(length) }) : [];
      });
      const n = accuracy?.[color]?.toFixed(0) ?? "";
      const figure = say(this.phrases, n ? "accurate" : "no-choice", { n });
      return [this.phrases.say(color), figure, ...faults].join(" · ");
    });
    write(this.#accuracy, rows.join("\n"));
  }

  protected draw(): void {
    const { study, phrases, evaluation } = this;
    const analyst = this.#analyst;
    const tree = study && this.isConnected ? treeOf(study) : undefined;
    if (study !== this.#analysed) {
      analyst.review?.controller.abort();
      if (this.faults.message(phrases)) analyst.stop();
      this.faults.mend("engine");
    }
    this.#analysed = study;
    if (tree) analyst.follow(this.paused ? undefined : tree);
    else analyst.stop();

    const { review, endless } = analyst;
    write(this.#label, evaluation?.forecast ? say(phrases, "forecast") : "");
    write(this.#score, evaluation?.forecast ?? "");
    write(this.#deeper, say(phrases, endless ? "stop" : "deeper"));
    write(
      this.#review,
      say(phrases, review ? "stop-review" : "review", { n: String(review?.toGo) }),
    );
    const mayDeepen = tree && !this.paused && !review && !tree.cursor.game.outcome()?.final;
    this.#deeper.setAttribute("aria-disabled", String(!mayDeepen));
    this.#review.setAttribute("aria-disabled", String(!review && !(tree && endOf(tree).move)));
    if (tree) {
      this.#showLine(tree.cursor);
      this.#showGraph(tree);
      this.#showAccuracy(endOf(tree));
    }
    if (JSON.stringify(evaluation) === JSON.stringify(this.#evaluation)) return;
    this.#evaluation = evaluation;
    this.fire("evaluation");
  }
}

export function defineAnalysis(): void {
  define("dama-analysis", AnalysisElement, ["paused"]);
}
