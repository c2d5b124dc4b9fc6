// Checks the built package against real PDN files, which are kept outside the project.

import { createReadStream, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { EXIT, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import type { PdnGame } from "../src/entries/pdn.js";
import { DamaError } from "../src/errors.js";
import { checkVariant } from "../src/game/setup.js";
import type { Variant } from "../src/types.js";
import { loadPackage, type Package } from "./lib/package-copy.js";

const HELP = `Usage: npx tsx scripts/check-pdn.ts --data DIR [--build DIR]

Reads every file in the tables of DIR/pdn/SOURCES.md, and checks its games, variant, encoding and
illegal moves, what strict mode makes of it, that streaming it gives the same games, and that
writing it changes none. It fails if no file is listed, or if a PDN file there is not.`;

interface Source {
  path: string;
  variant: Variant;
  encoding: string;
  games: number;
  /** As "game 1, ply 2". */
  illegal: string[];
}

function listSources(folder: string): Source[] {
  let section = "";
  const list = join(folder, "SOURCES.md");
  return (existsSync(list) ? readFileSync(list, "utf8") : "").split("\n").flatMap((line) => {
    if (line.startsWith("## ")) section = line.slice(3).trim();
    const [, file = "", variant = "", encoding = "", games, oddities = ""] = line
      .split("|")
      .map((cell) => cell.trim());
    if (!file.endsWith(".pdn")) return [];
    return {
      path: join(section, file),
      variant: checkVariant(variant.toLowerCase(), file),
      encoding: encoding.replace(/,.*/, "").replace("ASCII", "UTF-8"),
      games: Number(games),
      illegal: oddities.match(/(?<=ILLEGAL: )game \d+, ply \d+/g) ?? [],
    };
  });
}

function illegalMoves(games: PdnGame[]): string[] {
  return games.flatMap(({ problems, moves }, index) =>
    problems.some(({ kind }) => kind === "illegal-move")
      ? `game ${index + 1}, ply ${moves.length + 1}`
      : [],
  );
}

/** All that must last. The writer adds the GameType that a file lacks. */
function essence(games: PdnGame[], first = games): unknown[] {
  return games.map((game, index) => {
    const tags = { ...game.tags, ...(!first[index]?.tags.GameType && { GameType: "" }) };
    return { ...game, tags, problems: [] };
  });
}

/** Returns what is wrong. */
async function check(
  { readPdn, readPdnGames, writePdn }: Package<"pdn">,
  file: string,
  source: Source,
): Promise<string[]> {
  const { path, variant, encoding } = source;
  if (!existsSync(file)) return ["it is listed, but is not there"];
  const bytes = readFileSync(file);
  const faults = source.games > 0 ? [] : ["it is listed with no games"];
  const expect = (what: string, found: unknown, expected: unknown): void => {
    if (!isDeepStrictEqual(found, expected))
      faults.push(`${what}: ${JSON.stringify(found).slice(0, 200)}`);
  };
  const games = await readPdn(bytes, { variant, encoding });
  expect("games", games.length, source.games);
  expect("illegal moves", illegalMoves(games), source.illegal);
  expect(
    "games not read",
    games
      .filter(({ problems }) =>
        problems.some(({ kind, message }) => kind === "unread" && !message.includes("not known")),
      )
      .flatMap(({ problems }) => problems),
    [],
  );

  const guessed = await readPdn(bytes);
  expect("games, with nothing named", guessed.length, source.games);
  if (
    games.some(({ setup, moves }) => moves.length > 0 && !setup.fen) ||
    games.every(({ moves }) => moves.length > 0)
  ) {
    expect("games, with the variant and the encoding inferred", essence(guessed), essence(games));
  }

  const streamed: PdnGame[] = [];
  for await (const game of readPdnGames(createReadStream(file, { highWaterMark: 1000 })))
    streamed.push(game);
  expect("games, streamed", streamed, guessed);

  const again = await readPdn(writePdn(games), { strict: true });
  expect("games, written and read again", essence(again, games), essence(games));

  const verdict = /\b(fail|succeed)[/\\]/.exec(path)?.[1];
  if (verdict) {
    // The standard's own files are sorted by its reading grammar.
    const strictly = await readPdn(bytes, { variant, strict: "reading" }).then(
      ({ length }) => length,
      (error: unknown) => (error as DamaError).code,
    );
    expect("strict mode", strictly, verdict === "fail" ? "INVALID_PDN" : source.games);
  }
  return faults;
}

await runMain("check-pdn", async () => {
  const flags = readFlags(process.argv.slice(2), { data: STRING, build: STRING }, HELP);
  if (!flags) return EXIT.ok;
  if (!flags.data) throw new DamaError("INVALID_OPTION", `--data is needed\n\n${HELP}`);
  const folder = join(flags.data, "pdn");
  const pdn = await loadPackage(flags.build, "pdn");
  const sources = listSources(folder);
  if (!sources.length) {
    console.error(`no file is listed in ${join(folder, "SOURCES.md")}`);
    return EXIT.failedCheck;
  }
  const unlisted = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (name) => name.endsWith(".pdn") && !sources.some(({ path }) => path === name),
  );
  for (const name of unlisted) console.error(`${name}: it is not listed`);
  let failed = 0;
  for (const source of sources) {
    const faults = await check(pdn, join(folder, source.path), source);
    for (const fault of faults) console.error(`${source.path}: ${fault}`);
    if (faults.length) failed++;
  }
  const games = sources.reduce((sum, source) => sum + source.games, 0);
  console.log(
    `PDN: ${sources.length - failed} of ${sources.length} files pass, with ${games} games`,
  );
  return failed || unlisted.length ? EXIT.failedCheck : EXIT.ok;
});
