// `npm run bench:browser`: Chromium's speed beside Node's, and how promptly a page moves.

import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import type { Browser, Page } from "playwright-core";
import { launchChromium, serveFolder } from "../scripts/lib/browser.js";
import { ROOT } from "../scripts/lib/compile.js";
import { demoOptions } from "../scripts/lib/demo.js";
import { loadPackage } from "../scripts/lib/package-copy.js";
import { wholeFrom } from "../src/checks.js";
import { table } from "../src/cli/terminal/display.js";
import { EXIT, numberFlag, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import { benchPositions, costOf, PHASES, timeSearch, type Work } from "../src/measure/workload.js";
import type { Engine } from "../src/engine/types.js";
import type { Setup } from "../src/types.js";
import { median, runRounds, type Task } from "./speed/rounds.js";

const HELP = `Usage: npm run bench:browser -- [options]

Measures the build in dist/, in Chromium and in Node. Run nothing else meanwhile.

  --rounds N    9 by default`;

const VARIANTS = ["english", "international", "russian"] as const;
const LIMIT = { nodes: 500_000 };
const WATCH_MS = 2000;

/** The clock starts before Dama is fetched. */
const PAGE = `<!doctype html><link rel="icon" href="data:,"><script type="module">
const start = performance.now();
const { createEngine, createGame } = await import("./dist/browser.js");
const game = await createGame({ variant: "international" });
window.engine = await createEngine();
game.play((await engine.search(game, { depth: 8 })).move);
window.firstMoveMs = performance.now() - start;
</script>`;

/** No task is longer than the longest gap between the ticks of a fast timer. */
const longestGap = (work: string): string => `(async () => {
  let [last, longest] = [performance.now(), 0];
  const tick = () => { const now = performance.now(); longest = Math.max(longest, now - last); last = now; };
  const timer = setInterval(tick, 1);
  await ${work};
  tick();
  clearInterval(timer);
  return longest;
})()`;

/** Uses a page that has nothing cached, once `ready` holds there. */
async function onPage<T>(
  browser: Browser,
  url: string,
  ready: string,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  const page = await browser.newPage();
  try {
    await page.goto(url);
    await page.waitForFunction(ready);
    return await use(page);
  } finally {
    await page.close();
  }
}

async function speedTable(page: Page, engine: Engine, rounds: number): Promise<string> {
  const inPage = (setup: Setup): Promise<Work> =>
    page.evaluate(`engine.clear()
      .then(() => engine.search(...${JSON.stringify([setup, LIMIT])}))
      .then(({ nodes, timeMs }) => ({ count: nodes, timeMs }))`);
  const inNode = (setup: Setup): Promise<Work> => timeSearch(engine, setup, LIMIT);
  const pairs = VARIANTS.map((variant) =>
    [inNode, inPage].map((search): Task => async () => {
      const works: Work[] = [];
      for (const setup of PHASES.flatMap((phase) => benchPositions(variant, phase))) {
        works.push(await search(setup));
      }
      return costOf(works);
    }),
  );
  const costs = await runRounds(pairs.flat(), rounds);
  const rows = pairs.map((pair, at) => {
    const [node = [], chromium = []] = pair.map((task) => costs.get(task));
    const share = median(node.map((cost, round) => cost / (chromium[round] ?? NaN)));
    const rates = [node, chromium].map((each) => (1000 / median(each)).toPrecision(3));
    return [String(VARIANTS[at]), ...rates, `${(share * 100).toFixed(0)}%`];
  });
  return table([["search, M nodes/s", "Node", "Chromium", "share"], ...rows]);
}

async function responseTable(browser: Browser, url: string, rounds: number): Promise<string> {
  const measure =
    (path: string, ready: string, code: string): Task =>
    () =>
      onPage(browser, url + path, ready, (page) => page.evaluate<number>(code));
  const search = `engine.search({ variant: "international" }, { timeMs: ${WATCH_MS}, onInfo() {} })`;
  const demoGame = `(move.value = "32-28", move.form.requestSubmit(),
    new Promise((resolve) => setTimeout(resolve, ${WATCH_MS})))`;
  const tasks = {
    "a page's script starting to a move at depth 8": measure(
      "",
      "window.firstMoveMs",
      "firstMoveMs",
    ),
    "the main thread's longest pause in a search": measure(
      "",
      "window.firstMoveMs",
      longestGap(search),
    ),
    "the same as the demo replies and analyses": measure(
      "demo/",
      "window.score?.textContent",
      longestGap(demoGame),
    ),
  };
  const costs = await runRounds(Object.values(tasks), rounds);
  const rows = Object.entries(tasks).map(([what, task]) => {
    const times = costs.get(task) ?? [];
    return [what, ...[median(times), Math.max(...times)].map((ms) => `${ms.toFixed(0)} ms`)];
  });
  return table([["", "median", "worst"], ...rows]);
}

async function main(): Promise<number> {
  const flags = readFlags(process.argv.slice(2), { rounds: STRING }, HELP);
  if (!flags) return EXIT.ok;
  const rounds = numberFlag(flags.rounds, "rounds", wholeFrom(1)) ?? 9;
  const engine = await (await loadPackage()).createEngine();
  const browser = await launchChromium();
  const folder = mkdtempSync(join(tmpdir(), "dama-"));
  const site = await serveFolder(folder);
  try {
    cpSync(join(ROOT, "dist"), join(folder, "dist"), { recursive: true });
    writeFileSync(join(folder, "index.html"), PAGE);
    await build(demoOptions(join(folder, "demo")));
    console.log(`Chromium ${browser.version()}, Node ${process.versions.node}\n`);
    const speed = (page: Page): Promise<string> => speedTable(page, engine, rounds);
    console.log(await onPage(browser, site.url, "window.firstMoveMs", speed));
    console.log(`\n${await responseTable(browser, site.url, rounds)}`);
  } finally {
    await Promise.all([engine.dispose(), browser.close(), site.close()]);
    rmSync(folder, { recursive: true });
  }
  return EXIT.ok;
}

await runMain("bench:browser", main);
