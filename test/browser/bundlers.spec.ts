import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { describe, expect, test } from "vitest";
import { rulesetOf } from "../../src/house-rules.js";
import { VARIANT_NAMES } from "../../src/variants.js";
import { closing, serve, sharedChromium, STRICT_POLICY } from "./browser.js";
import { app, html, node, recipe, sample, SAMPLE_GAME, startServer, TOOLS } from "./project.js";

const { open, visit } = sharedChromium();
const sampleApp = (name) => app(name, { "index.html": html(), "main.js": sample() });

async function expectGame(url, worker) {
  expect(await visit(url)).toMatchObject({ text: expect.stringMatching(SAMPLE_GAME), worker });
}

async function viteBuild(version, root, config = {}) {
  const { build } = await import(`vite${version}`);
  await build({ root, configFile: false, logLevel: "error", ...config });
  return join(root, "dist");
}

describe.each([7, 8])("Vite %i", (version) => {
  test.each(["/", "/games/dama/"])("serves the sample in development at %s", async (base) => {
    const { createServer } = await import(`vite${version}`);
    const root = sampleApp(`vite${version}-dev${base.length}`);
    const config = { root, base, cacheDir: join(root, "node_modules/.vite"), configFile: false };
    const server = closing(
      await createServer({ ...config, logLevel: "error", server: { host: "127.0.0.1" } }),
    );
    await server.listen();
    await expectGame(server.resolvedUrls.local[0], version === 7 ? "blob" : "file");
  });

  test.each(["/", "/games/dama/"])("builds it for %s, under a strict policy", async (base) => {
    const root = sampleApp(`vite${version}-build${base.length}`);
    const dist = await viteBuild(version, root, { base, build: { outDir: `dist${base}` } });
    await expectGame(new URL(base, (await serve(dist, STRICT_POLICY)).url).href, "file");
  });

  test("builds it into the caller's own worker", async () => {
    const root = app(`vite${version}-worker`, {
      "index.html": html(),
      "main.js": `new Worker(new URL("./own.js", import.meta.url), { type: "module" }).onmessage =
        ({ data }) => document.querySelector("output").append(data);`,
      "own.js": sample("postMessage").replace("createEngine()", "createEngine({ worker: false })"),
    });
    const dist = await viteBuild(version, root, { worker: { format: "es" } });
    await expectGame((await serve(dist)).url, "file");
  });
});

test("a built page downloads only the variant that it plays, in at most 175 KB gzipped", async () => {
  const root = app("size", {
    "index.html": html(),
    "main.js": `import { createEngine, createGame } from "dama-engine";
      const game = await createGame({ variant: location.search.slice(1) });
      const { move } = await (await createEngine()).search(game, { level: 4 });
      document.querySelector("output").append(game.play(move).notation);`,
  });
  const dist = await viteBuild(8, root);
  const site = await serve(dist);
  const sizes = {};
  const page = await open("about:blank");
  for (const variant of VARIANT_NAMES) {
    await page.goto(`${site.url}?${variant}`);
    await page.waitForSelector("output:not(:empty)");
    const scripts = site.sent.splice(0).filter((path) => path.endsWith(".js"));
    expect(scripts.join().match(/\w+(?=-wasm)/g)).toEqual([rulesetOf(variant).build]);
    expect(
      scripts
        .join()
        .match(/-net|browser-worker/g)
        .sort(),
    ).toEqual(["-net", "browser-worker"]);
    const bytes = scripts.map((path) => gzipSync(readFileSync(join(dist, path))).length);
    sizes[variant] = bytes.reduce((sum, length) => sum + length) / 1000;
  }
  console.log(`KB gzipped: ${JSON.stringify(sizes)}`);
  expect(Object.entries(sizes).filter(([, size]) => size > 175)).toEqual([]);
});

test("webpack 5 builds the sample with no warning but for size", async () => {
  const { default: webpack } = await import("webpack");
  const root = app("webpack", { "dist/index.html": html(), "src/index.js": sample() });
  const config = { context: root, mode: "production", performance: false };
  const stats = await new Promise((resolve, reject) => {
    webpack({ ...config, output: { path: join(root, "dist") } }, (error, result) =>
      error ? reject(error) : resolve(result),
    );
  });
  expect(stats.toString("errors-warnings")).toBe("webpack compiled successfully");
  await expectGame((await serve(join(root, "dist"), STRICT_POLICY)).url, "file");
});

test("esbuild bundles the sample", async () => {
  const root = app("esbuild", { "dist/index.html": html(), "main.js": sample() });
  const options = { bundle: true, splitting: true, format: "esm", outdir: "dist" };
  await esbuild.build({ absWorkingDir: root, entryPoints: ["main.js"], ...options });
  await expectGame((await serve(join(root, "dist"))).url, "blob");
});

test("Next.js runs the React hook, which frees its worker, and searches on the server", async () => {
  const root = app("next", {
    "next.config.js": `export default { turbopack: { root: ${JSON.stringify(import.meta.dirname)} } };`,
    "app/layout.js": "export default ({ children }) => <html><body>{children}</body></html>;",
    "app/use-analysis.js": recipe("jsx"),
    "app/page.js": `"use client";
      import { VARIANTS } from "dama-engine";
      import { useState } from "react";
      import { useAnalysis } from "./use-analysis.js";
      function Analysis() {
        const { result, error } = useAnalysis("english");
        return <output>{error?.message ?? result?.move.notation}</output>;
      }
      export default function Page() {
        const [shown, setShown] = useState(true);
        return <><button onClick={() => setShown(!shown)}>{VARIANTS.english.title}</button>{shown && <Analysis />}</>;
      }`,
    "app/move/route.js": `import { createEngine } from "dama-engine";
      export async function GET() {
        const { move } = await (await createEngine()).search({ variant: "english" }, { depth: 6 });
        return new Response(move.notation);
      }`,
  });
  const next = join(TOOLS, "next/dist/bin/next");
  await node([next, "build"], root);
  const { url } = closing(
    await startServer([next, "start", "-H", "127.0.0.1"], root, /127\.0\.0\.1:(\d+)[^]*Ready/),
  );
  const firstMove = /^(9|1[0-2])-1[3-6]$/;
  expect(await (await fetch(url)).text()).toContain("English draughts");
  expect(await (await fetch(`${url}move`)).text()).toMatch(firstMove);

  const { page, text, worker } = await visit(url);
  expect([text, worker]).toEqual([expect.stringMatching(firstMove), "file"]);
  await page.click("button");
  await expect.poll(() => page.workers()).toEqual([]);
  await page.click("button");
  expect(await page.textContent("output:not(:empty)")).toMatch(firstMove);
});
