// A PDN file on the command line.

import { createReadStream } from "node:fs";
import { addAbortSignal } from "node:stream";
import { defined, wholeFrom } from "../../checks.js";
import { DamaError, messageOf, show } from "../../errors.js";
import { checkVariant } from "../../game/setup.js";
import { cutsShort } from "../../pdn/cut-short.js";
import { readPdnGames } from "../../pdn/read/read.js";
import type { PdnGame, ReadPdnOptions } from "../../pdn/types.js";
import type { Setup } from "../../types.js";
import type { CommandFlags } from "../flags/command.js";
import { numberFlag } from "../flags/flags.js";
import { setupFrom } from "../flags/setup-flags.js";

export const STDIN = "-";

export const PDN_HELP = `  --encoding E      the file's, such as cp1251; inferred by default
  --strict          refuse a file that breaks the grammar of PDN 3.0`;

export const GAME_HELP = `  --game N          which of the file's games; the first by default
  --ply N           the position after N of its plies; its last by default
${PDN_HELP}`;

async function* chunksOf(file: string, signal?: AbortSignal): AsyncGenerator<Buffer> {
  try {
    const stream = file === STDIN ? process.stdin : createReadStream(file);
    yield* signal ? addAbortSignal(signal, stream) : stream;
  } catch (error) {
    signal?.throwIfAborted();
    throw new DamaError("INVALID_OPTION", `cannot read ${show(file)}: ${messageOf(error)}`);
  }
}

function optionsFrom({ variant, encoding, strict }: CommandFlags): ReadPdnOptions {
  const known = variant === undefined ? undefined : checkVariant(variant, "--variant");
  return defined({ variant: known, encoding, strict });
}

export const noSuchGame = (file: string, number: number, count: number): DamaError =>
  new DamaError("INVALID_OPTION", `--game is ${number}, and ${file} has only ${count}`);

/** One at a time, from a file of any size. Throws the signal's reason if it cuts the file short. */
export async function* streamGames(
  file: string,
  flags: CommandFlags,
  signal?: AbortSignal,
): AsyncGenerator<PdnGame> {
  let isEmpty = true;
  for await (const game of readPdnGames(chunksOf(file, signal), optionsFrom(flags))) {
    isEmpty = false;
    yield game;
  }
  if (isEmpty) throw new DamaError("INVALID_PDN", `there is no game in ${show(file)}`);
}

/** On stderr. A guess that many games share is told once. */
export class ProblemLog {
  private readonly guesses = new Set<string>();
  private repeats = 0;

  constructor(private readonly file: string) {}

  add({ problems }: PdnGame): void {
    for (const { line, kind, message } of problems) {
      if (this.guesses.has(message)) this.repeats++;
      else console.error(`${this.file}:${line}: ${message}`);
      if (kind === "guess") this.guesses.add(message);
    }
  }

  end(): void {
    if (this.repeats) console.error(`${this.file}: ${this.repeats} more like the guesses above`);
  }
}

/** A position to search, from a file if there is one. A resignation is no reason not to. */
export async function setupFromFile(file: string | undefined, flags: CommandFlags): Promise<Setup> {
  const misplaced = (
    file === undefined
      ? (["game", "ply", "encoding", "strict"] as const)
      : (["fen", "rules"] as const)
  ).find((name) => flags[name] !== undefined);
  if (misplaced) {
    const why =
      file === undefined ? "needs a PDN file" : `cannot go with the PDN file ${show(file)}`;
    throw new DamaError("INVALID_OPTION", `--${misplaced} ${why}`);
  }
  const given = setupFrom(flags);
  if (file === undefined) return given;

  const number = numberFlag(flags.game, "game", wholeFrom(1));
  const ply = numberFlag(flags.ply, "ply", wholeFrom(0));
  let game: PdnGame | undefined;
  let count = 0;
  for await (const each of streamGames(file, flags)) if (++count === (number ?? 1)) game = each;
  if (!game) throw noSuchGame(file, number ?? 1, count);
  if (!number && count > 1)
    console.error(`${file}: this is the first of ${count} games; --game picks another`);
  const log = new ProblemLog(file);
  log.add(game);
  log.end();

  const { variant, rules, fen, moves = [] } = game.setup;
  if (!fen && !moves.length && game.problems.some(cutsShort)) {
    throw new DamaError("INVALID_PDN", "the game has no position or move that can be read");
  }
  if (ply !== undefined && ply > moves.length) {
    throw new DamaError("INVALID_OPTION", `--ply is ${ply}, and the game has only ${moves.length}`);
  }
  return {
    variant,
    ...defined({ rules, fen }),
    moves: [...moves.slice(0, ply), ...(given.moves ?? [])],
  };
}
