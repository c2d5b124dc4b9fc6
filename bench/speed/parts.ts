// The parts of the benchmark, and who takes part in each.

import { cpus } from "node:os";
import type { Package } from "../../scripts/lib/package-copy.js";
import type { Engine, HouseRules, Variant } from "../../src/entries/node.js";
import { VARIANT_NAMES } from "../../src/variants.js";
import { abortAtRandom } from "./aborts.js";
import { type Plan, runContests } from "./contests.js";
import type { Peer } from "./peers.js";
import { type NamedPosition, positionPlan } from "./positions.js";
import {
  contestsOf,
  damaEntrant,
  type Entrant,
  KINDS,
  measureRates,
  OTHER,
  peerEntrant,
  rapidDraughtsEntrant,
} from "./rates.js";
import { measureResponse } from "./response.js";
import type { Run } from "./run.js";
import { measureHashedPerft, memoryPlan, tableSizePlans, threadPlans } from "./scaling.js";

export const PARTS = [
  ...KINDS,
  ...([
    "response",
    "positions",
    "threads",
    "hashed-perft",
    "table-size",
    "memory",
    "aborts",
  ] as const),
];
export type Part = (typeof PARTS)[number];

export const DEFAULT_TIME_MS = 200;
/** For the parts that are too long to run in every variant. */
export const MAIN_VARIANTS: readonly Variant[] = ["international", "english"];
const ABORTED_SEARCHES = 1000;
/** Any house rule moves a variant to the build that reads its flags at run time. */
const HOUSE_RULES: HouseRules = { blocked: "draws" };

export interface Agenda {
  dama: Package;
  other: Package | undefined;
  parts: readonly Part[];
  /** Those that the caller chose, if any. */
  variants: readonly Variant[] | undefined;
  peers: readonly Peer[];
  rapidDraughts: boolean;
  positions: readonly NamedPosition[];
  evaluation: "small" | "full";
  rounds: number;
  threads: number;
  timeMs: number | undefined;
  leaves: number;
  depth: number;
}

function entrantsOf(agenda: Agenda, engine: Engine, other: Engine | undefined): Entrant[] {
  const { dama, variants } = agenda;
  const playing = variants ?? VARIANT_NAMES;
  const peers = agenda.peers.filter(({ variant }) => playing.includes(variant));
  // Not every Hub program obeys a limit on nodes, so beside one, all search for a time.
  const timeMs = agenda.timeMs ?? DEFAULT_TIME_MS;
  const limit = (agenda.timeMs ?? peers.some(({ searcher }) => searcher)) ? { timeMs } : undefined;

  const withRapid = agenda.rapidDraughts && playing.includes("english");
  const entrants = withRapid ? [rapidDraughtsEntrant(dama, engine)] : [];
  const enter = (name: string, variant: Variant, rules: HouseRules = {}): void => {
    entrants.push(damaEntrant(name, engine, variant, rules, limit));
    if (other) entrants.push(damaEntrant(`${name} ${OTHER}`, other, variant, rules, limit));
  };
  for (const variant of playing) {
    enter(variant, variant);
    const rivals = peers.filter((peer) => peer.variant === variant);
    entrants.push(...rivals.map((peer) => peerEntrant(peer, dama, engine, timeMs)));
  }
  if (!variants) {
    enter("house rules, 8x8", "russian", HOUSE_RULES);
    enter("house rules, 10x10", "international", HOUSE_RULES);
  }
  return entrants;
}

export async function measure(agenda: Agenda): Promise<Run> {
  const { dama, parts, peers, rounds, threads, leaves, timeMs = DEFAULT_TIME_MS } = agenda;
  const variants = agenda.variants ?? MAIN_VARIANTS;
  // Peers search with no endgame tables. A build that has one evaluation does not know that option.
  const options = { tables: false, evaluation: agenda.evaluation } as const;
  const engine = await dama.createEngine(options);
  const other = await agenda.other
    ?.createEngine(options)
    .catch(() => agenda.other?.createEngine({ tables: false }));

  const kinds = KINDS.filter((kind) => parts.includes(kind));
  const entrants = kinds.length ? entrantsOf(agenda, engine, other) : [];
  const rates = await measureRates(entrants, kinds, rounds);

  const plans: Plan[] = [];
  const others: [string, Engine][] = other ? [[`Dama ${OTHER}`, other]] : [];
  for (const position of parts.includes("positions") ? agenda.positions : []) {
    plans.push(await positionPlan(dama, [["Dama", engine], ...others], peers, position, leaves));
  }
  if (parts.includes("threads")) {
    plans.push(...(await threadPlans(dama, variants, { threads, timeMs, leaves })));
  }
  if (parts.includes("table-size")) plans.push(...(await tableSizePlans(dama, variants, timeMs)));
  if (parts.includes("memory")) plans.push(memoryPlan(1, timeMs), memoryPlan(threads, timeMs));
  const contests = [...contestsOf(rates), ...(await runContests(plans, rounds))];
  if (parts.includes("hashed-perft")) {
    contests.push(...(await measureHashedPerft(engine, agenda.depth)));
  }

  const machine = `${cpus()[0]?.model ?? process.arch}, Node ${process.versions.node}`;
  const response = parts.includes("response") ? await measureResponse(dama) : [];
  const run: Run = { machine, rates, contests, response };
  if (parts.includes("aborts")) {
    const plan = { variants: agenda.variants ?? VARIANT_NAMES, threads, seed: 1 };
    run.aborts = await abortAtRandom(dama, { ...plan, searches: ABORTED_SEARCHES });
  }
  return run;
}
