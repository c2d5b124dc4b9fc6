// The pieces and arrows as SVG, for the element and for `toSvg` alike. A square is 100 units wide.

import type { Piece } from "../types.js";
import type { Cell, Layout, Place } from "./layout.js";
import type { Arrow, BoardColors, Highlight } from "./types.js";

export type Shape = [
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Shape | string)[],
];

export const UNIT = 100;

export const cornerOf = ({ row, column }: Place): { x: number; y: number } => ({
  x: column * UNIT,
  y: row * UNIT,
});

export const viewBoxOf = ({ rows, columns }: Layout): string =>
  `0 0 ${columns * UNIT} ${rows * UNIT}`;

export const COLORS: BoardColors = {
  light: "#f0dfbf",
  dark: "#8f6140",
  white: "#fbf4e4",
  black: "#2e2825",
  crown: "#f2b93b",
  coordinates: "#fff8ea",
  last: "#e9c13f",
  hint: "#5fe0b0",
  arrow: "#2478e0",
  highlight: "#f0483e",
};

/** How strongly the last move's squares are tinted. */
export const LAST_OPACITY = 0.4;

export function pieceShapes({ color, king }: Piece, colors: BoardColors): Shape[] {
  const fill = colors[color];
  const disc = (cy: number, r: number, look: Shape[1]): Shape => [
    "circle",
    { cx: 50, cy, r, ...look },
  ];
  const groove = { fill: "none", stroke: "#8d8172", "stroke-opacity": 0.55, "stroke-width": 2 };
  const crown = { fill: colors.crown, stroke: "#4a3208", "stroke-linejoin": "round" };
  return [
    disc(55, 38.5, { fill: "#000", opacity: 0.22 }),
    disc(53, 37, { fill }),
    disc(53, 37, { fill: "#000", opacity: 0.3 }),
    disc(48, 37, { fill }),
    disc(48, 36.5, { ...groove, "stroke-width": 1 }),
    disc(48, 28, groove),
    king
      ? ["path", { d: "M35 61 30 37l12 9 8-15 8 15 12-9-5 24z", "stroke-width": 2, ...crown }]
      : disc(48, 19, { ...groove, "stroke-opacity": 0.3 }),
  ];
}

/** A tint for the square. One that is not on the board has no shape. */
export function highlightShapes(
  { square, color }: Highlight,
  layout: Layout,
  colors: BoardColors,
): Shape[] {
  const cell = layout.find(square);
  const fill = color ?? colors.highlight;
  return cell
    ? [["rect", { ...cornerOf(cell), width: UNIT, height: UNIT, fill, opacity: 0.65 }]]
    : [];
}

const HEAD_LENGTH = 36;

export const squaresOf = ({ from, to, path }: Arrow): NonNullable<Arrow["path"]> =>
  path ?? [from, to];

/** An arrow that leaves the board, or goes nowhere, has no shape. */
export function arrowShapes(arrow: Arrow, layout: Layout, colors: BoardColors): Shape[] {
  const cells = squaresOf(arrow).map((square) => layout.find(square));
  if (cells.includes(undefined)) return [];
  const points = (cells as Cell[]).map(({ row, column }) => ({
    x: (column + 0.5) * UNIT,
    y: (row + 0.5) * UNIT,
  }));
  const [tip, before] = [points.pop(), points[points.length - 1]];
  if (!tip || !before || (tip.x === before.x && tip.y === before.y)) return [];

  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  points.push({
    x: Math.round(tip.x - HEAD_LENGTH * Math.cos(angle)),
    y: Math.round(tip.y - HEAD_LENGTH * Math.sin(angle)),
  });
  const color = arrow.color ?? colors.arrow;
  const shaft = {
    points: points.map(({ x, y }) => `${x},${y}`).join(" "),
    fill: "none",
    stroke: color,
    "stroke-width": 15,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  const head = {
    d: `M4 0-${HEAD_LENGTH} 25v-50z`,
    fill: color,
    transform: `translate(${tip.x} ${tip.y}) rotate(${Math.round((angle * 180) / Math.PI)})`,
  };
  return [["g", { opacity: 0.85 }, ["polyline", shaft], ["path", head]]];
}
