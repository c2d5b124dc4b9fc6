// Compiles the core for one set of rules.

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
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { CONSTANT_SLOT_BYTES } from "../../assembly/contract.js";
import type { Build } from "../../src/house-rules.js";
import { VARIANT_NAMES, VARIANT_ROWS } from "../../src/variants.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILDS: readonly Build[] = [...VARIANT_NAMES, "house8", "house10"];

/** `checked` keeps the assertions, for the tests. `train` and `solve` are tools, and never suspend. */
export type Flavour = "release" | "checked" | "train" | "solve";

export type Job = readonly [Build, Flavour];

const isTool = (flavour: Flavour): boolean => flavour === "train" || flavour === "solve";

/** The compiler's own optimiser takes twice as long as `FIRST_PASSES`, and adds a few per cent of speed. */
const MOST_OPTIMISED: readonly Build[] = ["english", "international", "russian"];
/** These fold the constants that inlining leaves, which is three quarters of the code. */
const FIRST_PASSES = [
  ...["remove-unused-module-elements", "remove-unused-names", "merge-blocks"],
  ...["precompute-propagate", "vacuum", "simplify-locals-nostructure", "vacuum", "reorder-locals"],
];
/** Compiling is slow, so only these have a checked build. Between them, they have the code of every rule. */
const CHECKED: readonly Build[] = ["international", "house8", "house10"];

const CACHE = join(ROOT, "build", "cache");

function definitions(build: Build): Record<string, string | number> {
  const row = build === "house8" || build === "house10" ? undefined : VARIANT_ROWS[build];
  return {
    Bitboard: build === "house10" || row?.size === 10 ? "u64" : "u32",
    BUILD_HOUSE: row ? 0 : 1,
    BUILD_RULES: row?.rules ?? 0,
    BUILD_DRAW_COUNTS: row?.drawCounts ?? 0,
    BUILD_KING_MOVE_LIMIT: row?.kingMoveLimit ?? 0,
  };
}

/** Optimises, and lets the host suspend the call stack inside `shouldStop` if it may. */
async function finish(binary: Uint8Array, suspends: boolean): Promise<Uint8Array> {
  const { default: binaryen } = await import("assemblyscript/binaryen");
  const { Atomics, SIMD128, BulkMemory, BulkMemoryOpt } = binaryen.Features;
  const { MutableGlobals, NontrappingFPToInt, SignExt } = binaryen.Features;
  const module = binaryen.readBinary(binary);
  try {
    // Atomics work on a memory that is not shared, too.
    module.setFeatures(
      Atomics |
        SIMD128 |
        BulkMemory |
        BulkMemoryOpt |
        MutableGlobals |
        NontrappingFPToInt |
        SignExt,
    );
    binaryen.setOptimizeLevel(2);
    binaryen.setShrinkLevel(0);
    // No address is below 1 KB, so a small constant added to one can become the access's offset.
    binaryen.setLowMemoryUnused(true);
    binaryen.setDebugInfo(KEEP_NAMES);
    binaryen.setPassArgument("asyncify-imports", "host.shouldStop");
    module.runPasses(FIRST_PASSES);
    if (suspends) module.runPasses(["asyncify"]);
    module.optimize();
    module.runPasses(["optimize-added-constants-propagate", "coalesce-locals", "vacuum"]);
    return module.emitBinary();
  } finally {
    module.dispose();
  }
}

async function runCompiler(args: string[]): Promise<Uint8Array> {
  const { default: asc } = await import("assemblyscript/asc");
  const output: Uint8Array[] = [];
  let diagnostics = "";
  const { error } = await asc.main([...args, "--baseDir", ROOT, "--outFile", "core.wasm"], {
    stderr: { write: (text) => (diagnostics += typeof text === "string" ? text : "") },
    writeFile: (_name, contents) => {
      if (typeof contents !== "string") output.push(contents);
    },
  });
  if (error || diagnostics || !output[0]) throw new Error(diagnostics || error?.message);
  return output[0];
}

function sourceHash(args: string[]): string {
  const sources = readdirSync(join(ROOT, "assembly"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join("assembly", name));
  const tools = [
    "asconfig.json",
    "scripts/lib/compile.ts",
    "node_modules/assemblyscript/package.json",
  ];
  const hash = createHash("sha256").update(args.join(" "));
  for (const file of [...sources.sort(), ...tools]) hash.update(readFileSync(join(ROOT, file)));
  return hash.digest("hex").slice(0, 16);
}

/** Function names cost bytes, so only a profiler gets them. */
const KEEP_NAMES = !!process.env.DAMA_NAMES;

function argumentsFor(build: Build, flavour: Flavour): string[] {
  if (flavour === "checked" && !CHECKED.includes(build)) flavour = "release";
  return [
    isTool(flavour) ? `assembly/${flavour}/index.ts` : "assembly/index.ts",
    ...["--target", flavour === "checked" ? "checked" : "release"],
    ...(flavour === "release" && MOST_OPTIMISED.includes(build) ? ["--optimizeLevel", "3"] : []),
    ...Object.entries(definitions(build)).flatMap(([name, value]) => ["--use", `${name}=${value}`]),
    ...["--memoryBase", String((BUILDS.indexOf(build) + 1) * CONSTANT_SLOT_BYTES)],
    ...(KEEP_NAMES ? ["--debug"] : []),
  ];
}

function cacheFile(build: Build, flavour: Flavour): string {
  return join(CACHE, `${build}-${sourceHash(argumentsFor(build, flavour))}.wasm`);
}

/** The module's bytes, from the cache if no source has changed. A warning is an error. */
export async function compileCore(
  build: Build,
  flavour: Flavour,
): Promise<Uint8Array<ArrayBuffer>> {
  const file = cacheFile(build, flavour);
  if (!existsSync(file)) {
    const binary = await runCompiler(argumentsFor(build, flavour));
    const partial = `${file}.${process.pid}`;
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(partial, await finish(binary, !isTool(flavour)));
    renameSync(partial, file);
  }
  return readFileSync(file);
}

/** The compiler makes much short-lived garbage. */
const ROOMY_HEAP = "--max-semi-space-size=64";

/** Compiles whatever the cache lacks, in a process for each core. */
export async function fillCache(jobs: readonly Job[]): Promise<void> {
  const byFile = new Map(jobs.map((job) => [cacheFile(...job), job]));
  const missing = [...byFile].flatMap(([file, job]) => (existsSync(file) ? [] : job.join(":")));
  // Each process takes seconds to warm the compiler up.
  const processes = Math.min(availableParallelism(), Math.floor(missing.length / 4));
  const script = fileURLToPath(new URL("compile-some.ts", import.meta.url));
  await Promise.all(
    Array.from({ length: processes }, (_, share) => {
      const some = missing.filter((_job, at) => at % processes === share);
      return promisify(execFile)(process.execPath, [
        ...process.execArgv,
        ROOMY_HEAP,
        script,
        ...some,
      ]);
    }),
  );
}
