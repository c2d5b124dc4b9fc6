// 200 rounds of create, search and dispose leave no worker and no memory behind.

import { expect, test } from "vitest";
import { serve, sharedChromium } from "./browser.js";
import { app, html, node, PROJECT, run } from "./project.js";

const { open, browser } = sharedChromium();
const [FIRST_ROUNDS, ROUNDS, SLACK_MB] = [10, 200, 30];

const folder = app("disposal", {
  // Every other engine is disposed of in mid-search.
  "rounds.js": `export async function rounds({ createEngine }, count) {
    for (let round = 0; round < count; round++) {
      const engine = await createEngine();
      const search = (options) => engine.search({ variant: "international" }, options);
      if (!(await search({ nodes: 20000 })).move) throw new Error("no move");
      if (round % 2) {
        const code = await search({ timeMs: Infinity, onInfo: () => engine.dispose() }).catch((error) => error.code);
        if (code !== "DISPOSED") throw new Error("the search ended with " + code);
      }
      await engine.dispose();
    }
  }`,
  "index.html": html(),
  "main.js": `import * as dama from "/node_modules/dama-engine/dist/browser.js";
    import { rounds } from "./rounds.js";
    window.rounds = (count) => rounds(dama, count);`,
  "node.js": `import * as dama from "dama-engine";
    import { rounds } from "./rounds.js";
    const workers = { started: 0, ended: 0 };
    process.on("worker", (worker) => (workers.started++, worker.on("exit", () => workers.ended++)));
    const megabytes = [];
    for (const count of [${FIRST_ROUNDS}, ${ROUNDS - FIRST_ROUNDS}]) {
      await rounds(dama, count);
      gc();
      await new Promise((resolve) => setTimeout(resolve, 200));
      megabytes.push(process.memoryUsage.rss() / 2 ** 20);
    }
    console.log(JSON.stringify({ workers, megabytes }));`,
});

test("in Node", async () => {
  const { workers, megabytes } = JSON.parse(await node(["--expose-gc", "node.js"], folder));
  console.log(`Node's resident MB: ${megabytes.map(Math.round).join(", then ")}`);
  expect(workers).toEqual({ started: ROUNDS, ended: ROUNDS });
  expect(megabytes[1] - megabytes[0]).toBeLessThan(SLACK_MB);
});

test("in Chromium", async () => {
  const page = await open(`${(await serve(PROJECT)).url}disposal/`);
  const session = await browser().newBrowserCDPSession();
  let started = 0;
  page.on("worker", () => started++);

  /** A page's workers live in its renderer. Chromium's own interface has renderers too. */
  async function renderersAfter(count) {
    await page.evaluate((count) => window.rounds(count), count);
    await expect.poll(() => page.workers()).toEqual([]);
    await page.requestGC();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const renderers = new Map();
    for (const { id, cpuTime } of processInfo.filter(({ type }) => type === "renderer")) {
      renderers.set(id, {
        id,
        cpuTime,
        megabytes: (await run("ps", ["-o", "rss=", "-p", id])) / 1024,
      });
    }
    return renderers;
  }

  const first = await renderersAfter(FIRST_ROUNDS);
  const last = await renderersAfter(ROUNDS - FIRST_ROUNDS);
  const work = ({ id, cpuTime }) => cpuTime - (first.get(id)?.cpuTime ?? 0);
  const [busiest] = [...last.values()].sort((a, b) => work(b) - work(a));
  const megabytes = [first.get(busiest.id).megabytes, busiest.megabytes];
  console.log(`Chromium's resident MB: ${megabytes.map(Math.round).join(", then ")}`);
  expect(started).toBe(ROUNDS);
  expect(megabytes[1] - megabytes[0]).toBeLessThan(SLACK_MB);
});
