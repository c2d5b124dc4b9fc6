// The exact distances of an ending of kings, solved once and kept in build/.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile, ROOT } from "../../scripts/lib/compile.js";
import { Progress } from "../../src/cli/progress.js";
import type { Game, Variant } from "../../src/entries/node.js";
import { rulesetOf } from "../../src/house-rules.js";
import { Numbering } from "../../src/notation/squares.js";
import { Core } from "../../src/wasm/core.js";
import type { Exports as CoreExports } from "../../src/wasm/generated/core.js";
import { createMemory, layOut } from "../../src/wasm/layout.js";
import { Referee } from "../../src/wasm/referee.js";

/** What `assembly/solve/index.ts` adds to the core. */
interface SolverExports extends CoreExports {
  openTables(address: number, more: number, fewer: number): number;
  solvePly(plies: number): number;
  pliesToEnd(): number;
}

const layout = layOut();
const TABLE_ROOM = 48 * 2 ** 20;

/** The function gives the plies to the end, odd if the side to move wins, or -1 for a draw. */
export async function solve(
  variant: Variant,
  more: number,
  fewer: number,
): Promise<(game: Game) => number> {
  const module = await WebAssembly.compile(await compile({ program: "solve", build: variant }));
  const ruleset = rulesetOf(variant);
  const core = await Core.create<SolverExports>(module, ruleset, {
    memory: createMemory(layout, TABLE_ROOM),
    layout,
  });
  const tables = core.bytes.subarray(layout.end, core.exports.openTables(layout.end, more, fewer));
  const file = join(ROOT, "build", `solved-${variant}-${more}-${fewer}-at-${layout.end}.bin`);
  if (existsSync(file)) {
    tables.set(readFileSync(file));
  } else {
    const progress = new Progress();
    for (let plies = 0; core.exports.solvePly(plies) || plies < 2; plies++) {
      progress.show(`solving ${variant}, ${more} kings against ${fewer}: ${plies} plies`);
    }
    progress.clear();
    writeFileSync(file, tables);
  }

  const referee = await Referee.create(module, ruleset);
  const numbering = new Numbering(variant);
  return (game) => {
    core.writeStates([referee.setUp({ turn: game.turn, pieces: game.pieces() }, numbering)]);
    return core.exports.pliesToEnd();
  };
}
