// `toSvg`

import {
  boolean,
  type Check,
  invalid,
  listOf,
  object,
  oneOf,
  positive,
  record,
  text,
  withMethod,
} from "../checks.js";
import type { Game } from "../game/game.js";
import { VARIANTS } from "../notation/squares.js";
import { type Cell, Layout, type Place } from "./layout.js";
import { lastSquares } from "./routes.js";
import {
  arrowShapes,
  COLORS,
  cornerOf,
  highlightShapes,
  LAST_OPACITY,
  pieceShapes,
  type Shape,
  squaresOf,
  UNIT,
  viewBoxOf,
} from "./shapes.js";
import type { Arrow, BoardColors, BoardWords, Highlight, SvgOptions } from "./types.js";
import { Words } from "./words.js";

const MOST_ARROWS = 1000;

export const checkGame = withMethod<Game>("pieces", "a Game from createGame");

export const checkArrows: Check<Arrow[]> = listOf((value, name) => {
  const arrow = object(value, name) as object as Arrow;
  if (!Array.isArray(squaresOf(arrow))) throw invalid(`${name}.path`, "an array", arrow.path);
  return arrow;
}, MOST_ARROWS);

export const checkHighlights: Check<Highlight[]> = listOf((value, name) => {
  const highlight = object(value, name) as object as Highlight;
  if (typeof highlight.square !== "number") text(highlight.square, `${name}.square`);
  return highlight;
}, MOST_ARROWS);

const colorChecks = Object.fromEntries(Object.keys(COLORS).map((name) => [name, text]));

const checkOptions = record<SvgOptions>({
  side: oneOf("white", "black"),
  size: positive,
  coordinates: boolean,
  arrows: checkArrows,
  highlights: checkHighlights,
  colors: record<Partial<BoardColors>>(colorChecks as Record<keyof BoardColors, Check<string>>),
  words: object as Check<BoardWords>,
});

const escaped = (value: string | number): string =>
  String(value).replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

function written(shape: Shape | string): string {
  if (typeof shape === "string") return escaped(shape);
  const [tag, attributes, ...children] = shape;
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const end = children.length ? `>${children.map(written).join("")}</${tag}>` : "/>";
  return `<${tag}${pairs.join("")}${end}`;
}

function squares(places: Place[], look: Shape[1]): Shape {
  const outlines = places.map(cornerOf).map(({ x, y }) => `M${x} ${y}h${UNIT}v${UNIT}H${x}z`);
  return ["path", { d: outlines.join(""), ...look }];
}

function names(cells: Cell[], fill: string, ground: string): Shape {
  const look = { "font-family": "sans-serif", "font-size": 22, fill };
  const halo = { stroke: ground, "stroke-width": 5, "stroke-linejoin": "round" };
  const labels = cells.map((cell): Shape => {
    const { x, y } = cornerOf(cell);
    return ["text", { x: x + 4, y: y + 20 }, cell.name];
  });
  return ["g", look, ["g", halo, ...labels], ...labels];
}

/** A diagram of the game's position, with its last move, as the text of an SVG image. */
export function toSvg(game: Game, options: SvgOptions = {}): string {
  checkGame(game, "the game");
  const given = checkOptions(options, "the options");
  const {
    side = VARIANTS[game.variant].firstMover,
    size = 400,
    arrows = [],
    highlights = [],
  } = given;
  const colors = { ...COLORS, ...given.colors };
  const layout = new Layout(game.variant, side);
  for (const square of arrows.flatMap(squaresOf)) {
    if (!layout.find(square)) throw invalid("an arrow's square", "on the board", square);
  }
  for (const { square } of highlights) {
    if (!layout.find(square)) throw invalid("a highlight's square", "on the board", square);
  }

  const { rows, columns, cells } = layout;
  const light = cells.filter(({ shade }) => shade === "light");
  const dark = cells.filter(({ shade }) => shade !== "light");
  const lines = dark[0]?.shade === "plain" && { stroke: colors.light, "stroke-width": 2 };
  return written([
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: viewBoxOf(layout),
      width: size,
      height: size / (columns / rows),
      role: "img",
    },
    ["title", {}, new Words(given.words).position(game)],
    ["rect", { width: columns * UNIT, height: rows * UNIT, fill: colors.light }],
    squares(dark, { fill: colors.dark, ...lines }),
    squares(
      lastSquares(game).map((square) => layout.cell(square)),
      { fill: colors.last, opacity: LAST_OPACITY },
    ),
    ...highlights.flatMap((highlight) => highlightShapes(highlight, layout, colors)),
    ...game.pieces().map((piece): Shape => {
      const { x, y } = cornerOf(layout.cell(piece.square));
      return ["g", { transform: `translate(${x} ${y})` }, ...pieceShapes(piece, colors)];
    }),
    ...(given.coordinates === false
      ? []
      : [names(dark, colors.coordinates, colors.dark), names(light, colors.black, colors.light)]),
    ...arrows.flatMap((arrow) => arrowShapes(arrow, layout, colors)),
  ]);
}
