// A file of openings: a FEN on each line, or PDN, in which each game is a ballot.

import { readFile } from "node:fs/promises";
import { DamaError, messageOf, show } from "../errors.js";
import { cutsShort } from "../pdn/cut-short.js";
import type { readPdnGames } from "../pdn/read/read.js";
import type { Library } from "../play/library.js";
import { Decoder } from "../text/decode.js";
import type { Setup, Variant } from "../types.js";
import { startOf, VARIANT_ROWS } from "../variants.js";

export interface BallotReader {
  readPdnGames: typeof readPdnGames;
  /** Hears what was mended or guessed. */
  warn: (message: string) => void;
}

/** `where` names the opening in a message. */
type Opening = Pick<Setup, "fen" | "moves"> & { where: string };

/** A tag other than FEN, a terminator, or a move. */
const SIGN_OF_PDN = /\[(?! ?FEN)\w+ *"|\*|(?:^|[\s.)\]])[a-j]?\d\d?[-x:][a-j]?\d/im;

function listed(lines: string[]): Opening[] {
  return lines.flatMap((fen, at) => (fen.trim() ? { fen, where: `line ${at + 1}` } : []));
}

/** Variants that agree in this can share their openings, as International and killer do. */
function boardOf(variant: Variant): string {
  const { board, firstMover, squareOne, mirrored } = VARIANT_ROWS[variant];
  return [board, startOf(variant), firstMover, squareOne, mirrored].join();
}

async function* ballotsIn(
  text: string,
  file: string,
  variant: Variant,
  { readPdnGames, warn }: BallotReader,
): AsyncGenerator<Opening> {
  let number = 0;
  for await (const { setup, problems } of readPdnGames([text], { variant })) {
    const where = `game ${++number}`;
    if (boardOf(setup.variant) !== boardOf(variant)) {
      const message = `${file}, ${where}: it is ${setup.variant}, and the match is ${variant}`;
      throw new DamaError("INVALID_OPTION", message);
    }
    for (const problem of problems) {
      const placed = `${file}, line ${problem.line}: ${problem.message}`;
      if (cutsShort(problem)) throw new DamaError("INVALID_PDN", placed);
      warn(placed);
    }
    const { fen, moves = [] } = setup;
    if (fen || moves.length) yield { ...(fen && { fen }), moves, where };
  }
}

/** The position after each opening, as a FEN. */
export async function readOpenings(
  file: string,
  library: Library,
  setup: Setup,
  ballots?: BallotReader,
): Promise<string[]> {
  const bytes = await readFile(file).catch((error: unknown) => {
    const message = `the openings are neither balanced, unbalanced nor a file that can be read`;
    throw new DamaError("INVALID_OPTION", `${message}: ${messageOf(error)}`);
  });
  const lines = (await new Decoder().push(bytes, true))
    .split(/\r\n|\r|\n/)
    .map((line) => (/^\s*#[^}]*$/.test(line) ? "" : line));
  const text = lines.join("\n");
  const openings =
    ballots && SIGN_OF_PDN.test(text)
      ? ballotsIn(text, file, setup.variant, ballots)
      : listed(lines);

  const fens: string[] = [];
  for await (const { where, ...opening } of openings) {
    try {
      const game = await library.createGame({ ...setup, ...opening });
      if (game.outcome()) throw new DamaError("INVALID_OPTION", "the game is over already");
      fens.push(game.fen());
    } catch (error) {
      if (error instanceof Error) error.message = `${file}, ${where}: ${error.message}`;
      throw error;
    }
  }
  if (!fens.length) throw new DamaError("INVALID_OPTION", `${show(file)} holds no position`);
  return fens;
}
