import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runNode } from "../helpers.js";
import { ROOT } from "./pages.js";

const pagesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(".md"))
      .map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );

test("the reference is what `npm run docs` writes", async () => {
  const out = mkdtempSync(join(tmpdir(), "dama-reference-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  const { stderr, status } = await runNode(["node_modules/typedoc/bin/typedoc", "--out", out]);
  expect([stderr, status]).toEqual(["", 0]);
  expect(pagesIn(join(ROOT, "docs/reference"))).toEqual(pagesIn(out));
});
