// The packed package in tools that run on Node.

import { statSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { expect, test } from "vitest";
import { pack } from "../browser/install.js";
import { app, node, PROJECT, TOOLS } from "./project.js";

/** Written out, Vitest would take it for its own. */
const PRAGMA = "jest-environment";
const JEST_TEST = `const { createEngine, createGame, DamaError } = require("dama-engine");
const { readPdn } = require("dama-engine/pdn");
const { reviewGame } = require("dama-engine/review");
const { createReferee } = require("dama-engine/play");

test.each([{ threads: 2 }, { worker: false }])("plays with %j", async (options) => {
  const game = await createGame({ variant: "english", fen: "W:WK1,K27:BK2,K26" });
  const engine = await createEngine(options);
  const result = await engine.search(game, { depth: 6 });
  expect(result.tableHits).toBeGreaterThan(0);
  expect(game.play(result.move)).toStrictEqual(result.move);
  expect((await reviewGame(engine, game, { depth: 2 })).moves).toHaveLength(1);
  expect((await engine.perft({ variant: "english" }, 7)).nodes).toBe(179740);
  await engine.dispose();
}, 60000);

test("reads PDN bytes, and has one DamaError", async () => {
  const [game] = await readPdn(Buffer.from('[White "René Müller"]\\n1. 32-28 *', "latin1"));
  expect(game.tags.White).toBe("René Müller");
  await expect(createReferee(1)).rejects.toBeInstanceOf(DamaError);
  await expect(readPdn(1)).rejects.toBeInstanceOf(DamaError);
}, 60000);

test("defines the board only when that is asked for", () => {
  const isDefined = () => !!globalThis.customElements?.get("dama-board");
  expect(isDefined()).toBe(false);
  require("dama-engine/board");
  expect(isDefined()).toBe(__filename.endsWith("jsdom.test.js"));
});`;

test("it is under 15 MB", () => {
  expect(statSync(pack(PROJECT)).size).toBeLessThan(15e6);
});

test("Jest 29 runs it with default settings, under node and under jsdom", async () => {
  app("jest", {
    "node.test.js": JEST_TEST,
    "jsdom.test.js": `/** @${PRAGMA} jsdom */\n${JEST_TEST}`,
  });
  const cache = `--cacheDirectory=${join(PROJECT, ".jest")}`;
  const { stdout } = await node([join(TOOLS, "jest/bin/jest.js"), "--json", "-i", cache]);
  expect(JSON.parse(stdout)).toMatchObject({ success: true, numPassedTests: 8 });
});

test("a bundler that requires it for a page gets nothing of Node's", async () => {
  const { metafile } = await esbuild.build({
    stdin: { contents: `require("dama-engine")`, resolveDir: PROJECT },
    external: ["./assets/*"],
    format: "esm",
    bundle: true,
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs).join();
  expect(inputs).toContain("dist/browser.js");
  expect(inputs).not.toContain("dist/node");
});

test.each(["ref", "reactive"])("a game and an engine work in Vue's %s", async (hold) => {
  const code = `import { computed, isProxy, ${hold}, unref } from "@vue/reactivity";
    import { createEngine, createGame } from "dama-engine";
    const game = unref(${hold}(await createGame({ variant: "english" })));
    const engine = unref(${hold}(await createEngine()));
    const turn = computed(() => game.turn);
    const before = turn.value;
    await engine.clear();
    game.play(unref(${hold}(await engine.search(game, unref(${hold}({ depth: 2 }))))).move);
    const { nodes } = await engine.perft(game, 1);
    await engine.dispose();
    console.log(isProxy(game) && isProxy(engine), before, turn.value, nodes);`;
  expect((await node(["--input-type=module", "-e", code])).stdout).toBe("true black white 7\n");
});

test("Node runs it with --input-type in NODE_OPTIONS", async () => {
  const code = `import { createEngine } from "dama-engine";
    console.log((await (await createEngine()).search({ variant: "english" }, { depth: 3 })).depth);`;
  const { stdout } = await node(["-e", code], { NODE_OPTIONS: "--input-type=module" });
  expect(stdout).toBe("3\n");
});
