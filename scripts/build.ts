// `npm run build`: writes the package.

import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { oneOf } from "../src/checks.js";
import { readFlags, STRING, SWITCH } from "../src/cli/flags/flags.js";
import { detectorCode } from "../src/text/installed.js";
import { ENDING_BUILDS } from "../src/wasm/endings.js";
import { writeAssets } from "./lib/assets.js";
import { bundleEntries } from "./lib/bundle.js";
import { copyTypesForCommonJs, writeCommonJs } from "./lib/commonjs.js";
import { BUILDS, compile, boardOf, ROOT, type Target } from "./lib/compile.js";
import { fillCache } from "./lib/fill-cache.js";

const HELP = `Usage: npm run build -- [options]

  --checked     keep the assertions, for the tests
  --only V,V    leave out the other variants' cores, for a quick build to measure
  --out DIR     dist by default, or build/checked with --checked`;

const flags = readFlags(
  process.argv.slice(2),
  { checked: SWITCH, only: STRING, out: STRING },
  HELP,
);
if (!flags) process.exit();
const checked = !!flags.checked;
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

const modulesFor = (checked: boolean): Target[] => [
  ...builds.map((build): Target => ({ program: "core", build, checked })),
  ...ENDING_BUILDS.filter((build) =>
    builds.some((name) => [name, boardOf(name)].includes(build)),
  ).map((build): Target => ({ program: "tables", build, checked })),
];
const modules = modulesFor(checked);
/** The tests also need the release and a trainer, and one start of the compiler serves for all. */
const forTests =
  checked && builds === BUILDS
    ? [...modulesFor(false), { program: "train", build: "english" } as const]
    : [];

/** The lint checks the types, so this only writes them. */
async function writeDeclarations(): Promise<void> {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  await promisify(execFile)(process.execPath, [
    tsc,
    "--noCheck",
    "-p",
    join(ROOT, "tsconfig.types.json"),
  ]);
  copyTypesForCommonJs(out);
}

if (!existsSync(join(ROOT, "build", "cache")))
  console.error("The first build compiles the engine, which takes a few minutes.");
rmSync(out, { recursive: true, force: true });
await Promise.all([
  fillCache([...modules, ...forTests]),
  bundleEntries(out),
  out === join(ROOT, "dist") && writeDeclarations(),
]);

const files = new Map<string, Uint8Array>([["chardetng.wasm", detectorCode()]]);
for (const target of modules) {
  files.set(
    `${target.build}${target.program === "tables" ? "-tables" : ""}.wasm`,
    await compile(target),
  );
}
for (const name of readdirSync(join(ROOT, "tables"))) {
  if (name.endsWith(".tables"))
    files.set(name.replace(/-\d/, ""), readFileSync(join(ROOT, "tables", name)));
}
for (const folder of ["nets", "books"]) {
  for (const name of readdirSync(join(ROOT, folder))) {
    if (/\.(net|patterns|book)$/.test(name))
      files.set(name, readFileSync(join(ROOT, folder, name)));
  }
}
writeAssets(out, files, readFileSync(join(out, "browser-worker.js"), "utf8"));
await writeCommonJs(out);
