// The score after each move, as White's and Black's shares of a strip.

import { svg } from "../board/dom.js";
import type { Verdict } from "../review/types.js";

/** The lead, in hundredths of a man, that has 73% of the strip. */
const SCALE = 130;
const PATHS = ["white", "black", "level", "cursor", "inaccuracy", "mistake", "blunder"] as const;

export const shareOf = (score: number): number => 1 / (1 + Math.exp(-score / SCALE));

export interface Point {
  /** For White, if it is known. */
  score?: number | undefined;
  verdict?: Verdict | undefined;
}

/** In a box of 100. Beside a point that is not known, neither side has any area. */
export function pathsOf(points: Point[], cursor: number): Record<(typeof PATHS)[number], string> {
  const step = 100 / Math.max(points.length - 1, 1);
  const spots = points.map(({ score }, at) =>
    score === undefined ? undefined : `${at * step} ${100 - 100 * shareOf(score)}`,
  );
  const area = (edge: number): string =>
    spots
      .map((spot, at) => {
        const next = spots[at + 1];
        return spot && next ? `M${at * step} ${edge}L${spot} ${next}V${edge}z` : "";
      })
      .join("");
  const dots = (verdict: Verdict): string =>
    spots.map((spot, at) => (spot && points[at]?.verdict === verdict ? `M${spot}h0` : "")).join("");
  return {
    white: area(100),
    black: area(0),
    level: "M0 50H100",
    cursor: `M${cursor * step} 0V100`,
    inaccuracy: dots("inaccuracy"),
    mistake: dots("mistake"),
    blunder: dots("blunder"),
  };
}

export class Graph {
  readonly root = svg([
    "svg",
    {
      class: "graph",
      part: "graph",
      role: "img",
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
    },
  ]);
  readonly #paths = PATHS.map((name) => this.root.appendChild(svg(["path", { class: name }])));

  /** `onPick` gets how far along the game a click is, from 0 to 1. */
  constructor(onPick: (share: number) => void) {
    this.root.addEventListener("click", ({ clientX }) => {
      const { left, width } = this.root.getBoundingClientRect();
      onPick((clientX - left) / width);
    });
  }

  draw(points: Point[], cursor: number): void {
    const paths = pathsOf(points, cursor);
    PATHS.forEach((name, at) => this.#paths[at]?.setAttribute("d", paths[name]));
  }
}
