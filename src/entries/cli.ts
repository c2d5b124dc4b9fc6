#!/usr/bin/env node
// The `dama` command.

import manifest from "../../package.json" with { type: "json" };
import { annotateCommand } from "../cli/commands/annotate.js";
import { benchCommand } from "../cli/commands/bench.js";
import { dxpCommand } from "../cli/commands/dxp.js";
import { hubCommand } from "../cli/commands/hub.js";
import { jsonCommand } from "../cli/commands/json.js";
import { perftCommand } from "../cli/commands/perft.js";
import { playCommand } from "../cli/commands/play.js";
import { puzzlesCommand } from "../cli/commands/puzzles.js";
import { searchCommand } from "../cli/commands/search.js";
import { solveCommand } from "../cli/commands/solve.js";
import { tablesCommand } from "../cli/commands/tables.js";
import { variantsCommand } from "../cli/commands/variants.js";
import { EXIT, runMain } from "../cli/flags/flags.js";
import { table } from "../cli/terminal/display.js";
import { watchOutput } from "../cli/terminal/output.js";
import { DamaError, show } from "../errors.js";
import { LIBRARY } from "../play/node-library.js";

type Command = [name: string, purpose: string, run: (args: string[]) => number | Promise<number>];

/** Loaded only when it is run, as no other command needs its random numbers. */
async function matchCommand(args: string[]): Promise<number> {
  const host = { usage: "dama match", library: () => Promise.resolve(LIBRARY) };
  return (await import("../cli/commands/match.js")).matchCommand(args, host);
}

const COMMANDS: Command[] = [
  ["search", "find the best move in a position", searchCommand],
  ["annotate", "add scores, marks and better lines to a PDN file", annotateCommand],
  ["solve", "check problems: their results, solutions and duals", solveCommand],
  ["puzzles", "find the puzzles in a PDN file's games", puzzlesCommand],
  ["play", "play a game against the engine", playCommand],
  [
    "perft",
    "count positions, and check them against published counts or your own program",
    perftCommand,
  ],
  ["bench", "measure the speed on this machine", benchCommand],
  ["json", "serve the library over lines of JSON, to a program in any language", jsonCommand],
  ["hub", "speak the Hub 2 protocol, for GUIs and bots", hubCommand],
  ["dxp", "play another 10x10 program over DXP", dxpCommand],
  ["match", "play a match between Dama, Hub and DXP engines", matchCommand],
  ["tables", "build or check endgame tables", tablesCommand],
  ["variants", "list the variants and house rules", variantsCommand],
];

const HELP = `Usage: dama <command> [options]

${table(
  COMMANDS.map(([name, purpose]) => [`  ${name}`, purpose]),
  2,
)}

Each command has --help. Exit status: 0, 1 for a failed check, 2 for bad input or a failed write.`;

async function main(): Promise<number> {
  const [name = "--help", ...args] = process.argv.slice(2);
  if (["--help", "-h", "help", "--version"].includes(name)) {
    console.log(name === "--version" ? manifest.version : HELP);
    return EXIT.ok;
  }
  const run = COMMANDS.find((command) => command[0] === name)?.[2];
  if (!run) throw new DamaError("INVALID_OPTION", `unknown command ${show(name)}\n\n${HELP}`);
  return run(args);
}

watchOutput();
void runMain("dama", main);
