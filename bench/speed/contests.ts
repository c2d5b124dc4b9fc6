// A contest sets one figure beside others that were measured in the same rounds.

import { median, runRounds, spread, type Task } from "./rounds.js";

export interface Side {
  name: string;
  /** Its figure in each round. */
  rounds: number[];
  /** It comes from another run, so its rounds do not pair with the first side's. */
  saved?: boolean;
}

interface Heading {
  variant: string;
  what: string;
  unit: "M leaves/s" | "M nodes/s" | "MB";
}

/** The first side is set against each of the others. */
export type Contest = Heading & { sides: Side[] };
/** Each task returns a figure in the contest's unit. */
export type Plan = Heading & { tasks: [name: string, task: Task][] };

export async function runContests(plans: readonly Plan[], rounds: number): Promise<Contest[]> {
  const figures = await runRounds(
    plans.flatMap(({ tasks }) => tasks.map(([, task]) => task)),
    rounds,
  );
  return plans.map(({ tasks, ...heading }) => ({
    ...heading,
    sides: tasks.map(([name, task]) => ({ name, rounds: figures.get(task) ?? [] })),
  }));
}

/** The median of each round's ratio, which a machine's changing speed disturbs least. */
export function ratioOf(side: Side, yardstick: Side): { ratio: number; spread: number } {
  const ratios = side.rounds.map(
    (each, round) =>
      each / (yardstick.saved ? median(yardstick.rounds) : (yardstick.rounds[round] ?? NaN)),
  );
  const unpaired = yardstick.saved ? spread(yardstick.rounds) : 0;
  return { ratio: median(ratios), spread: spread(ratios) + unpaired };
}

/** Adds to each contest the first side of its twin in a saved run. */
export function withSaved(contests: readonly Contest[], saved: readonly Contest[]): Contest[] {
  return contests.map((contest) => {
    const twin = saved.find(
      ({ variant, what }) => variant === contest.variant && what === contest.what,
    );
    const side = twin?.sides[0];
    if (!side) return contest;
    const earlier = { name: `${side.name} (saved)`, rounds: side.rounds, saved: true };
    return { ...contest, sides: [...contest.sides, earlier] };
  });
}
