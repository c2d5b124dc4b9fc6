// `npm run train`: the three steps that make a net, and rounds of them.

import { EXIT, runMain } from "../src/cli/flags/flags.js";
import { generate } from "./train/generate.js";
import { learn } from "./train/learn.js";
import { quantise } from "./train/quantise.js";
import { rounds } from "./train/rounds.js";

const HELP = `Usage: npm run train -- COMMAND [options]

  generate   play games into shards
  learn      fit a model to shards
  quantise   round a model to a net
  rounds     all three in turn, for the patterns

Each has --help.`;

const COMMANDS = new Map(Object.entries({ generate, learn, quantise, rounds }));
const [name = "", ...args] = process.argv.slice(2);

await runMain("train", async () => {
  const command = COMMANDS.get(name);
  if (command) return command(args);
  console.log(HELP);
  return name === "--help" || name === "-h" ? EXIT.ok : EXIT.badInput;
});
