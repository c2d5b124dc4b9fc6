// Compiles the AssemblyScript. The compiler runs once for each board, with the rules as imports,
// and a variant's module is a copy of that one in which they are constants.

import { execFile } from "node:child_process";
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
import { promisify } from "node:util";
import { CONSTANT_SLOT_BYTES } from "../../assembly/contract.js";
import { type Build, rulesetOf } from "../../src/house-rules.js";
import { VARIANT_NAMES, VARIANT_ROWS } from "../../src/variants.js";
import { ruleImports } from "../../src/wasm/core.js";
import { writeExportTypes } from "./export-types.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const MARGINS_FILE = join(ROOT, "assembly", "search", "margins.ts");
export const BUILDS: readonly Build[] = [...VARIANT_NAMES, "house8", "house10"];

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

const isHouse = (build: Build): build is "house8" | "house10" => build.startsWith("house");

/** The build for any rules on the same board. */
export function houseBuildOf(build: Build): "house8" | "house10" {
  return isHouse(build) ? build : `house${VARIANT_ROWS[build].size}`;
}

function readSource(program: Program, name: string, folder: string): string | null {
  const file = resolve(folder, name);
  if (!existsSync(file)) return null;
  const source = readFileSync(file, "utf8");
  if (program === "train" && file === MARGINS_FILE)
    return source.replace(/^export const/gm, "export let");
  // With assertions off, the compiler would still work out each one's condition.
  return source.replace(/^( *)assert\(/gm, "$1if (!ASC_NO_ASSERT) assert(");
}

async function runCompiler({ program, build, checked }: Target): Promise<Uint8Array> {
  const { default: asc } = await import("assemblyscript/asc");
  const { KEEP_NAMES, optimise } = await import("./optimise.js");
  const isWide = build === "house10";
  const slot = 1 + 2 * Object.keys(ENTRY_FILES).indexOf(program) + Number(isWide);
  const args = [
    ...[ENTRY_FILES[program], "--baseDir", ROOT, "--outFile", "out.wasm", "--bindings", "raw"],
    ...["--target", checked ? "checked" : "release", "--use", `Bitboard=${isWide ? "u64" : "u32"}`],
    ...["--memoryBase", String(slot * CONSTANT_SLOT_BYTES), ...(KEEP_NAMES ? ["--debug"] : [])],
  ];
  const output = new Map<string, Uint8Array | string>();
  let diagnostics = "";
  const { error } = await asc.main(args, {
    stderr: { write: (text) => (diagnostics += typeof text === "string" ? text : "") },
    readFile: (name, folder) => readSource(program, name, folder),
    writeFile: (name, contents) => void output.set(name, contents),
  });
  if (error || diagnostics) throw new Error(diagnostics || error?.message);
  if (!isWide) {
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
    "scripts/lib/optimise.ts",
    "node_modules/assemblyscript/package.json",
  ];
  const hash = createHash("sha256").update(process.env.DAMA_NAMES ?? "");
  for (const file of [...sources.sort(), ...tools]) hash.update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

function cacheFile({ program, build, checked }: Target): string {
  const rules = isHouse(build) ? {} : ruleImports(rulesetOf(build));
  const key = JSON.stringify([(sourceHashes[program] ??= hashSources(program)), rules, !!checked]);
  return join(
    CACHE,
    `${program}-${build}-${createHash("sha256").update(key).digest("hex").slice(0, 16)}.wasm`,
  );
}

async function make(target: Target): Promise<Uint8Array> {
  const { build, checked } = target;
  if (isHouse(build)) return runCompiler(target);
  const general = await compile({ ...target, build: houseBuildOf(build) });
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

/** The compiler makes much short-lived garbage. */
const ROOMY_HEAP = "--max-semi-space-size=64";

/** Compiles whatever the cache lacks, in a process for each board. */
export async function fillCache(targets: readonly Target[]): Promise<void> {
  const missing = targets.filter((target) => !existsSync(cacheFile(target)));
  const script = fileURLToPath(new URL("compile-some.ts", import.meta.url));
  await Promise.all(
    [...new Set(missing.map(({ build }) => houseBuildOf(build)))].map((board) => {
      const some = missing.filter(({ build }) => houseBuildOf(build) === board);
      const args = [...process.execArgv, ROOMY_HEAP, script, JSON.stringify(some)];
      return promisify(execFile)(process.execPath, args);
    }),
  );
}
