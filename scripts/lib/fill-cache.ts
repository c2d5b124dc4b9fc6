// Runs the compiler in processes of its own. The cores share out the boards.

import { execFile } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { BOARD_NAMES } from "../../src/boards.js";
import { boardOf, cacheFile, ROOT, type Target } from "./compile.js";

/** The compiler makes much short-lived garbage. */
const ROOMY_HEAP = "--max-semi-space-size=64";

/** Under tsx, loading the compiler takes five seconds, so its processes run a bundle. It lies as deep as this file. */
async function bundleCompiler(): Promise<string> {
  const { build } = await import("esbuild");
  const outfile = join(ROOT, "build", "compiler", `${process.pid}.mjs`);
  const entryPoints = [join(ROOT, "scripts", "lib", "compile-some.ts")];
  await build({
    entryPoints,
    outfile,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
  return outfile;
}

async function compileMissing(targets: readonly Target[]): Promise<void> {
  const missing = targets.filter((target) => !existsSync(cacheFile(target)));
  if (!missing.length) return;
  const script = await bundleCompiler();
  const jobOf = ({ build }: Target): number =>
    BOARD_NAMES.indexOf(boardOf(build)) % availableParallelism();
  const jobs = [...new Set(missing.map(jobOf))].map((job) => {
    const some = missing.filter((target) => jobOf(target) === job);
    return promisify(execFile)(process.execPath, [ROOMY_HEAP, script, JSON.stringify(some)]);
  });
  await Promise.all(jobs).finally(() => {
    rmSync(script);
  });
}

let latest: Promise<unknown> = Promise.resolve();

/** Compiles whatever the cache lacks. Calls take turns, so that nothing is compiled twice. */
export function fillCache(targets: readonly Target[]): Promise<void> {
  const done = latest.then(() => compileMissing(targets));
  latest = done.catch(() => undefined);
  return done;
}
