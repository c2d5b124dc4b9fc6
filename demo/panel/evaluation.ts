// The evaluation bar, the score, the best line and the graph.

import { VARIANTS } from "dama-engine";
import { byId, capitalised, create, element, enable, on, say } from "../dom.js";
import type { Match } from "../game/match.js";
import { type Evaluation, type Node, numberOf } from "../game/tree.js";
import { preferences } from "../storage/preferences.js";
import type { Table } from "../table.js";

const pliesAcross = (line: Node[]): number => Math.max(line.length - 1, 1);

export const millions = (count: number): string => `${(count / 1e6).toFixed(1)} M`;

function inWords({ score, winIn, proven }: Evaluation): string {
  if (proven === "draw") return "Drawn";
  if (!proven) return `${score < 0 ? "−" : "+"}${(Math.abs(score) / 100).toFixed(2)}`;
  const when = winIn ? ` in ${Math.ceil(Math.abs(winIn) / 2)}` : "";
  return `${capitalised(proven)} wins${when}`;
}

let shownLine: { node?: Node; text?: string } = {};

/** The buttons stay while their moves do, so that one can be pressed as the search goes on. */
function showLine(node: Node): void {
  const labels = (node.evaluation?.pv ?? []).map(({ notation }, at) => {
    const ply = node.ply + at + 1;
    return at && ply % 2 === 0 ? notation : `${numberOf({ ...node, ply })} ${notation}`;
  });
  if (shownLine.node === node && shownLine.text === labels.join()) return;
  shownLine = { node, text: labels.join() };
  const line = element("line");
  while (line.children.length > labels.length) line.lastChild?.remove();
  labels.forEach((label, at) => {
    const button = (line.children[at] ?? line.appendChild(create("button"))) as HTMLElement;
    button.textContent = label;
    button.tabIndex = at ? -1 : 0;
  });
}

function showGraph({ line, cursor }: Match): void {
  const step = 100 / pliesAcross(line);
  const points = line.flatMap(({ evaluation }, at) =>
    evaluation ? `${at * step},${100 - 100 * evaluation.share}` : [],
  );
  const end =
    Math.max(
      line.findLastIndex((node) => node.evaluation),
      0,
    ) * step;
  const outline = ["0,100", ...points, `${end},50`, "100,50", "100,100"];
  byId("graph-area", SVGElement).setAttribute("points", outline.join(" "));
  const x = line.indexOf(cursor) * step;
  byId("graph-cursor", SVGElement).setAttribute("d", `M${x} 0V100`);
  for (const verdict of ["inaccuracy", "mistake", "blunder"]) {
    const dots = line.flatMap(({ notes, evaluation }, at) =>
      notes.review?.verdict === verdict && evaluation
        ? `M${at * step} ${100 - 100 * evaluation.share}h0`
        : [],
    );
    byId(`graph-${verdict}`, SVGElement).setAttribute("d", dots.join(""));
  }
}

export function showEvaluation(match: Match, isDeepening: boolean): void {
  const { cursor } = match;
  const { evaluation, isAnalysed } = cursor;
  const bar = element("bar");
  const side = match.user ?? VARIANTS[cursor.game.variant].firstMover;
  document.body.classList.toggle("unanalysed", !preferences.now.analyse);
  bar.classList.toggle("black-below", (side === "black") !== match.flipped);
  if (evaluation) {
    const percent = (100 * evaluation.share).toFixed(1);
    bar.style.setProperty("--share", `${percent}%`);
    bar.setAttribute("aria-valuenow", percent);
  }
  say("score", evaluation ? inWords(evaluation) : "");
  const depth = evaluation?.pv.length && `depth ${evaluation.depth}`;
  const isRunning = isDeepening || !isAnalysed;
  say("effort", !depth ? "" : isRunning ? `${depth} · ${millions(evaluation.nps)} nodes/s` : depth);
  say("deeper", isDeepening ? "Stop" : "Go deeper");
  enable("deeper", !match.isDamasTurn && !cursor.game.outcome()?.final);
  showLine(cursor);
  showGraph(match);
}

export function connectEvaluation(table: Table): void {
  const analyse = byId("analyse", HTMLInputElement);
  analyse.checked = preferences.now.analyse;
  on("analyse", "change", () => {
    preferences.set({ analyse: analyse.checked });
    table.update();
  });
  on("deeper", "click", table.toggleDeeper.bind(table));

  element("line").addEventListener("click", ({ target }) => {
    const at = Array.from(element("line").children).indexOf(target as Element);
    const { match } = table;
    if (at >= 0) table.goTo(match.addLine(match.cursor, match.cursor.evaluation?.pv ?? [])[at]);
  });
  const graph = byId("graph", SVGElement);
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    const { line } = table.match;
    table.goTo(line[Math.round(((clientX - left) / width) * pliesAcross(line))] ?? line.at(-1));
  });
}
