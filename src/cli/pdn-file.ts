// A PDN file on the command line.

import { createReadStream } from "node:fs";
import { parseArgs, type ParseArgsConfig } from "node:util";
import { defined, wholeFrom } from "../checks.js";
import { DamaError, messageOf, show } from "../errors.js";
import { checkVariant } from "../game/setup.js";
import { MAX_PDN_SIZE, tooLarge } from "../pdn/limits.js";
import { readPdn } from "../pdn/read.js";
import type { PdnGame } from "../pdn/types.js";
import type { Setup } from "../types.js";
import { type Flags, numberFlag, STRING, SWITCH } from "./flags.js";
import { type SETUP_FLAGS, setupFrom } from "./setup-flags.js";

export const STDIN = "-";

export const PDN_FLAGS = { variant: STRING, encoding: STRING, strict: SWITCH };
export const PDN_HELP = `  --encoding E      the file's, such as cp1251; inferred by default
  --strict          refuse a file that breaks the grammar of PDN 3.0`;

export const GAME_FLAGS = { ...PDN_FLAGS, game: STRING, ply: STRING };
export const GAME_HELP = `  --game N          which of the file's games; the first by default
  --ply N           the position after N of its plies; its last by default
${PDN_HELP}`;

/** Takes the one argument that is neither a flag nor a flag's value. */
export function takeFile(
  args: string[],
  options: ParseArgsConfig["options"],
): [file: string | undefined, rest: string[]] {
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const file = tokens.find((token) => token.kind === "positional");
  return [file?.value, args.filter((_, index) => index !== file?.index)];
}

async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === STDIN ? process.stdin : createReadStream(file)) {
      size += (chunk as Buffer).length;
      if (size > MAX_PDN_SIZE) break;
      chunks.push(chunk as Buffer);
    }
  } catch (error) {
    throw new DamaError("INVALID_OPTION", `cannot read ${show(file)}: ${messageOf(error)}`);
  }
  if (size > MAX_PDN_SIZE) throw tooLarge(`${file} has too many bytes`);
  return Buffer.concat(chunks);
}

export async function readGames(file: string, flags: Flags<typeof PDN_FLAGS>): Promise<PdnGame[]> {
  const { encoding, strict } = flags;
  const variant =
    flags.variant === undefined ? undefined : checkVariant(flags.variant, "--variant");
  const games = await readPdn(await readBytes(file), defined({ variant, encoding, strict }));
  if (!games.length) throw new DamaError("INVALID_PDN", `there is no game in ${show(file)}`);
  return games;
}

/** On stderr. A guess that many games share is told once. */
export function reportProblems(file: string, games: readonly PdnGame[]): void {
  const counts = new Map<string, number>();
  const problems = games.flatMap((game) => game.problems);
  const distinct = problems.filter(({ kind, message }) => {
    if (kind !== "guess") return true;
    counts.set(message, (counts.get(message) ?? 0) + 1);
    return counts.get(message) === 1;
  });
  for (const { line, message } of distinct) {
    const more = (counts.get(message) ?? 1) - 1;
    console.error(`${file}:${line}: ${message}${more ? ` (and ${more} more like it)` : ""}`);
  }
}

/** A position to search, from a file if there is one. A resignation is no reason not to. */
export async function setupFromFile(
  file: string | undefined,
  flags: Flags<typeof GAME_FLAGS & typeof SETUP_FLAGS>,
): Promise<Setup> {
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
  const games = await readGames(file, flags);
  const game = games[(number ?? 1) - 1];
  if (!game)
    throw new DamaError(
      "INVALID_OPTION",
      `--game is ${number ?? 1}, and ${file} has only ${games.length}`,
    );
  if (!number && games.length > 1)
    console.error(`${file}: this is the first of ${games.length} games; --game picks another`);
  reportProblems(file, [game]);

  const { variant, rules, fen, moves = [] } = game.setup;
  if (
    !fen &&
    !moves.length &&
    game.problems.some(({ kind }) => kind === "unread" || kind === "illegal-move")
  ) {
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
