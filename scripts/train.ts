// `npm run train`: trains a net by self-play, saving after each generation.

import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { atMost, wholeFrom } from "../src/checks.js";
import { EXIT, numberFlag, readFlags, runMain, STRING } from "../src/cli/flags.js";
import { bar, Progress } from "../src/cli/progress.js";
import { DamaError } from "../src/errors.js";
import { checkVariant } from "../src/game/setup.js";
import { LARGEST_SAMPLE_BYTES, MAX_SAMPLES, type Plan, Trainer } from "./lib/trainer.js";

const DEFAULTS = { seed: 1, generations: 30, positions: 1_000_000, nodes: 200 };

const HELP = `Usage: npm run train -- --variant V [options]

Trains a net by self-play. Stop it at any time: the same command resumes it.

  --variant V       the rules to play by
  --seed N          default ${DEFAULTS.seed}
  --generations N   rounds of playing and learning; default ${DEFAULTS.generations}
  --positions N     new positions in each; default ${DEFAULTS.positions}
  --nodes N         nodes a move by the last generation; default ${DEFAULTS.nodes}
  --from FILE       start from this net instead of from material
  --reuse DIR,DIR   also learn from the positions that other runs of this variant left there
  --dir DIR         checkpoints; default .training/V
  --out FILE        the net, written at the end with its commands beside it; default nets/V.net`;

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

/** Lists the commands that trained a net, in order. */
function commandsFile(net: string): string {
  return `${net.replace(/\.net$/, "")}.txt`;
}

function positionsIn(dir: string): Uint8Array[] {
  const names = readdirSync(dir).filter((name) => /^positions-\d+\.bin$/.test(name));
  if (!names.length) throw new DamaError("INVALID_OPTION", `--reuse: ${dir} holds no positions`);
  return names.sort().map((name) => readFileSync(join(dir, name)));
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
  const options = {
    ...numbers,
    variant: STRING,
    from: STRING,
    reuse: STRING,
    dir: STRING,
    out: STRING,
  };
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
    reuse: flags.reuse,
  };
  const existing = (flag: string, path: string): string => {
    if (existsSync(path)) return path;
    throw new DamaError("INVALID_OPTION", `--${flag}: ${path} does not exist`);
  };
  if (plan.from) existing("from", plan.from);
  // A folder may have a comma in its name.
  const reused = !plan.reuse ? [] : existsSync(plan.reuse) ? [plan.reuse] : plan.reuse.split(",");
  const earlier = Buffer.concat(reused.flatMap((dir) => positionsIn(existing("reuse", dir))));
  const total =
    plan.generations * plan.positions + Math.ceil(earlier.length / LARGEST_SAMPLE_BYTES);
  atMost(MAX_SAMPLES, wholeFrom(0))(total, "generations × positions");
  const dir = flags.dir ?? join(".training", plan.variant);
  const out = flags.out ?? join("nets", `${plan.variant}.net`);

  const firstNet = plan.from ? readFileSync(plan.from) : undefined;
  const trainer = await Trainer.create(plan, firstNet, earlier);
  const pastCommands = plan.from ? commandsFile(plan.from) : "";
  const past = existsSync(pastCommands) ? readFileSync(pastCommands, "utf8") : "";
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
  writeWhole(commandsFile(out), `${past}${commandFor(plan)}\n`);
  console.log(`wrote ${out}`);
  return EXIT.ok;
}

await runMain("train", main);
