// The page that `dama annotate --html` writes, opened from disk.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { sharedChromium } from "./browser.js";

const chromium = sharedChromium();
const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const TEXT = `</pre></script><!-- <b>Анна</b> &amp; 'x'`;
const GAMES = `[White "${TEXT}"] [Black "Bea \\"B\\""] [GameType "20"]
1. 32-28 {${TEXT}} 18-23 2. 37-32 12-18 *
[Event "House"] [GameType "21"] [HouseRules "capture=optional"] 1. 11-15 *
[Event "Foreign"] [GameType "0"] 1. e2-e4 *
[Event "Dama"] [GameType "30"] 1. e3-e4 *
[Event "Twin"] [GameType "23,B,8,8,A1,1"] 1. c3-d4 *`;

test("the page shows each game, keeps the file's text as text, and saves the PDN", async () => {
  const folder = mkdtempSync(join(tmpdir(), "dama-page-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [input, output] = [join(folder, "a&lt;b.pdn"), join(folder, "games.html")];
  writeFileSync(input, GAMES);
  const annotate = (...flags) =>
    execFileSync(process.execPath, [CLI, "annotate", input, "--depth", "9", ...flags], {
      encoding: "utf8",
      stdio: "pipe",
    });
  annotate("--html", "--out", output);

  const page = await chromium.open(pathToFileURL(output).href);
  const texts = (selector) => page.locator(selector).allTextContents();
  await page.getByRole("button", { name: "37-32??" }).click();
  expect(await page.title()).toBe("a&lt;b.pdn");
  expect(await texts("option")).toEqual([
    `1. ${TEXT} – Bea "B"`,
    "2. House",
    "3. Foreign",
    "4. Dama",
    "5. Twin",
  ]);
  expect((await texts(".comment"))[0]).toBe(TEXT);
  expect(await page.textContent("#accuracy")).toMatch(/^Accuracy: White [\d.]+, Black [\d.]+$/);
  expect(await page.locator("b").count()).toBe(0);
  expect(await page.locator("dama-board .piece:not(.taken)").count()).toBe(40);

  await page.selectOption("select", "2. House");
  await expect.poll(() => texts(".move")).toEqual([expect.stringMatching(/^11-15/)]);
  await page.selectOption("select", "3. Foreign");
  await expect.poll(() => texts(".comment")).toEqual([expect.stringContaining("e2-e4")]);
  for (const [label, pieces] of [
    ["4. Dama", 32],
    ["5. Twin", 24],
  ]) {
    await page.selectOption("select", label);
    await expect.poll(() => page.locator("dama-board .piece:not(.taken)").count()).toBe(pieces);
  }

  const saved = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save as PDN" }).click();
  expect(readFileSync(await (await saved).path(), "utf8")).toBe(annotate());
});
