// `npm run build`: writes the package.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { oneOf } from "../src/checks.js";
import { readFlags, STRING, SWITCH } from "../src/cli/flags.js";
import { VARIANT_ROWS } from "../src/variants.js";
import { bundleEntries } from "./lib/bundle.js";
import { copyTypesForCommonJs, writeCommonJs } from "./lib/commonjs.js";
import { BUILDS, compileCore, fillCache, type Job, ROOT } from "./lib/compile.js";

const HELP = `Usage: npm run build -- [options]

  --checked     keep some cores' assertions, for the tests
  --only V,V    leave out the other variants' cores, for a quick build to measure
  --out DIR     dist by default, or build/checked with --checked`;

const flags = readFlags(
  process.argv.slice(2),
  { checked: SWITCH, only: STRING, out: STRING },
  HELP,
);
if (!flags) process.exit();
const flavour = flags.checked ? "checked" : "release";
const builds = flags.only?.split(",").map((name) => oneOf(...BUILDS)(name, "--only")) ?? BUILDS;
const out = resolve(ROOT, flags.out ?? (flags.checked ? "build/checked" : "dist"));
if (
  flags.out &&
  existsSync(out) &&
  readdirSync(out).length &&
  !existsSync(join(out, "node-worker.js"))
) {
  throw new Error(`${out} would be emptied, and is not an earlier build`);
}

/** Writes a module whose default export is some text, and returns the code that imports it lazily. */
function writeAsset(name: string, text: string): string {
  writeFileSync(join(out, "assets", `${name}.js`), `export default ${JSON.stringify(text)};\n`);
  return `() => import("./${name}.js")`;
}

/** The tests also need the release and a trainer, and one start of the compiler serves for all. */
function jobs(): Job[] {
  const own = builds.map((name): Job => [name, flavour]);
  if (flavour === "release" || builds !== BUILDS) return own;
  return [...own, ...builds.map((name): Job => [name, "release"]), ["english", "train"]];
}

async function writeAssets(): Promise<void> {
  const lines = ["export const cores = {"];
  await fillCache(jobs());
  for (const name of builds) {
    const core = await compileCore(name, flavour);
    lines.push(`  ${name}: ${writeAsset(`${name}-core`, Buffer.from(core).toString("hex"))},`);
  }
  lines.push("};", "export const nets = {");
  for (const name of new Set(Object.values(VARIANT_ROWS).map((row) => row.net))) {
    const net = readFileSync(join(ROOT, "nets", `${name}.net`));
    lines.push(`  ${name}: ${writeAsset(`${name}-net`, net.toString("base64"))},`);
  }
  const worker = readFileSync(join(out, "browser-worker.js"), "utf8");
  lines.push("};", `export const workerSource = ${writeAsset("worker-source", worker)};`, "");
  writeFileSync(join(out, "assets", "index.js"), lines.join("\n"));
}

rmSync(out, { recursive: true, force: true });
mkdirSync(join(out, "assets"), { recursive: true });

await bundleEntries(out);
await writeAssets();
await writeCommonJs(out);

if (out === join(ROOT, "dist")) {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", join(ROOT, "tsconfig.types.json")], {
    stdio: "inherit",
  });
  copyTypesForCommonJs(out);
}
