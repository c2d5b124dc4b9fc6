// `npm run match`: two players, each opening from both sides.

import { loadPackage } from "../scripts/lib/package-copy.js";
import { wholeFrom } from "../src/checks.js";
import { EXIT, numberFlag, readFlags, runMain, STRING, SWITCH } from "../src/cli/flags.js";
import { bar, Progress } from "../src/cli/progress.js";
import { interruptible, limitsFrom, setupFrom } from "../src/cli/setup-flags.js";
import { DamaError, show } from "../src/errors.js";
import { openingsFrom } from "./match/openings.js";
import { type Fault, playGame, type Seat, type TimeControl } from "./match/play-game.js";
import { PLAYER_HELP, playerFrom } from "./match/players.js";
import { estimate, logLikelihoodRatio, SPRT_BOUND } from "./match/stats.js";

const HELP = `Usage: npm run match -- --a PLAYER --b PLAYER [options]

Plays each opening from both sides, and reports for A. Ctrl-C reports the games so far.

  --variant V       international by default
  --rules R         house rules, as for the dama command
  --games N         200 by default; rounded up to an even number
  --time MS         for each move; 10 if there is no other limit
  --nodes N, --depth N
  --clock MS+MS     a clock for the game, and what each move adds to it
  --openings O      unbalanced (default), balanced, or a file with a FEN on each line
  --seed N          1 by default
  --sprt E0,E1      stop once A's Elo is shown to be nearer one than the other, with 5% errors
  --concurrency N   games at once; 1 by default
  --json            print the result as JSON

${PLAYER_HELP}`;

const FLAGS = {
  ...{ a: STRING, b: STRING, variant: STRING, rules: STRING, games: STRING, openings: STRING },
  ...{ time: STRING, nodes: STRING, depth: STRING, clock: STRING },
  ...{ seed: STRING, sprt: STRING, concurrency: STRING, json: SWITCH },
};
const DEFAULT_TIME_MS = 10;
/** A sequential test waits for this many pairs, as its variance is an estimate. */
const FEWEST_PAIRS = 20;

function twoNumbers(text: string, joiner: string, flag: string): [number, number] {
  const parts = text.split(joiner).map((part) => (part.trim() ? Number(part) : NaN));
  if (parts.length === 2 && parts.every(Number.isFinite)) return parts as [number, number];
  const message = `--${flag} must be two numbers joined by "${joiner}", not ${show(text)}`;
  throw new DamaError("INVALID_OPTION", message);
}

class Tally {
  wins = 0;
  draws = 0;
  losses = 0;
  readonly pairs: number[] = [];
  readonly faults: { player: "A" | "B"; kind: Fault; detail: string }[] = [];

  constructor(private readonly sprt?: [number, number]) {}

  add(points: readonly number[]): void {
    for (const each of points) this[each === 1 ? "wins" : each ? "draws" : "losses"]++;
    this.pairs.push(points.reduce((sum, each) => sum + each) / points.length);
  }

  get test(): { llr: number; accepted: number | null } | undefined {
    if (!this.sprt) return undefined;
    const llr = logLikelihoodRatio(this.pairs, ...this.sprt);
    const settled = this.pairs.length >= FEWEST_PAIRS && Math.abs(llr) >= SPRT_BOUND;
    return { llr, accepted: settled ? this.sprt[llr > 0 ? 1 : 0] : null };
  }

  toString(): string {
    const { score, elo, low, high } = estimate(this.pairs);
    const signed = (value: number): string => (value > 0 ? "+" : "") + value.toFixed(1);
    const { test } = this;
    const verdict = typeof test?.accepted === "number" ? `, ${test.accepted} Elo accepted` : "";
    return (
      `+${this.wins} =${this.draws} -${this.losses}, ${(score * 100).toFixed(1)}%, ` +
      `Elo ${signed(elo)} (95%: ${signed(low)} to ${signed(high)})` +
      (test ? `, LLR ${test.llr.toFixed(2)}${verdict}` : "") +
      (this.faults.length ? `, ${this.faults.length} forfeited` : "")
    );
  }
}

async function main(): Promise<number> {
  const flags = readFlags(process.argv.slice(2), FLAGS, HELP);
  if (!flags) return EXIT.ok;
  const setup = setupFrom(flags);
  const pairCount = Math.ceil((numberFlag(flags.games, "games", wholeFrom(1)) ?? 200) / 2);
  const concurrency = numberFlag(flags.concurrency, "concurrency", wholeFrom(1)) ?? 1;
  const seed = numberFlag(flags.seed, "seed", wholeFrom(0)) ?? 1;
  const limits = limitsFrom(flags);
  delete limits.seed;
  const control: TimeControl = {
    limits: Object.keys(limits).length ? limits : { timeMs: DEFAULT_TIME_MS },
  };
  if (flags.clock) {
    const [baseMs, incrementMs] = twoNumbers(flags.clock, "+", "clock");
    control.clock = { baseMs, incrementMs };
  }
  const tally = new Tally(flags.sprt ? twoNumbers(flags.sprt, ",", "sprt") : undefined);

  const dama = await loadPackage();
  const makeA = await playerFrom(flags.a ?? "", setup);
  const makeB = await playerFrom(flags.b ?? "", setup);
  const progress = new Progress();
  progress.show("choosing openings");
  const openings = await openingsFrom(flags.openings ?? "unbalanced", dama, setup, pairCount, seed);
  const queue = openings.entries();

  const runTable = async (signal: AbortSignal): Promise<[Seat, Seat]> => {
    const a: Seat = { player: await makeA(), moves: 0, thinkingMs: 0 };
    const b: Seat = { player: await makeB(), moves: 0, thinkingMs: 0 };
    for (const [index, fen] of queue) {
      if (signal.aborted || typeof tally.test?.accepted === "number") break;
      const points: number[] = [];
      for (const aStarts of [true, false]) {
        const game = await dama.createGame({ ...setup, fen });
        const gameSeed = (seed * 100_003 + 2 * index + Number(aStarts)) % 2 ** 31;
        const result = await playGame(game, aStarts ? [a, b] : [b, a], control, gameSeed);
        points.push(aStarts ? result.points : 1 - result.points);
        if (!result.fault) continue;
        const { by, kind, detail } = result.fault;
        tally.faults.push({ player: by === a ? "A" : "B", kind, detail });
      }
      tally.add(points);
      progress.show(`${bar(tally.pairs.length / pairCount)} ${tally.toString()}`);
    }
    await Promise.all([a.player.close(), b.player.close()]);
    return [a, b];
  };
  const tables = await interruptible((signal) =>
    Promise.all(Array.from({ length: concurrency }, () => runTable(signal))),
  );
  progress.clear();

  const [a, b] = ([0, 1] as const).map((side) => {
    const total = (field: "moves" | "thinkingMs"): number =>
      tables.reduce((sum, seats) => sum + seats[side][field], 0);
    return total("thinkingMs") / Math.max(total("moves"), 1);
  }) as [number, number];
  const { wins, draws, losses, faults, test } = tally;
  if (flags.json) {
    const result = { wins, draws, losses, ...estimate(tally.pairs), sprt: test, faults };
    console.log(JSON.stringify({ variant: setup.variant, ...result, msPerMove: { a, b } }));
  } else {
    for (const { player, kind, detail } of faults) console.log(`${player}: ${kind}: ${detail}`);
    const pace = `${a.toFixed(1)} and ${b.toFixed(1)} ms a move`;
    console.log(`${setup.variant}, A against B: ${tally.toString()}; ${pace}`);
  }
  return faults.length ? EXIT.failedCheck : EXIT.ok;
}

await runMain("match", main);
