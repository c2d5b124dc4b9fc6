// `npm run train -- rounds`: plays and learns in turn, from the patterns or the net that is committed.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { EXIT, readFlags, STRING } from "../../src/cli/flags/flags.js";
import { DamaError } from "../../src/errors.js";
import { checkVariant } from "../../src/game/setup.js";
import { VARIANT_ROWS } from "../../src/variants.js";
import { ROOT } from "../lib/compile.js";
import { wholeFlags } from "../lib/numbers.js";
import { MOST_POSITIONS } from "./generate.js";
import { learn } from "./learn.js";
import { quantise } from "./quantise.js";
import { historyOf } from "./records.js";
import { builtInTablesOf, isPatternFile, strongestNetOf } from "./trainer.js";

const NUMBERS = {
  positions: { usual: 100_000_000, least: 1, most: 2 ** 40 },
  round: { usual: 50_000_000, least: 1 },
  shard: { usual: 500_000, least: 100, most: MOST_POSITIONS },
  nodes: { usual: 150, least: 1 },
  jobs: { usual: availableParallelism(), least: 1, most: 256 },
};

const HELP = `Usage: npm run train -- rounds --variant V [options]

Trains a variant's patterns, or its net, up to a number of positions. In each round the file
plays games, and learns from those and the last round's; older games are deleted. It goes on from the
file and its list of commands, so the same command resumes it, on any machine.

  --variant V     the rules to play by
  --positions N   in all, with those that the file has had; default ${NUMBERS.positions.usual}
  --round N       positions in a round; default ${NUMBERS.round.usual}
  --shard N       positions in a shard; default ${NUMBERS.shard.usual}
  --nodes N       for each move; default ${NUMBERS.nodes.usual}
  --jobs N        processes that play; one for each core by default
  --out FILE      default nets/V.patterns; a name in .net trains a net alone
  --dir DIR       for the games; default .training/V`;

/** How many positions a file has learned from, and the first seed that none of them had. */
function progressOf(file: string): { learned: number; seed: number } {
  // A shard that two runs learned from is listed for both.
  const shards = new Map<string, number>();
  let seed = 1;
  for (const line of historyOf(file)) {
    const [, first = 0, count = 0, positions = 0] =
      / generate .*--seed (\d+) --shards (\d+) --positions (\d+)/.exec(line)?.map(Number) ?? [];
    const player = /# net (\w+)/.exec(line)?.[1];
    for (let nth = 0; nth < count; nth++) shards.set(`${first + nth} ${player}`, positions);
    seed = Math.max(seed, first + count);
  }
  return { learned: [...shards.values()].reduce((sum, each) => sum + each, 0), seed };
}

/** Has each job play a run of the seeds. */
async function play(args: string[], seed: number, shards: number, jobs: number): Promise<void> {
  const script = join(ROOT, "scripts", "train.ts");
  const starts = Array.from({ length: jobs + 1 }, (_, job) => Math.floor((job * shards) / jobs));
  const children = starts.flatMap((start, job) => {
    const count = (starts[job + 1] ?? start) - start;
    const own = [...args, "--seed", String(seed + start), "--shards", String(count)];
    const command = ["--import", "tsx", script, "generate", ...own];
    return count ? [spawn(process.execPath, command, { stdio: "inherit" })] : [];
  });
  const stop = (): void => {
    for (const child of children) child.kill();
  };
  process.once("exit", stop);
  const ends = await Promise.all(children.map((child) => once(child, "exit")));
  process.off("exit", stop);
  if (ends.some(([status]) => status !== 0))
    throw new DamaError("ENGINE_FAILED", "a round's games were not all played");
}

export async function rounds(args: string[]): Promise<number> {
  const numbers = { positions: STRING, round: STRING, shard: STRING, nodes: STRING, jobs: STRING };
  const flags = readFlags(args, { ...numbers, variant: STRING, out: STRING, dir: STRING }, HELP);
  if (!flags) return EXIT.ok;
  const variant = checkVariant(flags.variant, "--variant");
  const { positions, round, shard, nodes, jobs } = wholeFlags(flags, NUMBERS);
  const { out = join("nets", `${variant}.patterns`), dir = join(".training", variant) } = flags;
  const rules = ["--variant", variant];
  const kind = isPatternFile(out) ? ["--patterns"] : [];
  const first = isPatternFile(out)
    ? strongestNetOf(variant)
    : join("nets", `${VARIANT_ROWS[variant].net}.net`);
  const tables = builtInTablesOf(variant);

  for (let { learned, seed } = progressOf(out); learned < positions;) {
    const from = existsSync(out) ? out : first;
    const folder = join(dir, `round-${seed}`);
    const settings = ["--positions", String(shard), "--nodes", String(nodes), "--net", from];
    const shards = Math.ceil(Math.min(round, positions - learned) / shard);
    const more = tables ? ["--tables", tables] : [];
    await play([...rules, ...settings, ...more, "--out", folder], seed, shards, jobs);

    const kept = readdirSync(dir)
      .filter((name) => /^round-\d+$/.test(name) && Number(name.slice("round-".length)) <= seed)
      .sort(new Intl.Collator("en", { numeric: true }).compare)
      .map((name) => join(dir, name));
    for (const old of kept.splice(0, kept.length - 2)) rmSync(old, { recursive: true });
    const model = join(folder, isPatternFile(out) ? "patterns.model" : "net.model");
    await learn([...rules, ...kind, "--from", from, "--shards", kept.join(), "--out", model]);
    await quantise([...rules, "--model", model, "--out", out]);
    rmSync(model);
    ({ learned, seed } = progressOf(out));
    console.log(`${out} has learned from ${learned.toLocaleString("en")} positions`);
  }
  return EXIT.ok;
}
