import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fromLetters, toLetters } from "../../src/data/byte-text.js";
import { contentsOf, withHeader } from "../../src/data/format.js";
import { script } from "../helpers.js";

const LABEL = { kind: "net", board: "8x8", rules: 5 };
const CONTENTS = Uint8Array.from([1, 2, 3, 250, 0]);
const FILE = withHeader(LABEL, CONTENTS);

function fault(file, label = LABEL) {
  try {
    return contentsOf("a.net", file, label);
  } catch ({ code, message }) {
    expect([code, message]).toEqual(["INVALID_DATA", expect.stringContaining("a.net")]);
    return message;
  }
}

test("a file of data gives its contents back", () => {
  expect(contentsOf("a.net", FILE, LABEL)).toEqual(CONTENTS);
});

test("a file with any bit flipped, cut anywhere, or with more added is refused by name", () => {
  for (let bit = 0; bit < 8 * FILE.length; bit++) {
    const flipped = FILE.map((byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte));
    expect(fault(flipped)).toMatch(/damaged|cut short|not one of/);
  }
  for (let length = 0; length < FILE.length; length++) {
    expect(fault(FILE.slice(0, length))).toMatch(/cut short/);
  }
  expect(fault(Uint8Array.from([...FILE, 0]))).toMatch(/damaged/);
});

test("a file for another board or other rules is refused", () => {
  expect(fault(FILE, { ...LABEL, board: "10x10" })).toMatch(/8x8 board/);
  expect(fault(FILE, { ...LABEL, rules: 4 })).toMatch(/other rules/);
});

test("a check of reference data fails when it has nothing to check", async () => {
  const folder = mkdtempSync(join(tmpdir(), "dama-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ["perft.json", "rule-positions.json"]) writeFileSync(join(folder, name), "[]");
  const { status, stderr } = await script("scripts/check-data.ts", ["--data", folder]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("no entries")]);
});

test("any bytes come back from their letters, which are ASCII and cannot end a script", () => {
  const bytes = Uint8Array.from({ length: 256 * 256 * 2 }, (_, at) => (at & 1 ? at >> 1 : at >> 9));
  const text = toLetters(bytes);
  expect(text).toMatch(/^[1-3?-~]+$/);
  expect(Buffer.compare(fromLetters(text), bytes)).toBe(0);
  expect(toLetters(Uint8Array.of(-20, 0, 43, 44))).toBe("?S~1?");
});
