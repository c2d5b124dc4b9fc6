// The module for endings by itself, for checks that ask it about many positions.

import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { MAX_TABLE_PIECES } from "../../assembly/contract.js";
import { readManifest, readTables } from "../../src/data/table-folder.js";
import { DamaError } from "../../src/errors.js";
import { type Ruleset, rulesetOf } from "../../src/house-rules.js";
import type { Diagram } from "../../src/notation/fen.js";
import { Numbering } from "../../src/notation/squares.js";
import type { Variant } from "../../src/types.js";
import { Core, instantiateAt } from "../../src/wasm/core.js";
import { type EndingExports } from "../../src/wasm/endings.js";
import { createMemory, layOut } from "../../src/wasm/layout.js";
import { Referee } from "../../src/wasm/referee.js";
import { compile, boardOf } from "./compile.js";

export interface OpenEndings {
  /** The `Result` of a position in the tables. */
  probe(diagram: Diagram): number;
  /** Works out the distances of a position's material on the whole board, and of all that it can become, or reads them from `kept`. */
  solve(diagram: Diagram, kept: string): void;
  /** After `solve`, and with no thought of draw counts: `DRAWN`, or how far the end is, which is odd if the side to move wins. */
  distance(diagram: Diagram): number;
}

const SOLUTION_BYTES = 2 ** 30;

/** `tables` are the contents of a file. */
export async function openEndings(
  variant: Variant,
  ruleset: Ruleset,
  tables: Uint8Array = new Uint8Array(),
): Promise<OpenEndings> {
  const { build } = ruleset;
  const layout = layOut({ tablesBytes: tables.length });
  const place = { memory: createMemory(layout, SOLUTION_BYTES), layout };
  const module = await WebAssembly.compile(await compile({ program: "core", build }));
  const own = await compile({ program: "tables", build: boardOf(build) });
  const core = await Core.create(module, ruleset, place);
  const endings = await instantiateAt<EndingExports>(
    await WebAssembly.compile(own),
    ruleset,
    place,
  );
  const referee = await Referee.create(module, ruleset);
  const numbering = new Numbering(variant);
  core.bytes.set(tables, layout.tables);
  endings.openTables(tables.length && layout.tables, layout.cache, layout.end - layout.cache);

  // No net is loaded, so its file's place is free for moves.
  const list = core.exports.netFileAddress();
  const stateOf = (diagram: Diagram): number => {
    core.writeState(referee.setUp(diagram, numbering));
    return core.exports.stateAddress(0);
  };
  return {
    probe: (diagram) => endings.probeTables(stateOf(diagram), list, MAX_TABLE_PIECES),
    solve: (diagram, kept) => {
      const state = stateOf(diagram);
      const solution = core.bytes.subarray(
        layout.end,
        layout.end + endings.reachableBytes(state, true),
      );
      endings.startSolution(state, true, layout.end);
      if (existsSync(kept) && statSync(kept).size === solution.length) {
        solution.set(readFileSync(kept));
        return;
      }
      while (!endings.solveSome(2 ** 30, core.exports.stateAddress(1), list));
      writeFileSync(kept, solution);
    },
    distance: (diagram) => endings.solvedDistance(stateOf(diagram)),
  };
}

/** Opens a folder's largest set for a variant. */
export async function openFolder(
  dir: string,
  variant: Variant,
  ruleset = rulesetOf(variant),
): Promise<OpenEndings> {
  const folder = { path: dir, read: (name: string) => readFile(join(dir, name)) };
  const [entry] = (await readManifest(folder))
    .filter(({ board, rules }) => board === ruleset.board && rules === ruleset.rules)
    .sort((a, b) => b.pieces - a.pieces);
  if (!entry) throw new DamaError("INVALID_OPTION", `${dir} has no tables for ${variant}`);
  return openEndings(variant, ruleset, await readTables(folder, entry));
}
