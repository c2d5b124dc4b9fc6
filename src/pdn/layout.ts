// How a file names the squares, which need not be how its variant does.

import { type Diagram, readFen } from "../notation/fen.js";
import { Numbering, otherColor } from "../notation/squares.js";
import type { Color, Square, Variant } from "../types.js";
import { VARIANT_ROWS } from "../variants.js";

/** Where square 1 or a1 is, as the first mover sees it. The bits are those of GameType. */
const RIGHT = 1;
const FAR = 2;
const MOST_REMEMBERED_MOVES = 20_000;

export class Layout {
  private readonly squares = new Map<string, Square>();
  private readonly moves = new Map<string, Square[] | string>();
  /** Whether numbers and colours, and whether names such as a1, are the variant's own. */
  readonly isUsual: { numbers: boolean; names: boolean };

  private constructor(
    readonly numbering: Numbering,
    numberCorner: number,
    readonly nameCorner: number,
    private readonly swapsColors: boolean,
  ) {
    const { size, algebraic } = numbering.row;
    let keepsNumbers = !swapsColors;
    for (let square = 1; square <= numbering.squareCount; square++) {
      const { row, column } = numbering.place(square);
      const from = (corner: number): [rank: number, file: number] => [
        corner & FAR ? row : size - 1 - row,
        corner & RIGHT ? size - 1 - column : column,
      ];
      const [along, across] = from(numberCorner);
      const number = ((along * size + across) >> 1) + 1;
      this.squares.set(String(number), square);
      keepsNumbers &&= number === square;
      const [rank, file] = from(nameCorner);
      if (size === 8) this.squares.set(String.fromCharCode(97 + file) + String(rank + 1), square);
    }
    this.isUsual = { numbers: keepsNumbers, names: algebraic && nameCorner === 0 };
  }

  private static readonly made = new Map<string, Layout>();

  /** What is left out is as the variant has it, and a1 is on the first mover's left. */
  static of(
    variant: Variant,
    given: { numbers?: number; names?: number; starter?: Color } = {},
  ): Layout {
    const { squareOne, firstMover } = VARIANT_ROWS[variant];
    const {
      numbers = squareOne === "far-left" ? FAR : RIGHT,
      names = 0,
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
    const { size, mirrored } = VARIANT_ROWS[variant];
    if (Number(width) !== size || Number(height) !== size) return undefined;
    const isMirrorImage = invert !== undefined && (invert === "1") !== mirrored;
    const corner = Number(digit) ^ (isMirrorImage ? RIGHT : 0);
    return Layout.of(variant, {
      [kind === "N" ? "numbers" : "names"]: corner,
      starter: starter === "W" ? "white" : "black",
    });
  }

  /** The likely ways to put a1 on a board that has only numbers: White starts there, or sits there. */
  static named(variant: Variant): Layout[] {
    const whiteStarts = Layout.of(variant, { starter: "white" });
    const usual = Layout.of(variant);
    return usual === whiteStarts
      ? [usual]
      : [whiteStarts, Layout.of(variant, { names: FAR | RIGHT }), usual];
  }

  color(written: Color): Color {
    return this.swapsColors ? otherColor(written) : written;
  }

  /** The squares of a move that the lexer found, or else the name that is no square. */
  readMove(text: string): Square[] | string {
    let squares = this.moves.get(text);
    if (squares === undefined) {
      const names = text.toLowerCase().match(/^\d{4}$/.test(text) ? /\d\d/g : /[a-h]?\d+/g) ?? [];
      const found = names.map((name) => this.squares.get(name.replace(/^0+/, "")));
      squares = names[found.indexOf(undefined)] ?? (found as Square[]);
      if (this.moves.size >= MOST_REMEMBERED_MOVES) this.moves.clear();
      this.moves.set(text, squares);
    }
    return squares;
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
        : fen.replace(
            /((?:: ?[WB]|,) ?K? ?)([a-h][1-8])(?!\d)/gi,
            (_, lead: string, name: string) => lead + numberOf(name),
          );
    const { turn, pieces } = readFen(numbered, this.numbering);
    return {
      turn: this.color(turn),
      pieces: pieces.map(({ square, color, king }) => ({
        square: this.squares.get(String(square)) as Square,
        color: this.color(color),
        king,
      })),
    };
  }
}
