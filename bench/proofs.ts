// `npx tsx bench/proofs.ts`: whether what Dama says of an ending comes true.

import { join } from "node:path";
import { Result } from "../assembly/contract.js";
import { ROOT } from "../scripts/lib/compile.js";
import { openFolder } from "../scripts/lib/endings.js";
import { loadPackage } from "../scripts/lib/package-copy.js";
import { wholeFlags } from "../scripts/lib/numbers.js";
import { oneOf } from "../src/checks.js";
import { table } from "../src/cli/terminal/display.js";
import { EXIT, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import { Progress } from "../src/cli/terminal/progress.js";
import { limitsFrom } from "../src/cli/flags/setup-flags.js";
import type { Engine, Game, SearchOptions, Variant } from "../src/entries/node.js";
import { checkVariant } from "../src/game/setup.js";
import { VARIANT_NAMES } from "../src/variants.js";
import { fateOf, playEnding, randomEndings } from "./proofs/games.js";

const HELP = `Usage: npx tsx bench/proofs.ts [options]

Checks seeded random endings against a second engine, which knows the distances and the counts.
A win is late if it came, but after the ply that a winIn named.

  --check claims    play on from each claim of a win, which must come true; the default
  --check wins      play each ending that is not proven drawn, claimed or not
  --check losses    score each lost ending at 1,000 to 2 million nodes; none may look drawn,
                    unless the second engine fails to win it
  --variant V,V     all by default
  --endings N       for each variant and limit; 100 by default
  --pieces N        by default, as many as the built-in tables have
  --depth N, --nodes N, --time MS, --level N
                    by default depth 1, 2,000 nodes and 10 ms, in turn
  --tables DIR      more endgame tables
  --seed N          1 by default
  --build DIR       another built checkout`;

const LIMITS: SearchOptions[] = [{ depth: 1 }, { nodes: 2000 }, { timeMs: 10 }];
const BUDGETS = [1000, 5000, 20_000, 100_000, 300_000, 2_000_000];
const THREE_PIECES: Variant[] = ["killer", "antidraughts", "frisian", "frysk"];
/** With this much, the second engine proves nearly every ending of five pieces. */
const JUDGE = { hashMb: 160, limits: { nodes: 5_000_000 } };

interface Players {
  engine: Engine;
  judge: Engine;
  limits: SearchOptions;
}

/** Gives nothing if the ending is not of the kind. */
type Check = (game: Game, players: Players, nth: number) => Promise<Fate | undefined>;
type Fate = ReturnType<typeof fateOf>;

const CHECKS: Record<string, Check> = {
  async claims(game, { engine, judge, limits }) {
    const played = await playEnding(game, { engine, limits }, judge);
    return played.claims.length ? fateOf(played) : undefined;
  },

  async wins(game, { engine, judge, limits }) {
    let { proven } = await judge.search(game, { depth: 1 });
    proven ??= (await judge.search(game, JUDGE.limits)).proven;
    if (proven === "draw") return undefined;
    const played = await playEnding(game, { engine, limits }, judge);
    return played.isWon ? fateOf(played) : "failed";
  },

  async losses(game, { engine, judge }, nth) {
    const { score, move } = await engine.search(game, {
      nodes: BUDGETS[nth % BUDGETS.length] as number,
    });
    if (score < 0 || !move) return "true";
    game.play(move);
    const played = await playEnding(game, { engine: judge, limits: { nodes: 20_000 } }, engine);
    return played.isWon ? "failed" : "true";
  },
};

async function main(): Promise<number> {
  const options = {
    ...{ check: STRING, variant: STRING, endings: STRING, pieces: STRING, seed: STRING },
    ...{ depth: STRING, nodes: STRING, time: STRING, level: STRING, tables: STRING, build: STRING },
  };
  const flags = readFlags(process.argv.slice(2), options, HELP);
  if (!flags) return EXIT.ok;
  const kind = oneOf(...Object.keys(CHECKS))(flags.check ?? "claims", "--check");
  const { endings, seed, pieces } = wholeFlags(flags, {
    endings: { usual: 100, least: 1 },
    seed: { usual: 1, least: 0 },
    pieces: { usual: 0, least: 2, most: 6 },
  });
  const given = limitsFrom(flags);
  delete given.seed;
  const allLimits = Object.keys(given).length || kind === "losses" ? [given] : LIMITS;
  const variants = flags.variant?.split(",").map((name) => checkVariant(name, "--variant"));
  const dama = await loadPackage(flags.build);
  const tables = flags.tables ?? true;
  const wanted: number = kind === "losses" ? Result.Loss : Result.Win;
  const progress = new Progress();

  const rows = [["variant", "limit", kind, "failed", "late", "seconds"]];
  let failures = 0;
  for (const variant of variants ?? VARIANT_NAMES) {
    const judge = await dama.createEngine({ tables, hashMb: JUDGE.hashMb, worker: false });
    const values = await openFolder(flags.tables ?? join(ROOT, "tables"), variant);
    const size = pieces || (THREE_PIECES.includes(variant) ? 3 : 4);
    for (const limits of allLimits) {
      const engine = await dama.createEngine({ tables, worker: false });
      const players = { engine, judge, limits: limits.level ? { ...limits, seed } : limits };
      const start = performance.now();
      const fates = { true: 0, late: 0, failed: 0 };
      let checked = 0;
      for await (const game of randomEndings(dama, variant, size, seed)) {
        if (values.probe({ turn: game.turn, pieces: game.pieces() }) !== wanted) continue;
        progress.show(`${variant}: ${checked} of ${endings}`);
        const fate = await CHECKS[kind]?.(game, players, checked);
        if (!fate) continue;
        if (fate === "failed") {
          progress.clear();
          console.log(`failed: ${JSON.stringify(game)}`);
        }
        fates[fate]++;
        if (++checked === endings) break;
      }
      const seconds = ((performance.now() - start) / 1000).toFixed(1);
      rows.push([
        variant,
        Object.entries(limits).flat().join(" "),
        `${checked}`,
        `${fates.failed}`,
        `${fates.late}`,
        seconds,
      ]);
      failures += fates.failed;
      await engine.dispose();
    }
    await judge.dispose();
  }
  progress.clear();
  console.log(table(rows));
  return failures ? EXIT.failedCheck : EXIT.ok;
}

await runMain("proofs", main);
