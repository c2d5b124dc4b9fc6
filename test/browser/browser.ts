import { afterAll, beforeAll, onTestFinished } from "vitest";
import { launchChromium, serveFolder } from "../../scripts/lib/browser.js";

export const STRICT_POLICY = {
  "Content-Security-Policy": "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'",
};

/** Closes a server or a page when the test ends. */
export function closing(thing) {
  onTestFinished(async () => void (await thing.close()));
  return thing;
}

export const serve = async (folder, headers?) => closing(await serveFolder(folder, headers));

/** One Chromium for a file's tests. */
export function sharedChromium() {
  let browser, context;
  beforeAll(async () => {
    browser = await launchChromium();
    context = await browser.newContext();
  });
  afterAll(() => browser?.close());

  /** A new page, whose uncaught errors reject its `failure`. With options, it has its own window. */
  async function open(url, options?) {
    const page = closing(await (options ? browser : context).newPage(options));
    page.setDefaultTimeout(60_000);
    const failure = new Promise((_, reject) => page.on("pageerror", reject));
    failure.catch(() => undefined);
    await page.goto(url);
    return Object.assign(page, { failure });
  }

  /** What a page writes in its `output`, and where its workers came from. */
  async function visit(url) {
    const page = await open(url);
    const text = await Promise.race([page.textContent("output:not(:empty)"), page.failure]);
    const workers = page.workers().map((worker) => (/^blob:/.test(worker.url()) ? "blob" : "file"));
    return { page, text, worker: workers.at(-1) };
  }

  return { open, visit, browser: () => browser };
}
