// Checks the built package against reference data that is kept outside the project.

import { join } from "node:path";
import { wholeFrom } from "../src/checks.js";
import { EXIT, numberFlag, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import type { Engine, Variant } from "../src/entries/node.js";
import { DamaError } from "../src/errors.js";
import { loadPackage, type Package } from "./lib/package-copy.js";
import { type Finding, readEntries, Tally } from "./lib/reference.js";

const HELP = `Usage: npx tsx scripts/check-data.ts --data DIR [--leaves N]

Checks perft.json and rule-positions.json, in DIR and in DIR/boards. It leaves out counts of more
than N leaves: by default, those of over 100 million in DIR, and none in DIR/boards.`;

/** The games in DIR/boards that Dama does not play. */
const ON_12X12: readonly string[] = ["canadian", "srilankan", "malaysian"];

interface PerftEntry {
  variant: Variant;
  name: string;
  fen: string;
  duplicates: "merged" | "kept";
  counts: (number | string)[];
}

type Name = number | string;

interface RuleEntry {
  variant: Variant;
  about: string;
  fen: string;
  routes?: number;
  moves: { from: Name; to: Name; captured: Name[]; fenAfter: string }[];
}

/** A rule position as DIR/boards has it. */
interface BoardRuleEntry {
  variant: Variant;
  rule: string;
  fen: string;
  moves: { from: Name; to: Name; captures: Name[]; fen: string }[];
}

function asRuleEntry({ variant, rule, fen, moves }: BoardRuleEntry): RuleEntry {
  return {
    variant,
    about: rule,
    fen,
    moves: moves.map(({ from, to, captures, fen }) => ({
      from,
      to,
      captured: captures,
      fenAfter: fen,
    })),
  };
}

function readBoards<Entry extends { variant: string }>(file: string): Entry[] {
  const entries = readEntries<Entry>(file);
  const played = entries.filter(({ variant }) => !ON_12X12.includes(variant));
  if (!played.length) throw new DamaError("INVALID_OPTION", `${file} has only 12x12 games`);
  const skipped = entries.length - played.length;
  if (skipped) console.log(`skipped ${skipped} entries of ${file}: Dama has no 12x12 board`);
  return played;
}

/** DIR/boards lists a FEN's pieces by file, and Dama by number. */
const inOrder = (fen: string): string =>
  fen.replace(/(?<=:[WB])[^:]+/g, (list) => list.split(",").sort().join());

async function checkPerft(engine: Engine, entry: PerftEntry, leaves: number): Promise<Finding> {
  const { variant, name, fen, duplicates } = entry;
  const expected = entry.counts.filter((count) => Number(count) <= leaves);
  if (!expected.length)
    throw new DamaError(
      "INVALID_OPTION",
      `${variant}, ${name} has no count of up to ${leaves} leaves`,
    );
  const found: number[] = [];
  while (found.length < expected.length) {
    found.push((await engine.perft({ variant, fen }, found.length + 1, { duplicates })).nodes);
  }
  return { what: `${variant}, ${name}, ${duplicates}, to depth ${found.length}`, found, expected };
}

async function checkRule(dama: Package, engine: Engine, entry: RuleEntry): Promise<Finding> {
  const { variant, about, fen, routes } = entry;
  const game = await dama.createGame({ variant, fen });
  const nameOf = (square: number): string => dama.VARIANTS[variant].squares[square - 1]?.name ?? "";
  const summary = (from: Name, to: Name, captured: Name[], after: string): string =>
    `${from} to ${to} taking ${captured.map(String).sort().join()} gives ${inOrder(after)}`;

  const moves = game.moves().map((move) => {
    game.play(move);
    const after = game.fen();
    game.undo();
    return summary(nameOf(move.from), nameOf(move.to), move.captured.map(nameOf), after);
  });
  const { nodes } = await engine.perft(game, 1, { duplicates: "kept" });
  const expected = entry.moves.map((m) => summary(m.from, m.to, m.captured, m.fenAfter));
  return {
    what: `${variant}: ${about}`,
    found: { routes: routes === undefined ? undefined : nodes, moves: moves.sort() },
    expected: { routes, moves: expected.sort() },
  };
}

async function main(): Promise<number> {
  const flags = readFlags(process.argv.slice(2), { data: STRING, leaves: STRING }, HELP);
  if (!flags) return EXIT.ok;
  const { data } = flags;
  if (!data) throw new DamaError("INVALID_OPTION", "--data must name the data's folder");
  const leaves = numberFlag(flags.leaves, "leaves", wholeFrom(1));
  const rules = readEntries<RuleEntry>(join(data, "rule-positions.json"));
  const perfts = readEntries<PerftEntry>(join(data, "perft.json"));
  const boardRules = readBoards<BoardRuleEntry>(join(data, "boards", "rule-positions.json"));
  const boardPerfts = readBoards<PerftEntry>(join(data, "boards", "perft.json"));
  const dama = await loadPackage();
  const engine = await dama.createEngine();

  const tally = new Tally();
  for (const entry of [...rules, ...boardRules.map(asRuleEntry)])
    tally.judge(await checkRule(dama, engine, entry));
  for (const entry of perfts) tally.judge(await checkPerft(engine, entry, leaves ?? 1e8));
  for (const entry of boardPerfts) tally.judge(await checkPerft(engine, entry, leaves ?? Infinity));
  return tally.close("data");
}

await runMain("check-data", main);
