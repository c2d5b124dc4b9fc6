// Pages with no bundler.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serve, sharedChromium, STRICT_POLICY } from "./browser.js";
import { app, html, PROJECT, recipe, sample, SAMPLE_GAME } from "./project.js";

const { visit } = sharedChromium();
const ENTRY = "/node_modules/dama-engine/dist/browser.js";
const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
let pages = 0;

/** Serves these files beside the package, and returns what the page says. */
async function show(files, headers = {}) {
  const name = `plain${++pages}`;
  app(name, { "index.html": html(), ...files });
  return visit(`${(await serve(PROJECT, headers)).url}${name}/`);
}

async function entryOnCdn() {
  return new URL(ENTRY, (await serve(PROJECT, { "Access-Control-Allow-Origin": "*" })).url).href;
}

const from = (entry, code = sample()) => code.replace('"dama-engine"', JSON.stringify(entry));

/** Reports a search's threads, or the error. */
const attempt = (entry, options = "") => `import { createEngine } from "${entry}";
  document.querySelector("output").append(await createEngine(${options})
    .then((engine) => engine.search({ variant: "russian" }, { depth: 12 }))
    .then(({ move, threads }) => move.notation + " on " + threads, (e) => e.code + ": " + e.message));`;

test("the manual's page plays a move", async () => {
  expect((await show({ "index.html": recipe("html") })).text).toMatch(/^Dama plays \d+-\d+$/);
});

test.each([
  ["its own origin", () => ENTRY, {}, "file"],
  ["its own origin, under a strict policy", () => ENTRY, STRICT_POLICY, "file"],
  ["another origin", entryOnCdn, {}, "blob"],
])("a page runs the sample from %s", async (_where, entry, headers, worker) => {
  const shown = await show({ "main.js": from(await entry()) }, headers);
  expect(shown).toMatchObject({ text: expect.stringMatching(SAMPLE_GAME), worker });
});

test("with worker: false, the caller's worker starts no other", async () => {
  const own = sample("postMessage").replace("createEngine()", "createEngine({ worker: false })");
  const { page, text } = await show({
    "main.js": `new Worker("own.js", { type: "module" }).onmessage =
      ({ data }) => document.querySelector("output").append(data);`,
    "own.js": `globalThis.Worker = undefined;\n${from(ENTRY, own)}`,
  });
  expect(text).toMatch(SAMPLE_GAME);
  expect(page.workers()).toHaveLength(1);
});

test.each([
  ["an isolated page", () => ENTRY, ISOLATED, 2],
  ["an isolated page with Dama on another origin", entryOnCdn, ISOLATED, 2],
  ["a page that is not isolated", () => ENTRY, {}, 1],
])("asked for two threads, %s says how many it has", async (_page, entry, headers, threads) => {
  const { text } = await show({ "main.js": attempt(await entry(), "{ threads: 2 }") }, headers);
  expect(text).toMatch(new RegExp(`^[aceg]3-[bdfh]4 on ${threads}$`));
});

test("a policy against WebAssembly gets an error that says what to allow", async () => {
  const policy = { "Content-Security-Policy": "script-src 'self'" };
  const { text } = await show({ "main.js": attempt(ENTRY) }, policy);
  expect(text).toMatch(/^UNSUPPORTED_RUNTIME: .*must allow 'wasm-unsafe-eval'/);
});

test("a policy against both workers gets an error with two remedies, and each works", async () => {
  const entry = await entryOnCdn();
  const policy = (sources) => ({ "Content-Security-Policy": `worker-src ${sources}` });
  const refused = await show({ "main.js": attempt(entry) }, policy("'self'"));
  expect(refused.text).toMatch(/^ENGINE_FAILED: .*Allow blob: .*serve dama-engine\/worker/);

  const allowed = await show({ "main.js": attempt(entry) }, policy("'self' blob:"));
  expect(allowed.text).toMatch(/ on 1$/);
  cpSync(join(PROJECT, ENTRY, "../browser-worker.js"), join(PROJECT, "served.js"));
  const own = attempt(entry, `{ worker: () => new Worker("/served.js") }`);
  expect((await show({ "main.js": own }, policy("'self'"))).text).toMatch(/ on 1$/);
});

test("a caller's worker that does not load gets an error that says what it must run", async () => {
  const { text } = await show({
    "main.js": attempt(ENTRY, `{ worker: () => new Worker("no.js") }`),
  });
  expect(text).toMatch(/^ENGINE_FAILED: .*must run dama-engine\/worker/);
});
