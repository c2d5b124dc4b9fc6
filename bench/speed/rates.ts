// Perft leaves and search nodes a second, for each entrant in each phase of the game.

import type { Package } from "../../scripts/lib/package-copy.js";
import {
  benchPositions,
  costOf,
  perftTimer,
  type Phase,
  PHASES,
  signatureOf,
  timeSearch,
  type Work,
} from "../../src/measure/workload.js";
import type { Engine, HouseRules, SearchOptions, Setup, Variant } from "../../src/entries/node.js";
import type { Contest } from "./contests.js";
import type { Peer } from "./peers.js";
import { peerTimer, perftDepth } from "./positions.js";
import { peerPerftTimer, peerSearchTimer } from "./rapid-draughts.js";
import { median, runRounds, spread, type Task } from "./rounds.js";

export const KINDS = ["perft", "search"] as const;
export type Kind = (typeof KINDS)[number];
export const UNITS = { perft: "M leaves/s", search: "M nodes/s" } as const;
export const RAPID_DRAUGHTS = "rapid-draughts";
/** Ends the name of a row that is another checkout's. */
export const OTHER = "(other)";
type Timer = () => Promise<Work>;

export interface Entrant {
  name: string;
  variant: Variant;
  /** It is another program. */
  peer?: true;
  /** What it can do; everything by default. */
  kinds?: readonly Kind[];
  timer(kind: Kind, setup: Setup): Promise<Timer>;
  signature?(setups: Setup[]): Promise<number>;
}

/** Counts a second: the median round's, in each phase and over all three. */
export type Rate = Record<Phase | "all" | "spread", number> & { rounds: number[] };
export type Row = Pick<Entrant, "name" | "variant" | "peer"> & { signature?: number } & Partial<
    Record<Kind, Rate>
  >;

const PERFT_LEAVES = 3e6;
const SEARCH_NODES = 500_000;

export function damaEntrant(
  name: string,
  engine: Engine,
  variant: Variant,
  rules: HouseRules,
  limit: SearchOptions = { nodes: SEARCH_NODES },
): Entrant {
  return {
    name,
    variant,
    timer: async (kind, setup) =>
      kind === "perft"
        ? perftTimer(engine, { ...setup, rules }, PERFT_LEAVES)
        : () => timeSearch(engine, { ...setup, rules }, limit),
    signature: (setups) =>
      signatureOf(
        engine,
        setups.map((setup) => ({ ...setup, rules })),
      ),
  };
}

export function rapidDraughtsEntrant(dama: Package, engine: Engine): Entrant {
  return {
    name: RAPID_DRAUGHTS,
    peer: true,
    variant: "english",
    timer: async (kind, setup) => {
      const game = await dama.createGame(setup);
      return kind === "perft" ? peerPerftTimer(game, engine) : peerSearchTimer(game);
    },
  };
}

export function peerEntrant(peer: Peer, dama: Package, engine: Engine, timeMs: number): Entrant {
  const { name, variant, searcher, perftCommand } = peer;
  return {
    name,
    variant,
    peer: true,
    kinds: KINDS.filter((kind) => (kind === "perft" ? perftCommand : searcher)),
    timer: async (kind, setup) => {
      const game = await dama.createGame(setup);
      if (kind === "search" && searcher) return () => searcher.search(game, timeMs);
      return peerTimer(peer, engine, game, await perftDepth(engine, game, PERFT_LEAVES));
    },
  };
}

async function taskFor(entrant: Entrant, kind: Kind, phase: Phase): Promise<Task> {
  const timers: Timer[] = [];
  for (const setup of benchPositions(entrant.variant, phase)) {
    timers.push(await entrant.timer(kind, setup));
  }
  return async () => {
    const works: Work[] = [];
    for (const timer of timers) works.push(await timer());
    return costOf(works);
  };
}

/** `costs` has each phase's milliseconds for a million, round by round. */
function rateOf(costs: number[][]): Rate {
  const [opening = [], middle = [], ending = []] = costs;
  const all = opening.map((_, round) => costs.reduce((sum, c) => sum + (c[round] ?? 0), 0) / 3);
  const perSecond = (values: number[]): number => Math.round(1e9 / median(values));
  return {
    opening: perSecond(opening),
    middle: perSecond(middle),
    ending: perSecond(ending),
    all: perSecond(all),
    spread: spread(all),
    rounds: all.map((cost) => perSecond([cost])),
  };
}

export async function measureRates(
  entrants: readonly Entrant[],
  kinds: readonly Kind[],
  rounds: number,
): Promise<Row[]> {
  const rows: Row[] = [];
  const plans: { row: Row; kind: Kind; tasks: Task[] }[] = [];
  for (const entrant of entrants) {
    const { name, variant, peer } = entrant;
    const row: Row = { name, variant, ...(peer && { peer }) };
    rows.push(row);
    const setups = PHASES.flatMap((phase) => benchPositions(variant, phase));
    if (entrant.signature && kinds.includes("search"))
      row.signature = await entrant.signature(setups);
    for (const kind of kinds.filter((each) => entrant.kinds?.includes(each) ?? true)) {
      const tasks: Task[] = [];
      for (const phase of PHASES) tasks.push(await taskFor(entrant, kind, phase));
      plans.push({ row, kind, tasks });
    }
  }
  const costs = await runRounds(
    plans.flatMap(({ tasks }) => tasks),
    rounds,
  );
  for (const { row, kind, tasks } of plans)
    row[kind] = rateOf(tasks.map((task) => costs.get(task) ?? []));
  return rows;
}

/** Each variant's rates, beside those of the other checkout and of its peers. */
export function contestsOf(rows: readonly Row[]): Contest[] {
  const variants = rows.filter(({ name, variant, peer }) => name === variant && !peer);
  return variants.flatMap((own) => {
    const { variant } = own;
    const rivals = rows.filter((row) =>
      row.peer ? row.variant === variant : row.name === `${variant} ${OTHER}`,
    );
    return KINDS.filter((kind) => own[kind]).map((kind) => {
      const sides = [own, ...rivals].flatMap(({ name, peer, [kind]: rate }) => {
        const rounds = rate?.rounds.map((each) => each / 1e6);
        return rounds ? { name: peer ? name : name.replace(variant, "Dama"), rounds } : [];
      });
      return { variant, what: kind, unit: UNITS[kind], sides };
    });
  });
}
