// `writePdn`

import { listOf, numberThat, object, optionalList, text } from "../../checks.js";
import type { Game } from "../../game/game.js";
import { checkSetup } from "../../game/setup.js";
import { rulesetOf } from "../../house-rules.js";
import { readFen } from "../../notation/fen.js";
import { readMoveText, writeMoveText } from "../../notation/move-text.js";
import { Numbering } from "../../notation/squares.js";
import { writeSetUp } from "../king-counts.js";
import { checkNesting } from "../limits.js";
import { writeResult } from "../result.js";
import { STRENGTHS, writeComment } from "../text.js";
import type { PdnGame } from "../types.js";
import { fenText, writeTags } from "./write-tags.js";

const LINE_WIDTH = 80;

const texts = optionalList(text);
const nodes = optionalList(object);
const lines = optionalList(nodes);
const glyphList = optionalList(
  numberThat("a whole number from 0", (n) => Number.isSafeInteger(n) && n >= 0),
);

/** Writes a game's body as words, between which lines may break. */
class BodyWriter {
  readonly words: string[] = [];

  constructor(
    private readonly numbering: Numbering,
    private readonly name: string,
  ) {}

  comments(value: unknown): void {
    for (const comment of texts(value, `comments in ${this.name}`))
      this.words.push(writeComment(comment));
  }

  /** Returns the FEN, and the ply that is next: even for the first mover's, and no less than `ply`. */
  position(value: unknown, ply: number): [fen: string, ply: number] {
    const diagram = readFen(text(value, `fen in ${this.name}`), this.numbering);
    const parity = Number(diagram.turn !== this.numbering.row.firstMover);
    return [fenText(diagram, this.numbering), ply + ((ply + parity) % 2)];
  }

  private move(value: unknown): string {
    const { numbering } = this;
    const { notation } = object(value, `a move in ${this.name}`);
    const written = text(notation, `a move's notation in ${this.name}`);
    const squares = readMoveText(written, numbering);
    const move = writeMoveText(squares, squares.length > 2 || /[x:×]/i.test(written), numbering);
    // Thai writes captures with `-`. The grammar has no such path, and `1-1` is a draw.
    if (move === "1-1") return "1x1";
    return squares.length > 2 ? move.replaceAll("-", "x") : move;
  }

  line(line: Record<string, unknown>[], firstPly: number, depth: number): void {
    checkNesting(depth, () => this.name);
    const { words } = this;
    let ply = firstPly;
    /** Where the last move ends. A second mover's move has a number unless it stands right there. */
    let lastMoveEnd = -1;
    for (const node of line) {
      this.comments(node.commentsBefore);
      if (node.fen !== undefined) {
        const [fen, next] = this.position(node.fen, ply);
        words.push(writeSetUp(fen));
        ply = next;
      }
      const number = String(1 + (ply >> 1));
      const lead =
        ply % 2 === 0 ? `${number}. ` : lastMoveEnd === words.length ? "" : `${number}... `;
      const glyphs = glyphList(node.glyphs, `glyphs in ${this.name}`);
      const strength = STRENGTHS[(glyphs[0] ?? 0) - 1] ?? "";
      words.push(lead + this.move(node.move) + strength);
      for (const glyph of glyphs.slice(strength ? 1 : 0)) words.push(`$${glyph}`);
      lastMoveEnd = words.length;
      this.comments(node.comments);
      for (const variation of lines(node.variations, `variations in ${this.name}`)) {
        const first = words.length;
        if (!variation.length) continue;
        this.line(variation, ply, depth + 1);
        words[first] = `(${words[first] as string}`;
        words.push(`${words.pop() as string})`);
      }
      ply++;
    }
  }
}

function wrapped(words: readonly string[]): string {
  const rows: string[] = [];
  let row = "";
  for (const word of words) {
    if (row && row.length + 1 + word.length > LINE_WIDTH) {
      rows.push(row);
      row = word;
    } else row = row ? `${row} ${word}` : word;
  }
  return [...rows, row].join("\n");
}

/** A `Game`, from this copy of the package or another, as the fields of a `PdnGame`. */
function fromGame(game: Game): Record<string, unknown> {
  const outcome = game.outcome();
  const Result = outcome ? writeResult(outcome.winner, game.variant) : "*";
  return { tags: { Result }, setup: game.toJSON() };
}

function writeGame(given: Record<string, unknown>, name: string): string {
  const game = typeof given.outcome === "function" ? fromGame(given as unknown as Game) : given;
  const setup = checkSetup(game.setup, `${name}.setup`);
  rulesetOf(setup.variant, setup.rules);
  const tags = Object.entries(object(game.tags ?? {}, `${name}.tags`)).map(
    ([tag, value]) => [tag, text(value, `the tag ${tag} of ${name}`)] as const,
  );
  const own = nodes(game.moves, `${name}.moves`);
  const line = own.length ? own : (setup.moves ?? []).map((notation) => ({ move: { notation } }));

  const body = new BodyWriter(new Numbering(setup.variant), name);
  const [fen, ply] = setup.fen === undefined ? [undefined, 0] : body.position(setup.fen, 0);
  body.comments(game.comments);
  body.line(line, ply, 0);
  const head = writeTags(Object.fromEntries(tags), setup, fen, line.length > 0);
  return `${head.join("\n")}\n\n${wrapped([...body.words, "*"])}\n`;
}

/**
 * Writes games as strict PDN 3.0, which `readPdn` reads back the same.
 *
 * The moves come from a game's `moves`, or from `setup.moves` if that is empty. Quotes, brackets
 * and line breaks in tags and comments stay text, but PDN cannot escape `}` in a comment, so it is
 * written as `)`. A tag's name must be a letter and then letters, digits or `_`, or it is
 * `INVALID_OPTION`. Lidraughts reads no tag after one that has a digit in its name or `]` in its
 * value, so tags with such names are written last.
 */
export function writePdn(games: readonly (PdnGame | Game)[]): string {
  const given = listOf(object, Infinity)(games, "games");
  return given.map((game, index) => writeGame(game, `games[${index}]`)).join("\n");
}
