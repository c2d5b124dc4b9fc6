// The evaluation bar, the best line and the graph.

import type { SearchResult } from "dama-engine";
import { byId, element, say } from "../dom.js";
import type { Evaluation, Match } from "../match.js";

/** The lead, in hundredths of a man, that fills 73% of the bar. */
const SCALE = 130;
/** A short game does not stretch over the whole graph. */
const MIN_GRAPH_PLIES = 20;

const percentOf = ({ score }: Evaluation): number => 100 / (1 + Math.exp(-score / SCALE));
const pliesAcross = (match: Match): number => Math.max(match.length, MIN_GRAPH_PLIES);

function inWords({ score, winIn }: Evaluation): string {
  const leader = score > 0 ? "White" : "Black";
  if (winIn === 0) return `${leader} has won`;
  if (winIn) return `${leader} wins in ${Math.ceil(Math.abs(winIn) / 2)}`;
  return `${score < 0 ? "−" : "+"}${(Math.abs(score) / 100).toFixed(2)}`;
}

export const millions = (count: number): string => `${(count / 1e6).toFixed(1)} M`;

export function showEvaluation(evaluation: Evaluation, { depth, nps, pv }: SearchResult): void {
  const bar = element("bar");
  bar.style.setProperty("--share", `${percentOf(evaluation)}%`);
  bar.setAttribute("aria-valuenow", percentOf(evaluation).toFixed(0));
  say("score", inWords(evaluation));
  say("effort", pv.length ? `depth ${depth} · ${millions(nps)} nodes/s` : "");
  say("line", pv.map((move) => move.notation).join("\u2002"));
}

export function showGraph(match: Match): void {
  const step = 100 / pliesAcross(match);
  const points = match.evaluations.flatMap((evaluation, ply) =>
    evaluation ? `${ply * step},${100 - percentOf(evaluation)}` : [],
  );
  const end = Math.max(match.evaluations.length - 1, 0) * step;
  const outline = ["0,100", ...points, `${end},50`, "100,50", "100,100"];
  byId("graph-area", SVGElement).setAttribute("points", outline.join(" "));
  const cursor = byId("graph-cursor", SVGElement);
  for (const end of ["x1", "x2"]) cursor.setAttribute(end, String(match.ply * step));
}

export function plyUnder(event: MouseEvent, match: Match): number {
  const { left, width } = byId("graph", SVGElement).getBoundingClientRect();
  return Math.round(((event.clientX - left) / width) * pliesAcross(match));
}
