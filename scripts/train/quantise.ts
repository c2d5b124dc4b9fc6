// `npm run train -- quantise`: rounds a model to a net's file.

import { join } from "node:path";
import { EXIT, readFlags, STRING } from "../../src/cli/flags/flags.js";
import { DamaError } from "../../src/errors.js";
import { checkVariant } from "../../src/game/setup.js";
import { writeWhole } from "../lib/files.js";
import { historyFile, readRecord } from "./records.js";
import { isPatternFile, Trainer } from "./trainer.js";

const HELP = `Usage: npm run train -- quantise --variant V [options]

Writes a model as a net, beside a text file of the commands that trained it.

  --variant V    the rules that the net is for
  --model FILE   default .training/V/V.model
  --out FILE     default nets/V.net, or nets/V.patterns if the model has patterns`;

export async function quantise(args: string[]): Promise<number> {
  const flags = readFlags(args, { variant: STRING, model: STRING, out: STRING }, HELP);
  if (!flags) return EXIT.ok;
  const variant = checkVariant(flags.variant, "--variant");
  const model = flags.model ?? join(".training", variant, `${variant}.model`);
  const { record, body } = readRecord(model, "model", variant);
  if (record.losses.length < record.parts) {
    const message = `${model} is unfinished; resume it with: ${record.history.slice(-1).join()}`;
    throw new DamaError("INVALID_OPTION", message);
  }
  const trainer = await Trainer.create(variant);
  trainer.useModel(model, body);
  const out = flags.out ?? join("nets", `${variant}.${trainer.hasPatterns ? "patterns" : "net"}`);
  if (isPatternFile(out) !== trainer.hasPatterns) {
    const message = `--out must end in .patterns if the model has patterns, and only then: ${out}`;
    throw new DamaError("INVALID_OPTION", message);
  }
  writeWhole(out, trainer.net(record.manLogits));
  writeWhole(historyFile(out), `${record.history.join("\n")}\n`);
  console.log(`wrote ${out}, in which a man is ${record.manLogits.toFixed(2)} logits`);
  return EXIT.ok;
}
