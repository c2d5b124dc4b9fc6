// Perft leaves and search nodes a second, for each entrant in each phase of the game.

import {
  benchPositions,
  costOf,
  perftTimer,
  type Phase,
  PHASES,
  signatureOf,
  timeSearch,
  type Work,
} from "../../src/cli/workload.js";
import type { Engine, HouseRules, Setup, Variant } from "../../src/entries/node.js";
import type { Package } from "../package-copy.js";
import { peerPerftTimer, peerSearchTimer } from "./rapid-draughts.js";
import { median, runRounds, spread, type Task } from "./rounds.js";

export const KINDS = ["perft", "search"] as const;
export type Kind = (typeof KINDS)[number];
type Timer = () => Promise<Work>;

export interface Entrant {
  name: string;
  variant: Variant;
  timer(kind: Kind, setup: Setup): Promise<Timer>;
  signature?(setups: Setup[]): Promise<number>;
}

/** Counts a second: the median round's, in each phase and over all three. */
export type Rate = Record<Phase | "all" | "spread", number> & { rounds: number[] };
export type Row = { name: string; variant: Variant; signature?: number } & Record<Kind, Rate>;

const PERFT_LEAVES = 3e6;
const SEARCH_NODES = 500_000;

export function damaEntrant(
  name: string,
  engine: Engine,
  variant: Variant,
  rules: HouseRules = {},
): Entrant {
  return {
    name,
    variant,
    timer: async (kind, setup) =>
      kind === "perft"
        ? perftTimer(engine, { ...setup, rules }, PERFT_LEAVES)
        : () => timeSearch(engine, { ...setup, rules }, { nodes: SEARCH_NODES }),
    signature: (setups) =>
      signatureOf(
        engine,
        setups.map((setup) => ({ ...setup, rules })),
      ),
  };
}

export function rapidDraughtsEntrant(dama: Package, engine: Engine): Entrant {
  return {
    name: "rapid-draughts",
    variant: "english",
    timer: async (kind, setup) => {
      const game = await dama.createGame(setup);
      return kind === "perft" ? peerPerftTimer(game, engine) : peerSearchTimer(game);
    },
  };
}

/** The median of each round's ratio, which a machine's changing speed disturbs least. */
export function ratioOf(rate: Rate, yardstick: Rate): number {
  return median(rate.rounds.map((each, round) => each / (yardstick.rounds[round] ?? NaN)));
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

export async function measureRates(entrants: readonly Entrant[], rounds: number): Promise<Row[]> {
  const plans = [];
  for (const entrant of entrants) {
    const setups = PHASES.flatMap((phase) => benchPositions(entrant.variant, phase));
    const signature = await entrant.signature?.(setups);
    const tasks: Record<Kind, Task[]> = { perft: [], search: [] };
    for (const kind of KINDS) {
      for (const phase of PHASES) tasks[kind].push(await taskFor(entrant, kind, phase));
    }
    plans.push({ entrant, signature, tasks });
  }
  const costs = await runRounds(
    plans.flatMap(({ tasks }) => Object.values(tasks).flat()),
    rounds,
  );
  return plans.map(({ entrant: { name, variant }, signature, tasks }) => {
    const rate = (kind: Kind): Rate => rateOf(tasks[kind].map((task) => costs.get(task) ?? []));
    const rates = { perft: rate("perft"), search: rate("search") };
    return { name, variant, ...rates, ...(signature !== undefined && { signature }) };
  });
}
