import { expect, test } from "vitest";
import { dama, runNode } from "../helpers.js";
import { PAGES, textOf } from "./pages.js";

const blocks = (language) =>
  PAGES.flatMap((page) => {
    const found = textOf(page).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"));
    return [...found].map((match) => [page, match[1]]);
  });

const samples = blocks("js");
const commands = blocks("sh").flatMap(
  ([, code]) => code.match(/(?<=^npx dama ).*?(?= +#|$)/gm) ?? [],
);

test("the README has code samples and commands", () => {
  expect(samples.filter(([page]) => page === "README.md")).not.toEqual([]);
  expect(commands).not.toEqual([]);
});

test.each(samples)("a sample in %s runs, and prints what its comments say", async (_page, code) => {
  const { stdout, stderr, status } = await runNode(["--input-type=module", "-e", code]);
  expect([stderr, status]).toEqual(["", 0]);
  for (const [, promised] of code.matchAll(/\/\/ → (.*)/g)) expect(stdout).toContain(promised);
});

test.each(commands)("dama %s runs", async (line) => {
  const args = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
  expect((await dama(args)).status).toBe(0);
});
