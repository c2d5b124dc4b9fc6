// `dama match`

import { atMost, invalid, wholeFrom } from "../../checks.js";
import type { GameClock, TimeControl } from "../../match/contestant.js";
import { openingsFrom } from "../../match/openings.js";
import { type MatchResult, runMatch } from "../../match/run.js";
import { describeElo, estimate } from "../../match/stats.js";
import type { Tally } from "../../match/tally.js";
import type { Variant } from "../../types.js";
import { GameLog, LOG_HELP } from "../files/game-log.js";
import { command, type CommandFlags } from "../flags/command.js";
import { EXIT, numberFlag } from "../flags/flags.js";
import { numbersIn, readSprt } from "../flags/lists.js";
import { type MatchHost, playerFrom, playerHelp } from "../flags/match-players.js";
import { limitsFrom, setupFrom } from "../flags/setup-flags.js";
import { interruptible } from "../terminal/interrupt.js";
import { bar, Progress } from "../terminal/progress.js";

const DEFAULT_GAMES = 200;
const MOST_GAMES = 1_000_000;
const DEFAULT_TIME_MS = 10;

const helpOf = (host: MatchHost): string => `Usage: ${host.usage} --a PLAYER --b PLAYER [options]

Plays each opening from both sides, and reports for A. Ctrl-C reports the pairs of games so far.
A player that crashes, hangs or plays an illegal move loses that game, and the match goes on.

  --a PLAYER, --b PLAYER
  --variant V       international by default
  --rules R         house rules: capture=optional,flyingKings=true, or JSON
  --games N         ${DEFAULT_GAMES} by default; rounded up to an even number
  --time MS         for each move; ${DEFAULT_TIME_MS} if there is no other limit
  --nodes N, --depth N
  --clock MS+MS     a clock for the game, and what each move adds to it, in place of those limits
  --patience MS     silence that is a hang; 10 s past --time by default, or else 60 s
  --openings O      unbalanced (default), balanced, a PDN file of ballots, or a file of FENs
  --seed N          1 by default
  --sprt E0,E1      stop once A's Elo is shown to be nearer one than the other, with 5% errors
  --concurrency N   games at once; 1 by default
${LOG_HELP}
  --json            print the result as JSON

${playerHelp(host)}`;

function readClock(text: string): GameClock {
  const [baseMs = 0, incrementMs = 0, ...rest] = numbersIn(text, "+");
  if (baseMs > 0 && incrementMs >= 0 && !rest.length) return { baseMs, incrementMs };
  throw invalid("--clock", "milliseconds for the game and for each move, as in 10000+100", text);
}

function controlFrom(flags: CommandFlags): TimeControl {
  const limits = limitsFrom(flags);
  delete limits.seed;
  return {
    limits: Object.keys(limits).length ? limits : { timeMs: DEFAULT_TIME_MS },
    ...(flags.clock !== undefined && { clock: readClock(flags.clock) }),
  };
}

function describe({ wins, draws, losses, pairs, test, faults }: Tally): string {
  const claims = faults.filter(({ kind }) => kind === "empty claim").length;
  const forfeits = faults.length - claims;
  const notes =
    (forfeits ? `, ${forfeits} forfeited` : "") + (claims ? `, ${claims} with no result` : "");
  if (!pairs.length) return `no pair of games was finished${notes}`;
  const elo = estimate(pairs);
  const verdict = typeof test?.accepted === "number" ? `, ${test.accepted} Elo accepted` : "";
  return (
    `+${wins} =${draws} -${losses}, ${(elo.score * 100).toFixed(1)}%, ${describeElo(elo)}` +
    (test ? `, LLR ${test.llr.toFixed(2)}${verdict}` : "") +
    notes
  );
}

function report(variant: Variant, { tally, msPerMove }: MatchResult, asJson = false): void {
  const { wins, draws, losses, faults, test } = tally;
  if (asJson) {
    const result = { wins, draws, losses, ...estimate(tally.pairs), sprt: test, faults };
    console.log(JSON.stringify({ variant, ...result, msPerMove }));
    return;
  }
  for (const { player, kind, detail } of faults) console.log(`${player}: ${kind}: ${detail}`);
  const pace = `${msPerMove.a.toFixed(1)} and ${msPerMove.b.toFixed(1)} ms a move`;
  console.log(`${variant}, A against B: ${describe(tally)}; ${pace}`);
}

async function match(flags: CommandFlags, host: MatchHost): Promise<number> {
  const setup = setupFrom(flags);
  const games = numberFlag(flags.games, "games", atMost(MOST_GAMES, wholeFrom(1))) ?? DEFAULT_GAMES;
  const pairCount = Math.ceil(games / 2);
  const concurrency = numberFlag(flags.concurrency, "concurrency", wholeFrom(1)) ?? 1;
  const seed = numberFlag(flags.seed, "seed", wholeFrom(0)) ?? 1;
  const patienceMs = numberFlag(flags.patience, "patience", wholeFrom(1));
  const sprt = flags.sprt === undefined ? undefined : readSprt(flags.sprt);
  const terms = { setup, control: controlFrom(flags), concurrency };

  const library = await host.library();
  const players = {
    a: await playerFrom(flags.a ?? "", terms, patienceMs, host),
    b: await playerFrom(flags.b ?? "", terms, patienceMs, host),
  };
  const log = new GameLog(flags.pdn, "dama match");
  const progress = new Progress();
  progress.show("choosing openings");
  const source = flags.openings ?? "unbalanced";
  const { readPdnGames } = library;
  const ballots = readPdnGames && { readPdnGames, warn: console.error };
  const openings = await openingsFrom(source, library, setup, pairCount, seed, ballots);
  progress.show(bar(0));

  const result = await interruptible((signal) =>
    runMatch({
      ...{ ...terms, library, openings, players, seed, sprt, signal },
      onGame: (game) => {
        log.add(game);
      },
      onPair: (tally) => {
        progress.show(`${bar(tally.pairs.length / pairCount)} ${describe(tally)}`);
      },
    }),
  );
  progress.clear();
  report(setup.variant, result, flags.json);
  if (log.hasFailed) return EXIT.badInput;
  return result.tally.faults.length ? EXIT.failedCheck : EXIT.ok;
}

export const matchCommand = (args: string[], host: MatchHost): Promise<number> =>
  command(helpOf(host), (flags) => match(flags, host))(args);
