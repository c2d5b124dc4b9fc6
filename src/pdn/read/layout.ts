// How a file names the squares, which need not be how its variant does.

import { BOARD_ROWS, squaresPerRow } from "../../boards.js";
import { type Diagram, readFen } from "../../notation/fen.js";
import { plainText } from "../../notation/plain-text.js";
import { Numbering, otherColor } from "../../notation/squares.js";
import type { Color, Square, Variant } from "../../types.js";
import { VARIANT_ROWS } from "../../variants.js";

/** Where square 1 or a1 is, as the first mover sees it. The bits are those of GameType. */
const RIGHT = 1;
const FAR = 2;
const MOST_REMEMBERED_MOVES = 20_000;
/** V8 keeps a longer slice as a view, which would hold all the text around it in memory. */
const LONGEST_REMEMBERED_MOVE = 12;

/** Where the variant itself has a1. One that has only numbers is given it on the first mover's left. */
function ownNameCorner(variant: Variant): number {
  const { algebraic, squareOne } = VARIANT_ROWS[variant];
  return algebraic && squareOne === "near-right" ? RIGHT : 0;
}

export class Layout {
  private readonly squares = new Map<string, Square>();
  private readonly moves = new Map<string, Square[][] | string>();
  /** Whether numbers and colours, and whether names such as a1, are the variant's own. */
  readonly isUsual: { numbers: boolean; names: boolean };

  private constructor(
    readonly numbering: Numbering,
    numberCorner: number,
    private readonly nameCorner: number,
    readonly swapsColors: boolean,
  ) {
    const { algebraic } = numbering.row;
    const { rows, columns } = numbering.board;
    const perRow = squaresPerRow(numbering.board);
    let keepsNumbers = !swapsColors;
    for (let square = 1; square <= numbering.squareCount; square++) {
      const { row, column } = numbering.place(square);
      const from = (corner: number): [rank: number, file: number] => [
        corner & FAR ? row : rows - 1 - row,
        corner & RIGHT ? columns - 1 - column : column,
      ];
      const [along, across] = from(numberCorner);
      const number = along * perRow + Math.floor((across * perRow) / columns) + 1;
      this.squares.set(String(number), square);
      keepsNumbers &&= number === square;
      const [rank, file] = from(nameCorner);
      if (rows < 10) this.squares.set(String.fromCharCode(97 + file) + String(rank + 1), square);
    }
    const keepsNames = algebraic && nameCorner === ownNameCorner(numbering.variant);
    this.isUsual = { numbers: keepsNumbers, names: keepsNames };
  }

  private static readonly made = new Map<string, Layout>();

  /** What is left out is as the variant has it. */
  static of(
    variant: Variant,
    given: { numbers?: number; names?: number; starter?: Color } = {},
  ): Layout {
    const { squareOne, firstMover } = VARIANT_ROWS[variant];
    const {
      numbers = squareOne === "far-left" ? FAR : RIGHT,
      names = ownNameCorner(variant),
      starter = firstMover,
    } = given;
    const key = [variant, numbers, names, starter].join();
    const layout =
      Layout.made.get(key) ??
      new Layout(new Numbering(variant), numbers, names, starter !== firstMover);
    Layout.made.set(key, layout);
    return layout;
  }

  /** From GameType's `starter,width,height,notation,invert`, if they fit the variant's board. */
  static declared(variant: Variant, fields: string): Layout | undefined {
    const [, starter, width, height, kind, digit, invert] =
      /^([WB]),(\d+),(\d+),([NAS])([0-3])(?:,([01]))?$/.exec(fields.toUpperCase()) ?? [];
    const { board, mirrored } = VARIANT_ROWS[variant];
    const { rows, columns, squares } = BOARD_ROWS[board];
    if (Number(width) !== columns || Number(height) !== rows) return undefined;
    const isMirrorImage =
      squares === "dark" && invert !== undefined && (invert === "1") !== mirrored;
    const corner = Number(digit) ^ (isMirrorImage ? RIGHT : 0);
    return Layout.of(variant, {
      [kind === "N" ? "numbers" : "names"]: corner,
      starter: starter === "W" ? "white" : "black",
    });
  }

  /**
   * The likely ways to put a1 on a board that has only numbers: White starts there, or sits there.
   * Sites that draw every board with a1 dark have the mirror image of a Spanish or Italian one.
   */
  static named(variant: Variant): Layout[] {
    const whiteStarts = Layout.of(variant, { starter: "white" });
    const usual = Layout.of(variant);
    if (VARIANT_ROWS[variant].mirrored) return [usual, Layout.of(variant, { names: RIGHT })];
    return [whiteStarts, Layout.of(variant, { names: FAR | RIGHT }), usual];
  }

  /** Where a1 is, in words. */
  get cornerOfNames(): string {
    if (this.nameCorner === RIGHT) return "the first mover's right";
    return `the ${this.nameCorner ? "second" : "first"} mover's side`;
  }

  color(written: Color): Color {
    return this.swapsColors ? otherColor(written) : written;
  }

  /** The squares of a move that the lexer found, for each start that it may have; or the name that is no square. */
  readMove(text: string): Square[][] | string {
    const known = this.moves.get(text);
    if (known) return known;
    const routes = this.routesOf(plainText(text.toUpperCase()).toLowerCase());
    if (this.moves.size >= MOST_REMEMBERED_MOVES) this.moves.clear();
    if (text.length <= LONGEST_REMEMBERED_MOVE) this.moves.set(text, routes);
    return routes;
  }

  private routesOf(move: string): Square[][] | string {
    const names = move.match(/^\d{4}$/.test(move) ? /\d\d/g : /[a-j]?\d+/g) ?? [];
    const found = names.map((name) => this.squares.get(name.replace(/^0+/, "")));
    const unknown = names[found.indexOf(undefined)];
    if (unknown !== undefined) return unknown;
    const file = /^[a-j](?!\d)/.exec(move)?.[0];
    if (!file) return [found as Square[]];
    const starts = [...this.squares].filter(([name]) => name.startsWith(file));
    return starts.map(([, start]) => [start, ...(found as Square[])]);
  }

  readFen(fen: string): Diagram {
    // Names become the file's own numbers, so that one reader serves both.
    const numberOf = (name: string): string => {
      const square = this.squares.get(name.toLowerCase());
      return [...this.squares].find(([, each]) => each === square)?.[0] ?? name;
    };
    const numbered =
      this.isUsual.numbers && this.isUsual.names
        ? fen
        : plainText(fen).replace(
            /((?:: ?[WB]|,) ?K? ?)([a-j][1-8])(?!\d)/gi,
            (_, lead: string, name: string) => lead + numberOf(name),
          );
    const { turn, pieces } = readFen(numbered, this.numbering);
    return {
      turn: this.color(turn),
      pieces: pieces.map((piece) => ({
        ...piece,
        square: this.squares.get(String(piece.square)) as Square,
        color: this.color(piece.color),
      })),
    };
  }
}
