// `npm run answers`: searches positions whose answers have been published.

import { loadPackage } from "../scripts/lib/package-copy.js";
import { timeLimit } from "../src/checks.js";
import { table } from "../src/cli/terminal/display.js";
import { EXIT, numberFlag, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import { bar, Progress } from "../src/cli/terminal/progress.js";
import type { Game, SearchResult, Variant } from "../src/entries/node.js";
import { DamaError } from "../src/errors.js";
import { readEntries } from "../scripts/lib/reference.js";

const HELP = `Usage: npm run answers -- --file FILE [--time MS]

FILE is a JSON array of { variant, fen, kind }, where a "combination" has its "best" moves,
a "win-length" its "plies", and a "value" its "value": win, draw or loss. Each gets 1,000 ms.`;

type Entry = { variant: Variant; fen: string } & (
  | { kind: "combination"; best: string[] }
  | { kind: "win-length"; plies: number }
  | { kind: "value"; value: "win" | "draw" | "loss" }
);

const SHORT_WIN_PLIES = 21;

/** The questions that an entry puts, and whether the search got each right. */
function judge(entry: Entry, game: Game, { move, winIn }: SearchResult): Record<string, boolean> {
  if (entry.kind === "combination") {
    const best = entry.best.map((text) => {
      game.play(text);
      return game.undo()?.notation;
    });
    return { "combination found": best.includes(move?.notation) };
  }
  const value = entry.kind === "value" ? entry.value : "win";
  const verdicts = {
    "value not contradicted": winIn === null || value === (winIn > 0 ? "win" : "loss"),
  };
  if (entry.kind === "value") return verdicts;
  const length = entry.plies <= SHORT_WIN_PLIES ? `up to ${SHORT_WIN_PLIES} plies` : "longer";
  return { ...verdicts, [`win length exact, ${length}`]: winIn === entry.plies };
}

async function main(): Promise<number> {
  const flags = readFlags(process.argv.slice(2), { file: STRING, time: STRING }, HELP);
  if (!flags) return EXIT.ok;
  if (!flags.file) throw new DamaError("INVALID_OPTION", "--file must name the answers");
  const entries = readEntries<Entry>(flags.file);
  const timeMs = numberFlag(flags.time, "time", timeLimit) ?? 1000;
  const dama = await loadPackage();
  const engine = await dama.createEngine();
  const progress = new Progress();

  const tallies = new Map<string, [right: number, asked: number]>();
  for (const [at, entry] of entries.entries()) {
    progress.show(bar(at / entries.length));
    const game = await dama.createGame({ variant: entry.variant, fen: entry.fen });
    await engine.clear();
    const result = await engine.search(game, { timeMs });
    for (const [question, isRight] of Object.entries(judge(entry, game, result))) {
      const [right, asked] = tallies.get(question) ?? [0, 0];
      tallies.set(question, [right + Number(isRight), asked + 1]);
      if (isRight) continue;
      progress.clear();
      const found = `${result.move?.notation ?? "no move"}, score ${result.score}, depth ${result.depth}`;
      console.log(`missed (${question}): ${entry.variant} ${entry.fen}: ${found}`);
    }
  }
  progress.clear();
  console.log(
    table([...tallies].map(([question, [right, asked]]) => [question, `${right} of ${asked}`])),
  );
  return EXIT.ok;
}

await runMain("answers", main);
