import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { VARIANT_NAMES } from "../../src/variants.js";
import { PAGES, proseOf, ROOT, textOf } from "./pages.js";

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const matches = (page, pattern) => [...proseOf(page).matchAll(pattern)].map(([, found]) => found);

test.each([...PAGES, "CHANGELOG.md"])("each link in %s leads to a page and a heading", (page) => {
  const broken = matches(page, /\]\((?!https?:)(.*?)\)/g).filter((link) => {
    const [file, anchor] = link.split("#");
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("each source file and npm script that the manual names exists", () => {
  const named = (pattern) => PAGES.flatMap((page) => matches(page, pattern));
  const paths = named(/[` ]((?:assembly|bench|demo|scripts|src|test)\/[\w./-]*)/g);
  expect(paths).not.toEqual([]);
  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);

  const { scripts } = JSON.parse(textOf("package.json"));
  expect(named(/npm run ([\w:-]+)/g).filter((script) => !scripts[script])).toEqual([]);
});

test("the manual has the rules of every variant", () => {
  const rules = proseOf("docs/rules.md");
  expect(VARIANT_NAMES.filter((variant) => !rules.includes(`\`${variant}\``))).toEqual([]);
});
