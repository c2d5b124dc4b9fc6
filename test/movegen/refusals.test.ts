import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Breach } from "../../assembly/refusals.js";
import { RULE_WORDS, ruleOf } from "../../src/breaches.js";
import { open, refusal, ROOT } from "../helpers.js";

const PLAIN = "no-such-move";
const CAPTURE = "must-capture";
const OUTRANKED = "capture-precedence";

const CASES = [
  ["land-on-empty", PLAIN, "international", undefined, "37-32"],
  ["land-on-empty", CAPTURE, "english", "B:W14,22,23:B1,9", "9x18x22"],
  ["move-diagonally", PLAIN, "international", undefined, "32-22"],
  ["move-diagonally", PLAIN, "international", undefined, "32-32"],
  ["move-diagonally", PLAIN, "frisian", "W:WK32:B5,6", "32-22"],
  ["own-pieces-block", PLAIN, "international", undefined, "37-28"],
  ["own-pieces-block", PLAIN, "russian", "W:WKa1,c3:Bb8", "a1-e5"],
  ["men-move-forward", PLAIN, "international", "W:W28:B5", "28-33"],
  ["men-move-forward", PLAIN, "international", "B:W46:B23", "23-18"],
  ["men-move-forward", PLAIN, "english", "B:W32:B14", "14-10"],
  ["men-move-forward", CAPTURE, "international", "W:W28:B23", "28-33"],
  ["men-step-once", PLAIN, "international", undefined, "32-23"],
  ["king-steps-once", PLAIN, "english", "W:WK29:B1", "29-18"],
  ["king-steps-once", PLAIN, "russian", "W:WKa1:Bb8", "a1-d4", { flyingKings: false }],
  ["men-capture-forward", PLAIN, "english", "B:W14:B18", "18x9"],
  ["men-capture-forward", PLAIN, "spanish", "W:W19:B14", "19x10"],
  ["men-capture-forward", CAPTURE, "english", "B:W14,15:B9", "9x18x11"],
  ["men-capture-forward", PLAIN, "frisian", "W:W23:B33", "23x43", { menCaptureBackward: false }],
  ["men-spare-kings", PLAIN, "italian", "W:W22:BK18", "22x13"],
  ["crowning-ends-move", CAPTURE, "english", "B:W26,27:B22", "22x31x24"],
  ["jump-adjacent", PLAIN, "english", "W:WK29:B18", "29x15"],
  ["jump-adjacent", CAPTURE, "international", "W:W32:B28", "32x19"],
  ["jump-one-at-a-time", PLAIN, "international", "W:WK46:B28,23", "46x19"],
  ["jump-once", CAPTURE, "international", "W:W32:B28", "32x23x32"],
  ["keep-jumping", PLAIN, "international", undefined, "32-28-22"],
  ["keep-jumping", CAPTURE, "english", "B:W14,22,23:B1,9", "9x18x15"],
  ["keep-jumping", CAPTURE, "english", "B:W14,22,23:B1,9", "9x18x26"],
  ["land-directly-behind", CAPTURE, "thai", "B:W22:BK29", "29x15"],
  ["halt-behind-king", CAPTURE, "killer", "W:WK46:BK37", "46x28"],
  ["land-to-continue", CAPTURE, "killer", "W:WK46:BK37,18", "46x19"],
  ["land-to-continue", CAPTURE, "russian", "W:WKa1:Bc3,f4", "a1:d4"],
  ["land-to-continue", CAPTURE, "russian", "W:Wh6:Bg7,c5,d2", "h6:f8:a3"],
  ["king-captures-first", OUTRANKED, "czech", "W:WKh6,a3:Bg7,b4", "a3xc5"],
  [
    "king-captures-first",
    OUTRANKED,
    "russian",
    "W:WKh6,a3:Bg7,b4",
    "a3:c5",
    { kingCapturesFirst: true },
  ],
  ["take-most", OUTRANKED, "international", "W:W32,35:B27,30,19", "32x21"],
  ["take-most", OUTRANKED, "international", "W:W32,35:B27,17,30,19,9", "32x21"],
  ["take-highest-value", OUTRANKED, "frisian", "W:W31,35:B27,K30", "31x22"],
  ["king-breaks-ties", OUTRANKED, "frisian", "W:W31,K35:B27,30", "31x22"],
  ["king-breaks-ties", OUTRANKED, "italian", "W:W21,K24:B18,20", "21x14"],
  ["take-most-kings", OUTRANKED, "spanish", "W:W9,12:B13,K15", "9x18"],
  ["take-kings-earliest", OUTRANKED, "italian", "W:WK29,K32:B26,K18,K28,20", "29x13"],
  ["take-what-is-jumped", PLAIN, "international", undefined, { from: 32, to: 28, captured: [19] }],
  ["move-straight", PLAIN, "turkish", undefined, "a3-b4"],
  ["move-straight", PLAIN, "turkish", "W:WKa1:Bg7,h7", "a1-d4"],
  ["move-in-line", PLAIN, "dameo", undefined, "c3-d5"],
  ["move-in-line", PLAIN, "dameo", "W:WKa1:Bh7", "a1-b3"],
  ["capture-straight", PLAIN, "dameo", "W:Wc3:Bd4", "c3xe5"],
  ["capture-straight", PLAIN, "dameo", "W:WKa1:Bd4", "a1xf6"],
  ["capture-straight", CAPTURE, "dameo", "W:Wc3:Bc4,d6", "c3xc5xe7"],
  ["men-never-retreat", PLAIN, "turkish", "W:Wd4:Bg7,h7", "d4-d3"],
  ["men-never-retreat", PLAIN, "turkish", "B:Wa2,b2:Bd4", "d4-d5"],
  ["no-turning-back", CAPTURE, "turkish", "W:WKc5:Bc7,c2", "c5xc8xc1"],
  ["line-unbroken", PLAIN, "dameo", "W:Wd2,d3,d5:Bh8", "d2-d6"],
  ["line-unbroken", PLAIN, "dameo", "W:Wd2,Kd3:Bh8", "d2-d4"],
  ["men-move-forward", PLAIN, "dameo", "W:Wd4:Bh8", "d4-e4"],
  ["men-move-forward", PLAIN, "dameo", "W:Wd4:Bh8", "d4-c3"],
  ["men-step-once", PLAIN, "turkish", undefined, "a3-a5"],
  ["men-capture-forward", PLAIN, "turkish", "W:Wd4:Bd3,h7", "d4xd2"],
  ["own-pieces-block", PLAIN, "turkish", undefined, "a2-a4"],
  ["own-pieces-block", PLAIN, "dameo", "W:WKd2,d3:Bh8", "d2-d4"],
  ["jump-one-at-a-time", PLAIN, "turkish", "W:WKa1:Ba4,a5", "a1xa6"],
  ["jump-once", CAPTURE, "dameo", "W:WKc5:Bc7,c2", "c5xc8xc6"],
  ["take-most", OUTRANKED, "turkish", "W:Wc3:Bb3,c4,c6", "c3xa3"],
  ["move-diagonally", PLAIN, "spantsiretti", undefined, "i3-i5"],
  ["land-directly-behind", CAPTURE, "german", "W:WK29:B15", "29x8"],
];

test.each(CASES)("%s is broken, as %s, in %s %s by %j", async (...row) => {
  const [rule, reason, variant, fen, move, house] = row;
  const game = await open(variant, fen, house);
  const error = await refusal(() => game.play(move));
  expect([error.code, error.reason, error.rule]).toEqual(["ILLEGAL_MOVE", reason, rule]);
  expect(error.message).toContain(RULE_WORDS[rule]);
  expect(error.moves).toEqual(reason === PLAIN ? [] : game.moves());
});

test.each([
  ["must-capture", "W:W23:B28", "23-18"],
  ["must-capture", "W:W23:B28", "23x3"],
  ["unfinished-capture", "W:W35:B30,19", "35x24"],
  ["wrong-turn", "W:W23:B28", "28-33"],
])("%s, in %s for %s, says all that there is to say", async (reason, fen, move) => {
  const game = await open("international", fen);
  const error = await refusal(() => game.play(move));
  expect([error.reason, "rule" in error]).toEqual([reason, false]);
});

test("every rule has the core's number, a test and a row in the manual", () => {
  const manual = readFileSync(`${ROOT}docs/games.md`, "utf8");
  const rules = Object.keys(RULE_WORDS);
  expect(new Set(CASES.map(([rule]) => rule))).toEqual(new Set(rules));
  expect(rules.filter((rule) => !manual.includes(`| \`${rule}\``))).toEqual([]);
  for (let breach = 1; Breach[breach]; breach++) {
    expect(ruleOf(breach).replaceAll("-", "")).toBe(Breach[breach].toLowerCase());
  }
});
