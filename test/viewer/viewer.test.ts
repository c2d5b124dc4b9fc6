import { expect, test } from "vitest";
import { Words } from "../../src/board/words.js";
import { readComments } from "../../src/viewer/commands.js";
import { pathsOf } from "../../src/viewer/graph.js";
import { LANGUAGES } from "../../src/viewer/languages.js";
import { ENGLISH, forecastOf } from "../../src/viewer/words.js";

test("with no DOM, the import does no harm", async () => {
  expect({ ...(await import("dama-engine/viewer")) }).toEqual({});
});

test.each([
  ["[%clk 1:55:21]", [], ["1:55:21"]],
  ["Fast [%clk 0:04:58][%emt 0:00:05]", ["Fast"], ["4:58", "(0:05)"]],
  ["[%clock w0:03:00\r\nB0:02:41]", [], ["3:00 · 2:41"]],
  ["[%eval -0.35] [%EVAL 1.2,18] [%eval -0.00]", [], ["−0.35", "+1.20", "0.00"]],
  ["[%eval #3] [%eval #-0] [%eval -200.00]", [], ["#3", "#−0", "−+"]],
  ["[%dama 3fa9c1 07be52] [%csl G28] [%eval ?]", [], []],
  ["50% [sic] [%] <b>", ["50% [sic] [%] <b>"], []],
])("the comment %j shows as text and values", (comment, texts, values) => {
  const read = readComments([comment]);
  expect([read.texts, read.values.map(({ text }) => text)]).toEqual([texts, values]);
});

test.each([
  [{ score: -35 }, "Black leads by 0.35"],
  [{ score: 21000 }, "White should win"],
  [{ score: -29000, proven: "win", winIn: 21 }, "Black can win in 11"],
  [{ score: 25000, proven: "loss" }, "White can win"],
  [{ score: 0, proven: "draw" }, "A draw with best play"],
  [{ score: 0 }, "Even"],
])("the forecast for %j says whom it favours", (line, text) => {
  expect(forecastOf(line, new Words({}, ENGLISH))).toBe(text);
});

test("the graph joins no two points across one that is unknown", () => {
  const points = [0, 0, undefined, 30000, -30000].map((score) => ({ score }));
  expect(pathsOf(points, 0).white).toBe("M0 100L0 50 25 50V100zM75 100L75 0 100 100V100z");
});

test("each language has every phrase, with its values", () => {
  const shape = (words) =>
    Object.entries(words).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  expect(Object.keys(LANGUAGES).join(" ")).toBe("ar de es fr it nl pt ru tr");
  for (const words of Object.values(LANGUAGES)) expect(shape(words)).toEqual(shape(ENGLISH));
});
