// The package outside a browser.

import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { closing } from "./browser.js";
import {
  app,
  node,
  recipe,
  run,
  sample,
  SAMPLE_GAME,
  startServer,
  TARBALL,
  TOOLS,
} from "./project.js";

const inFunction = (code) => code.replace(/^(import .*\n)([^]*)/, "$1(async () => {$2})();");
const folder = app("runtimes", {
  "import.js": sample("console.log"),
  "bundled.js": inFunction(sample("console.log")),
  "require.cjs": `${inFunction(sample("console.log")).replace(/^import (.*) from (.*);/, "const $1 = require($2);")}
    const { DamaError } = require("dama-engine");
    require("dama-engine/pdn").readPdn(1).catch((error) => console.log("shared", error instanceof DamaError));`,
  "server.js": recipe("mjs"),
});

/** The program in its maker's package for this platform, which needs no install script. */
function binary(scope, path) {
  const files = readdirSync(join(TOOLS, scope)).map((name) => join(TOOLS, scope, name, path));
  return files.find((file) => existsSync(file));
}

test("Node imports it", async () => {
  expect(await node(["import.js"], folder)).toMatch(SAMPLE_GAME);
});

test.each([
  ["as it is", []],
  [
    "where it cannot require an ES module",
    process.features.require_module ? ["--no-experimental-require-module"] : [],
  ],
])("Node requires it %s, with one DamaError for both entry points", async (_how, flags) => {
  const printed = await node([...flags, "require.cjs"], folder);
  expect(printed).toMatch(SAMPLE_GAME);
  expect(printed).toContain("shared true");
});

test.each([
  ["esm", "server.mjs"],
  ["cjs", "server.cjs"],
])("Node runs it bundled as %s into one file, away from the package", async (format, file) => {
  const away = mkdtempSync(join(tmpdir(), "dama-"));
  onTestFinished(() => rmSync(away, { recursive: true }));
  const options = { bundle: true, platform: "node", format, outfile: join(away, file) };
  await esbuild.build({ entryPoints: [join(folder, "bundled.js")], ...options });
  expect(await node([file], away)).toMatch(SAMPLE_GAME);
});

test("Bun imports it", async () => {
  const printed = await run(binary("@oven", "bin/bun"), ["--no-install", "import.js"], folder);
  expect(printed).toMatch(SAMPLE_GAME);
});

test("Deno imports it", async () => {
  const args = ["run", "--allow-read", "--cached-only", "--no-lock", "import.js"];
  expect(await run(binary("@deno", "deno"), args, folder)).toMatch(SAMPLE_GAME);
});

test("the manual's server answers with a move, or with why not", async () => {
  const { url } = closing(await startServer(["server.js"], folder, /(\d+)\n/));
  const answer = await fetch(`${url}?variant=english&fen=B:W14:B9`);
  expect((await answer.json()).move.notation).toBe("9x18");
  const refusal = await fetch(`${url}?variant=chess`);
  expect([refusal.status, await refusal.text()]).toEqual([400, expect.stringContaining('"chess"')]);
});

test("publint finds nothing", async () => {
  const printed = await node([join(TOOLS, ".bin/publint"), "run", TARBALL, "--strict"]);
  expect(printed).toContain("All good");
});

test("are-the-types-wrong finds nothing", async () => {
  const printed = await node([join(TOOLS, ".bin/attw"), TARBALL, "--no-definitely-typed"]);
  expect(printed).toContain("No problems found");
});
