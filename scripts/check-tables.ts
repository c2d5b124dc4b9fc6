// Checks the endgame tables against reference data that is kept outside the project.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { EXIT, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import type { Move, Variant } from "../src/entries/node.js";
import { DamaError } from "../src/errors.js";
import type { EndingReport, SetReport } from "../src/tables/folder.js";
import { ROOT } from "./lib/compile.js";
import { loadPackage } from "./lib/package-copy.js";
import { readEntries, Tally } from "./lib/reference.js";

const HELP = `Usage: npx tsx scripts/check-tables.ts --data DIR [--tables DIR]

Checks DIR/endings/counts.json and positions.json, for the endings that the built-in tables have,
or with --tables, for those of a folder from "dama tables build".`;

type CountEntry = EndingReport & { variant: Variant };
interface PositionEntry {
  variant: Variant;
  fen: string;
  value: string;
  /** A lost position has none, as every move keeps its value. */
  keeps?: string[];
}

const NODES = 2000;

const materialOf = ({ men, kings, theirMen, theirKings }: EndingReport): number[] => [
  men,
  kings,
  theirMen,
  theirKings,
];
const piecesOf = (ending: EndingReport): number =>
  materialOf(ending).reduce((sum, count) => sum + count);
const countsOf = (ending?: EndingReport): unknown =>
  ending && [ending.wins, ending.draws, ending.losses];

const textOf = (moves: Move[]): string =>
  moves
    .map(({ notation }) => notation)
    .sort()
    .join(" ");

function checkSet(folder: string, variant: Variant): SetReport {
  const args = [
    join(ROOT, "dist/cli.js"),
    "tables",
    "check",
    folder,
    "--variant",
    variant,
    "--json",
  ];
  const output = execFileSync(process.execPath, args, { encoding: "utf8" });
  const { tables } = JSON.parse(output) as { tables: SetReport[] };
  return tables.reduce((largest, each) =>
    each.endings.length > largest.endings.length ? each : largest,
  );
}

async function main(): Promise<number> {
  const flags = readFlags(process.argv.slice(2), { data: STRING, tables: STRING }, HELP);
  if (!flags) return EXIT.ok;
  if (!flags.data) throw new DamaError("INVALID_OPTION", "--data must name the data's folder");
  const counts = readEntries<CountEntry>(join(flags.data, "endings/counts.json"));
  const positions = readEntries<PositionEntry>(join(flags.data, "endings/positions.json"));
  const dama = await loadPackage(undefined, "review");
  const engine = await dama.createEngine({ tables: flags.tables ?? true });
  const tally = new Tally();

  for (const variant of new Set([...counts, ...positions].map((entry) => entry.variant))) {
    const { endings, wrongValues } = checkSet(flags.tables ?? join(ROOT, "tables"), variant);
    const most = Math.max(...endings.map(piecesOf));
    const wanted = counts.filter((entry) => entry.variant === variant && piecesOf(entry) <= most);
    const own = (entry: CountEntry): EndingReport | undefined =>
      endings.find((ending) => materialOf(ending).join() === materialOf(entry).join());
    tally.judge({
      what: `${variant}: the values of up to ${most} pieces follow from their successors`,
      found: wrongValues,
      expected: 0,
    });
    tally.judge({
      what: `${variant}: the counts of ${wanted.length} endings`,
      found: wanted.map((entry) => countsOf(own(entry))),
      expected: wanted.map(countsOf),
    });

    const wrong: string[] = [];
    const unsolved: string[] = [];
    let [asked, won] = [0, 0];
    for (const { fen, value, keeps } of positions.filter((entry) => entry.variant === variant)) {
      const game = await dama.createGame({ variant, fen });
      if (game.pieces().length > most) continue;
      const { proven, move } = await engine.search(game, { nodes: NODES });
      const isKept = keeps
        ? keeps.some((text) => game.clone().play(text).notation === move?.notation)
        : !!move;
      if (proven !== value || !isKept) wrong.push(`${fen}: ${proven}, ${move?.notation}`);
      asked++;

      const { wins, steps } = await dama.solve(engine, game, { nodes: NODES });
      const found = steps[0] ? [steps[0].move, ...steps[0].others] : [];
      const winners = value === "win" ? (keeps ?? []).map((text) => game.clone().play(text)) : [];
      if (wins !== (value === "win") || textOf(found) !== textOf(winners))
        unsolved.push(`${fen}: ${textOf(found)}, not ${textOf(winners)}`);
      won += Number(wins);
    }
    tally.judge({
      what: `${variant}: ${asked} positions are proven, and keep their value`,
      found: asked ? wrong : "no positions",
      expected: [],
    });
    tally.judge({
      what: `${variant}: solve finds ${won} wins, with exactly the moves that keep them`,
      found: unsolved,
      expected: [],
    });
  }
  return tally.close("tables");
}

await runMain("check-tables", main);
