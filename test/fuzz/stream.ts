// Gives the streaming reader spoiled files, cut at every place. It must read them as `readPdn` does.

import assert from "node:assert/strict";
import { pick } from "../../bench/random.js";
import { damagedBytes, mutate } from "./mutate.js";
import { PDN } from "./samples.js";

/** Each makes the reader go on to the end of what precedes it, so that a cut there matters. */
const FOLLOWERS = ['\n[Event "next"]\n', '\r\n[Event "next"]\r\n[Site "s"]', "\n"];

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

export function streamTarget(dama, random) {
  const part = () => mutate(pick(PDN, random), PDN, random).slice(0, 300) + pick(FOLLOWERS, random);
  const text = part() + part();
  const input = random(3) ? text : damagedBytes(text, random);
  const options = {
    variant: pick(["english", "international", "russian"], random),
    strict: !random(4),
  };
  if (!random(6)) delete options.variant;
  if (!random(3)) options.encoding = pick(["utf-8", "utf-16", "cp1251"], random);
  const run = async () => {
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
  };
  return { input: [input, options], run };
}
