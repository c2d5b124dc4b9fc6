// Gives the streaming reader spoiled files, cut at every place. It must read them as `readPdn` does.

import assert from "node:assert/strict";
import { pick } from "../../src/match/random.js";
import { damagedBytes, mutate } from "./mutate.js";
import { PDN } from "./samples.js";

/** A tag on a new line lets the reader settle what precedes it, unless that is still open. */
const FOLLOWERS = [
  '\n[Event "next"]\n',
  '\r\n[Event "next"]\r\n[Site "s"]',
  ' {open\n[Event "inside"]\n}',
  "\n",
];

export async function collect(games) {
  const all = [];
  for await (const game of games) all.push(game);
  return all;
}

export function* inChunks(input, size) {
  for (let at = 0; at < input.length; at += size) yield input.slice(at, at + size);
}

function resultOf(dama, reading) {
  return reading.catch((error) => {
    if (!(error instanceof dama.DamaError) || error.code === "ENGINE_FAILED") throw error;
    return error.message;
  });
}

/** Returns whether the file was taken. */
export async function checkEveryCut(dama, input, options) {
  const expected = await resultOf(dama, dama.readPdn(input, options));
  const check = async (chunks, how) => {
    const found = await resultOf(dama, collect(dama.readPdnGames(chunks, options)));
    if (JSON.stringify(found) !== JSON.stringify(expected))
      assert.deepEqual({ how, games: found }, { how, games: expected });
  };
  await check(inChunks(input, 1), "one at a time");
  for (let at = 1; at < input.length; at++)
    await check([input.slice(0, at), input.slice(at)], `cut at ${at}`);
  return Array.isArray(expected);
}

export function streamTarget(dama, random) {
  const part = () => mutate(pick(PDN, random), PDN, random).slice(0, 200) + pick(FOLLOWERS, random);
  const text = part() + part();
  const input = random(3) ? text : damagedBytes(text, random);
  const options = {
    variant: pick([undefined, "english", "english", "international", "russian"], random),
    strict: !random(4),
    encoding: random(3) ? undefined : pick(["utf-8", "utf-16", "cp1251"], random),
  };
  return { input: [input, options], run: () => checkEveryCut(dama, input, options) };
}
