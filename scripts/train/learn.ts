// `npm run train -- learn`: fits a model to shards.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { numberThat } from "../../src/checks.js";
import { EXIT, numberFlag, readFlags, STRING, SWITCH } from "../../src/cli/flags/flags.js";
import { DamaError } from "../../src/errors.js";
import { checkVariant } from "../../src/game/setup.js";
import { writeWhole } from "../lib/files.js";
import { wholeFlags } from "../lib/numbers.js";
import { MOST_POSITIONS } from "./generate.js";
import { plotLosses } from "./plot.js";
import { historyOf, type ModelRecord, readRecord, writeRecord } from "./records.js";
import { loadPart, readSource, type Source } from "./samples.js";
import { isPatternFile, Trainer } from "./trainer.js";

const USUAL = { passes: 14, fade: 0.85, "result-share": 0.1 };
/** The learning rate's peak for a new model, and for one that has learned before. */
const FIRST_RATE = 0.01;
const LATER_RATE = 0.002;
/** The net that is beside patterns has less left to learn. */
const RATE_WITH_PATTERNS = 0.001;
const PATTERN_RATE = 0.1;
/** Patterns learn each position by heart in more passes than these. */
const PATTERN_PASSES = 3;
/** A model with patterns is large, and is saved only after this many parts. */
const PARTS_PER_PATTERN_SAVE = 30;
/** The samples are shuffled, and the model is saved, a part at a time. */
const PART_SAMPLES = 0.9 * MOST_POSITIONS;
const FEWEST_PARTS = 10;

const HELP = `Usage: npm run train -- learn --variant V [options]

Fits a model to shards, and plots its loss beside it. The same command resumes a run.

  --variant V        the rules that the model is for
  --shards DIR,DIR   default .training/V/shards; DIR:N gives a folder its own passes
  --passes N         how often each position is learned from; default ${USUAL.passes}, or ${PATTERN_PASSES} with patterns
  --fade X           a target averages the game's scores from its position on, each weighing
                     this much of the one before; default ${USUAL.fade}
  --result-share X   and this share of it is how the game ended; default ${USUAL["result-share"]}
  --from FILE        a model, a .net or a .patterns to start from
  --patterns         give the model patterns, if it has none
  --pattern-rate X   their learning rate; default ${PATTERN_RATE}
  --rate X           the learning rate's peak; ${FIRST_RATE}, or ${LATER_RATE} with --from, or ${RATE_WITH_PATTERNS} with patterns too
  --seed N           default 1
  --out FILE         default .training/V/V.model`;

const FLAGS = {
  ...{ variant: STRING, shards: STRING, from: STRING, out: STRING, seed: STRING },
  ...{ passes: STRING, fade: STRING, "result-share": STRING, rate: STRING },
  ...{ patterns: SWITCH, "pattern-rate": STRING },
};
const share = numberThat("a number from 0 to 1", (value) => value >= 0 && value <= 1);
const positive = numberThat("a finite number above 0", (value) => value > 0 && value < Infinity);

/** Returns the history of what the trainer then has. */
function startFrom(trainer: Trainer, file: string | undefined): string[] {
  if (file === undefined) return [];
  if (file.endsWith(".net") || isPatternFile(file)) {
    trainer.learnOnFrom(file);
    // The patterns' history starts with their own games.
    return trainer.hasPatterns && !isPatternFile(file) ? [] : historyOf(file);
  }
  const { record, body } = readRecord(file, "model", trainer.variant);
  trainer.useModel(file, body);
  return record.history;
}

function unseenLoss(trainer: Trainer, { unseen }: Source): number {
  const count = unseen.length / trainer.exports.sampleBytes();
  trainer.samples(0, count).set(unseen);
  return trainer.exports.loss(count);
}

export async function learn(args: string[]): Promise<number> {
  const flags = readFlags(args, FLAGS, HELP);
  if (!flags) return EXIT.ok;
  const variant = checkVariant(flags.variant, "--variant");
  const { from, shards = join(".training", variant, "shards") } = flags;
  const out = flags.out ?? join(".training", variant, `${variant}.model`);
  const { seed } = wholeFlags(flags, { seed: { usual: 1, least: 0 } });
  const patternRate = numberFlag(flags["pattern-rate"], "pattern-rate", positive) ?? PATTERN_RATE;
  const fade = numberFlag(flags.fade, "fade", share) ?? USUAL.fade;
  const resultShare =
    numberFlag(flags["result-share"], "result-share", share) ?? USUAL["result-share"];

  const trainer = await Trainer.create(variant, MOST_POSITIONS);
  const { exports } = trainer;
  exports.seedRandom(seed, 0);
  exports.randomiseModel();
  if (flags.patterns) trainer.addPatterns();
  const past = startFrom(trainer, from);
  const laterRate = trainer.hasPatterns ? RATE_WITH_PATTERNS : LATER_RATE;
  const rate = numberFlag(flags.rate, "rate", positive) ?? (from ? laterRate : FIRST_RATE);
  const passes =
    numberFlag(flags.passes, "passes", positive) ??
    (trainer.hasPatterns ? PATTERN_PASSES : USUAL.passes);
  // A folder may have a comma in its name.
  const sources = (existsSync(shards) ? [shards] : shards.split(",")).map((name) =>
    readSource(trainer, name, passes, { fade, resultShare }),
  );
  const bytes = sources.flatMap((each) => each.training.map(({ length }) => length * each.passes));
  const total = bytes.reduce((sum, each) => sum + each, 0) / exports.sampleBytes();
  const parts = Math.max(FEWEST_PARTS, Math.ceil(total / PART_SAMPLES));
  if (total < parts) throw new DamaError("INVALID_OPTION", "the shards hold too few games");

  const command = [
    `npm run train -- learn --variant ${variant} --seed ${seed}`,
    `--shards ${sources.map((each) => `${each.folder}:${each.passes}`).join(",")}`,
    `--fade ${fade} --result-share ${resultShare} --rate ${rate}`,
    ...(trainer.hasPatterns ? [`--patterns --pattern-rate ${patternRate}`] : []),
    `${from ? `--from ${from} ` : ""}--out ${out}`,
  ].join(" ");
  const history = [...new Set([...past, ...sources.flatMap((each) => each.history), command])];
  let record: ModelRecord = { history, losses: [], parts, manLogits: 1 };
  if (existsSync(out)) {
    const saved = readRecord(out, "model", variant);
    if (String(saved.record.history) !== String(history)) {
      const message = `${out} is from another run, or from other shards; choose a new --out`;
      throw new DamaError("INVALID_OPTION", message);
    }
    trainer.useModel(out, saved.body);
    record = saved.record;
    console.log(`resuming after part ${record.losses.length} of ${parts}`);
  }

  const folders = sources.map(({ folder }) => folder);
  for (let part = record.losses.length; part < parts; part++) {
    exports.seedRandom(seed, part + 1);
    const count = loadPart(trainer, sources, part, parts);
    const training = exports.learn(count, rate, patternRate, part / parts, (part + 1) / parts);
    record.manLogits = exports.manWorth(count);
    const unseen = sources.map((source) => unseenLoss(trainer, source));
    record.losses.push({ seen: (record.losses[part - 1]?.seen ?? 0) + count, training, unseen });
    const isDue = (parts - 1 - part) % (trainer.hasPatterns ? PARTS_PER_PATTERN_SAVE : 1) === 0;
    if (isDue) writeRecord(out, "model", variant, record, trainer.model);
    writeWhole(`${out.replace(/\.model$/, "")}.svg`, plotLosses(record.losses, folders));
    const figures = unseen.map((loss) => loss.toFixed(6)).join(" ");
    console.log(`part ${part + 1} of ${parts}: loss ${training.toFixed(6)}, unseen ${figures}`);
    // Ctrl-C is heard only between tasks.
    await setImmediate();
  }
  return EXIT.ok;
}
