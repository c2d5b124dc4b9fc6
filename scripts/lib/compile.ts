// Compiles the AssemblyScript. The compiler runs once for each board, with the rules as imports,
// and a variant's module is a copy of that one in which they are constants.

import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { CONSTANT_SLOT_BYTES, CONSTANT_SLOTS } from "../../assembly/contract.js";
import { type Board, BOARD_NAMES, BOARD_ROWS } from "../../src/boards.js";
import { type Build, rulesetOf } from "../../src/house-rules.js";
import { VARIANT_NAMES, VARIANT_ROWS } from "../../src/variants.js";
import { ruleImports } from "../../src/wasm/core.js";
import { constantsOf, fillIn } from "./constants.js";
import { writeExportTypes } from "./export-types.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const MARGINS_FILE = join(ROOT, "assembly", "search", "margins.ts");
export const BUILDS: readonly Build[] = [
  ...new Set(VARIANT_NAMES.map((name) => rulesetOf(name).build)),
  ...BOARD_NAMES,
];

const ENTRY_FILES = {
  core: "assembly/index.ts",
  train: "assembly/train/index.ts",
  tables: "assembly/tables/index.ts",
};
export type Program = keyof typeof ENTRY_FILES;

export interface Target {
  program: Program;
  build: Build;
  /** Keeps the assertions, for the tests. */
  checked?: boolean;
}

const MOST_OPTIMISED: readonly Build[] = ["english", "international", "russian"];
const CACHE = join(ROOT, "build", "cache");

const isBoard = (build: Build): build is Board => build in BOARD_ROWS;

/** A board's own build takes any rules. */
export function boardOf(build: Build): Board {
  return isBoard(build) ? build : VARIANT_ROWS[build].board;
}

const constantsFor = (program: Program, build: Build): ReturnType<typeof constantsOf> =>
  constantsOf(boardOf(build), program !== "tables");

function readSource({ program, build }: Target, name: string, folder: string): string | null {
  const file = resolve(folder, name);
  if (!existsSync(file)) return null;
  const keyword = program === "train" && file === MARGINS_FILE ? "let" : "const";
  const source = fillIn(readFileSync(file, "utf8"), constantsFor(program, build), keyword);
  // With assertions off, the compiler would still work out each one's condition.
  return source.replace(/^( *)assert\(/gm, "$1if (!ASC_NO_ASSERT) assert(");
}

async function runCompiler({ program, build, checked }: Target): Promise<Uint8Array> {
  const { default: asc } = await import("assemblyscript/asc");
  const { KEEP_NAMES, optimise } = await import("./optimise.js");
  const board = boardOf(build);
  const programs = Object.keys(ENTRY_FILES);
  const slot = 1 + programs.length * BOARD_NAMES.indexOf(board) + programs.indexOf(program);
  if (slot >= CONSTANT_SLOTS) throw new Error(`the ${board} board needs more CONSTANT_SLOTS`);
  const args = [
    ...[ENTRY_FILES[program], "--baseDir", ROOT, "--outFile", "out.wasm", "--bindings", "raw"],
    ...[
      "--target",
      checked ? "checked" : "release",
      "--use",
      `Bitboard=u${BOARD_ROWS[board].word}`,
    ],
    ...["--memoryBase", String(slot * CONSTANT_SLOT_BYTES), ...(KEEP_NAMES ? ["--debug"] : [])],
  ];
  const output = new Map<string, Uint8Array | string>();
  let diagnostics = "";
  const { error } = await asc.main(args, {
    stderr: { write: (text) => (diagnostics += typeof text === "string" ? text : "") },
    readFile: (name, folder) => readSource({ program, build }, name, folder),
    writeFile: (name, contents) => void output.set(name, contents),
  });
  if (error || diagnostics) throw new Error(diagnostics || error?.message);
  // The compiler declares a record in the same way on every board.
  if (board === BOARD_NAMES[0]) {
    const folder = program === "train" ? "scripts/lib" : "src/wasm";
    writeExportTypes(
      join(ROOT, folder, "generated", `${program}.ts`),
      output.get("out.d.ts") as string,
    );
  }
  return optimise(output.get("out.wasm") as Uint8Array, program === "core");
}

/** The folders that a program does not import, so that work on them does not recompile it. */
const UNUSED_FOLDERS: Record<Program, RegExp> = {
  core: /^(tables|train)\W/,
  train: /^tables\W/,
  tables: /^(eval|perft|search|train)\W/,
};
const sourceHashes: Partial<Record<Program, string>> = {};

function hashSources(program: Program): string {
  const sources = readdirSync(join(ROOT, "assembly"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts") && !UNUSED_FOLDERS[program].test(name))
    .map((name) => join("assembly", name));
  const tools = [
    "asconfig.json",
    "scripts/lib/compile.ts",
    "scripts/lib/constants.ts",
    "scripts/lib/magics.ts",
    "scripts/lib/optimise.ts",
    "node_modules/assemblyscript/package.json",
  ];
  const hash = createHash("sha256").update(process.env.DAMA_NAMES ?? "");
  for (const file of [...sources.sort(), ...tools]) hash.update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

export function cacheFile({ program, build, checked }: Target): string {
  const rules = isBoard(build) ? {} : ruleImports(rulesetOf(build));
  const sources = (sourceHashes[program] ??= hashSources(program));
  const key = JSON.stringify([sources, constantsFor(program, build), rules, !!checked]);
  return join(
    CACHE,
    `${program}-${build}-${createHash("sha256").update(key).digest("hex").slice(0, 16)}.wasm`,
  );
}

async function make(target: Target): Promise<Uint8Array> {
  const { build, checked } = target;
  if (isBoard(build)) return runCompiler(target);
  const general = await compile({ ...target, build: boardOf(build) });
  const { specialise } = await import("./optimise.js");
  return specialise(
    general,
    ruleImports(rulesetOf(build)),
    checked ? "none" : MOST_OPTIMISED.includes(build) ? "full" : "folding",
  );
}

/** The module's bytes, from the cache if no source has changed. A warning is an error. */
export async function compile(target: Target): Promise<Uint8Array<ArrayBuffer>> {
  const file = cacheFile(target);
  if (!existsSync(file)) {
    const partial = `${file}.${process.pid}`;
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(partial, await make(target));
    renameSync(partial, file);
  }
  return readFileSync(file);
}
