// `npm run train`: trains a net by self-play, saving after each generation.

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { atMost, wholeFrom } from "../src/checks.js";
import { checkVariant, EXIT, numberFlag, readFlags, runMain, STRING } from "../src/cli/flags.js";
import { bar, Progress } from "../src/cli/progress.js";
import { DamaError } from "../src/errors.js";
import { MAX_SAMPLES, type Plan, Trainer } from "./lib/trainer.js";

const DEFAULTS = { seed: 1, generations: 60, positions: 200_000, nodes: 600 };

const HELP = `Usage: npm run train -- --variant V [options]

Trains a net by self-play. Stop it at any time: the same command resumes it.

  --variant V       the rules to play by
  --seed N          default ${DEFAULTS.seed}
  --generations N   rounds of playing and learning; default ${DEFAULTS.generations}
  --positions N     new positions in each; default ${DEFAULTS.positions}
  --nodes N         nodes a move by the last generation; default ${DEFAULTS.nodes}
  --from FILE       start from this net instead of from material
  --dir DIR         checkpoints; default .training/V
  --out FILE        the net, written at the end with its command beside it; default nets/V.net`;

interface Checkpoint {
  plan: Plan;
  finished: number;
  manLogits: number;
  /** Base64. */
  model: string;
}

/** A run that is killed leaves the old file or the new one, never half of each. */
function writeWhole(file: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.partial`, contents);
  renameSync(`${file}.partial`, file);
}

function commandFor(plan: Plan): string {
  const flags = Object.entries(plan).filter(([, value]) => value !== undefined);
  return `npm run train -- ${flags.map(([name, value]) => `--${name} ${value}`).join(" ")}`;
}

/** Loads the checkpoint in `dir`, if any, and returns how many generations it has finished. */
function resume(trainer: Trainer, plan: Plan, dir: string): number {
  const file = join(dir, "checkpoint.json");
  if (!existsSync(file)) return 0;
  const saved = JSON.parse(readFileSync(file, "utf8")) as Checkpoint;
  if (commandFor(saved.plan) !== commandFor(plan)) {
    const message = `${dir} holds another run (${commandFor(saved.plan)}); choose a new --dir`;
    throw new DamaError("INVALID_OPTION", message);
  }
  trainer.model.set(Buffer.from(saved.model, "base64"));
  trainer.manLogits = saved.manLogits;
  for (let generation = 0; generation < saved.finished; generation++) {
    trainer.samples(generation).set(readFileSync(join(dir, `positions-${generation}.bin`)));
  }
  console.error(`resuming after generation ${saved.finished}`);
  return saved.finished;
}

function save(trainer: Trainer, plan: Plan, dir: string, generation: number): void {
  const checkpoint: Checkpoint = {
    plan,
    finished: generation + 1,
    manLogits: trainer.manLogits,
    model: Buffer.from(trainer.model).toString("base64"),
  };
  writeWhole(join(dir, `positions-${generation}.bin`), trainer.samples(generation));
  writeWhole(join(dir, "latest.net"), trainer.net());
  writeWhole(join(dir, "checkpoint.json"), JSON.stringify(checkpoint));
}

async function main(): Promise<number> {
  const numbers = { seed: STRING, generations: STRING, positions: STRING, nodes: STRING };
  const options = { ...numbers, variant: STRING, from: STRING, dir: STRING, out: STRING };
  const flags = readFlags(process.argv.slice(2), options, HELP);
  if (!flags) return EXIT.ok;
  const whole = (name: keyof typeof DEFAULTS, least: number): number =>
    numberFlag(flags[name], name, atMost(2 ** 31 - 1, wholeFrom(least))) ?? DEFAULTS[name];
  const plan: Plan = {
    variant: checkVariant(flags.variant, "--variant"),
    seed: whole("seed", 0),
    generations: whole("generations", 1),
    positions: whole("positions", 100),
    nodes: whole("nodes", 1),
    from: flags.from,
  };
  atMost(MAX_SAMPLES, wholeFrom(0))(plan.generations * plan.positions, "generations × positions");
  if (plan.from && !existsSync(plan.from)) {
    throw new DamaError("INVALID_OPTION", `--from: there is no file ${plan.from}`);
  }
  const dir = flags.dir ?? join(".training", plan.variant);
  const out = flags.out ?? join("nets", `${plan.variant}.net`);

  const trainer = await Trainer.create(plan, plan.from ? readFileSync(plan.from) : undefined);
  const progress = new Progress();
  for (let generation = resume(trainer, plan, dir); generation < plan.generations; generation++) {
    const start = performance.now();
    const label = `generation ${generation + 1} of ${plan.generations}`;
    const summary = await trainer.runGeneration(generation, (share) => {
      progress.show(`${label} ${bar((generation + share) / plan.generations)}`);
    });
    save(trainer, plan, dir, generation);
    progress.clear();
    console.error(`${label}: ${summary}, ${((performance.now() - start) / 1000).toFixed(1)} s`);
  }
  writeWhole(out, trainer.net());
  writeWhole(`${out.replace(/\.net$/, "")}.txt`, `${commandFor(plan)}\n`);
  console.log(`wrote ${out}`);
  return EXIT.ok;
}

await runMain("train", main);
