// `npm run bench`: speed in every variant, beside rapid-draughts, and promptness.

import { cpus } from "node:os";
import { wholeFrom } from "../src/checks.js";
import { table } from "../src/cli/display.js";
import {
  checkVariant,
  EXIT,
  numberFlag,
  readFlags,
  runMain,
  STRING,
  SWITCH,
} from "../src/cli/flags.js";
import { PHASES, SIGNATURE_DEPTH } from "../src/cli/workload.js";
import type { HouseRules, Variant } from "../src/types.js";
import { VARIANT_NAMES, VARIANT_ROWS } from "../src/variants.js";
import { loadPackage } from "./package-copy.js";
import {
  damaEntrant,
  type Entrant,
  type Kind,
  KINDS,
  measureRates,
  rapidDraughtsEntrant,
  ratioOf,
  type Row,
} from "./speed/rates.js";
import { measureResponse, type Response } from "./speed/response.js";

const HELP = `Usage: npm run bench -- [options]

Measures the build in dist/, on one core. Run nothing else meanwhile.

  --variant V,V     only these, with no peer, house rules or promptness
  --against DIR     also measure another built checkout, in the same rounds
  --rounds N        9 by default
  --json            print the results as JSON`;

const FLAGS = { variant: STRING, against: STRING, rounds: STRING, json: SWITCH };
const PEER = "rapid-draughts";
/** Any house rule moves a variant to the build that reads its flags at run time. */
const HOUSE_RULES: HouseRules = { blocked: "draws" };

/** The row that a row's rate is set against. */
function yardstickOf({ name, variant }: Row, against: boolean): string | undefined {
  if (name === PEER || name.endsWith("(other)")) return undefined;
  if (against) return `${name} (other)`;
  if (name === "english") return PEER;
  if (name === "international" || name === "russian") return "english";
  return VARIANT_ROWS[variant].size === 8 ? "russian" : "international";
}

function rateTable(rows: readonly Row[], kind: Kind, against: boolean): string {
  const millions = (rate: number): string => (rate / 1e6).toPrecision(3);
  const heading = kind === "perft" ? "perft, M leaves/s" : "search, M nodes/s";
  const lines = rows.map((row) => {
    const rate = row[kind];
    const yardstick = rows.find(({ name }) => name === yardstickOf(row, against));
    return [
      row.name,
      ...[...PHASES, "all" as const].map((phase) => millions(rate[phase])),
      `±${(rate.spread * 100).toFixed(0)}%`,
      yardstick ? `${ratioOf(rate, yardstick[kind]).toPrecision(3)} × ${yardstick.name}` : "",
      kind === "search" ? String(row.signature ?? "") : "",
    ];
  });
  const signature = kind === "search" ? `nodes at depth ${SIGNATURE_DEPTH}` : "";
  return table([[heading, ...PHASES, "all", "spread", "ratio", signature], ...lines]);
}

function responseTable(responses: readonly Response[]): string {
  const rows = responses.map(({ what, unit, median, worst }) => [
    what,
    ...[median, worst].map((value) => `${value.toFixed(2)} ${unit}`),
  ]);
  return table([["", "median", "worst"], ...rows]);
}

async function main(): Promise<number> {
  const flags = readFlags(process.argv.slice(2), FLAGS, HELP);
  if (!flags) return EXIT.ok;
  const rounds = numberFlag(flags.rounds, "rounds", wholeFrom(1)) ?? 9;
  const chosen = flags.variant?.split(",").map((name) => checkVariant(name, "--variant"));

  const dama = await loadPackage();
  const engine = await dama.createEngine();
  const other = flags.against && (await (await loadPackage(flags.against)).createEngine());
  const entrants: Entrant[] = chosen ? [] : [rapidDraughtsEntrant(dama, engine)];
  const enter = (name: string, variant: Variant, rules?: HouseRules): void => {
    entrants.push(damaEntrant(name, engine, variant, rules));
    if (other) entrants.push(damaEntrant(`${name} (other)`, other, variant, rules));
  };
  for (const variant of chosen ?? VARIANT_NAMES) enter(variant, variant);
  if (!chosen) {
    enter("house rules, 8x8", "russian", HOUSE_RULES);
    enter("house rules, 10x10", "international", HOUSE_RULES);
  }

  const rates = await measureRates(entrants, rounds);
  const response = chosen ? [] : await measureResponse(dama);
  const machine = `${cpus()[0]?.model ?? process.arch}, Node ${process.versions.node}`;
  const tables = KINDS.map((kind) => rateTable(rates, kind, !!other));
  if (response.length) tables.push(responseTable(response));
  console.log(
    flags.json ? JSON.stringify({ machine, rates, response }) : [machine, ...tables].join("\n\n"),
  );
  return EXIT.ok;
}

await runMain("bench", main);
