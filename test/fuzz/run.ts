// Gives the package spoiled input. Each must end in a result or a clear error.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { pick, seededRandom } from "../../src/match/random.js";
import { damagedBytes, mutate } from "./mutate.js";
import { FENS, HUB_LINES, MOVES, PDN } from "./samples.js";
import { streamTarget } from "./stream.js";

/** What must last through writing. Tags that say how a game is written may be corrected. */
export function essence(games) {
  return games.map(({ tags, setup, comments, moves }) => {
    const kept = Object.entries(tags).filter(
      ([name]) => !["GameType", "Variant", "HouseRules"].includes(name),
    );
    return { tags: Object.fromEntries(kept), setup, comments, moves };
  });
}

/** Null for a clear refusal. A trap would come as ENGINE_FAILED, or as no DamaError at all. */
async function orRefusal({ DamaError }, run) {
  try {
    return await run();
  } catch (error) {
    if (!(error instanceof DamaError) || error.code === "ENGINE_FAILED" || !error.message)
      throw error;
    return null;
  }
}

function pdnTarget(dama, random) {
  const variant = pick([undefined, undefined, "english", "international"], random);
  const text = mutate(pick(PDN, random), PDN, random);
  const input = random(5) ? text : damagedBytes(text, random);
  const options = { variant, strict: !random(6) };
  const run = async () => {
    const games = await orRefusal(dama, () => dama.readPdn(input, options));
    if (!games?.length) return false;
    for (const { setup } of games) await dama.createGame(setup);
    const again = await dama.readPdn(dama.writePdn(games), { variant, strict: true });
    assert.deepEqual(essence(again), essence(games));
    return true;
  };
  return { input: [input, options], run };
}

function fenTarget(dama, random) {
  const setup = {
    variant: pick(Object.keys(dama.VARIANTS), random),
    fen: mutate(pick(FENS, random), FENS, random),
  };
  const run = async () => {
    const game = await orRefusal(dama, () => dama.createGame(setup));
    if (!game) return false;
    assert.equal((await dama.createGame({ ...setup, fen: game.fen() })).fen(), game.fen());
    await orRefusal(dama, () => [game.moves(), game.outcome()]);
    return true;
  };
  return { input: setup, run };
}

async function moveTarget(dama, random, state) {
  if (!state.game?.moves().length || !random(100)) {
    state.game = await dama.createGame({ variant: pick(Object.keys(dama.VARIANTS), random) });
  }
  const { game } = state;
  const legal = pick(game.moves(), random);
  const move = mutate(legal.notation, MOVES, random);
  const before = game.fen();
  const run = async () => {
    if (await orRefusal(dama, () => game.play(move))) return true;
    assert.equal(game.fen(), before);
    game.play(legal);
    return false;
  };
  return { input: [game.variant, before, move], run };
}

/** One `dama hub` takes every line, and must still answer `ping` after each. */
function hubTarget(_dama, random, { hub, replies }) {
  const good = pick(HUB_LINES, random);
  const line = mutate(good, HUB_LINES, random).replace(/[\r\n]/g, " ");
  // Good lines in between give the bad ones a game and a search to meet.
  const lines = [...(random(4) ? [] : [pick(HUB_LINES, random)]), line, "stop", "ping"];
  const run = async () => {
    hub.stdin.write(`${lines.join("\n")}\n`);
    let isTaken = true;
    for (;;) {
      const { value } = await replies.next();
      assert.match(
        value ?? "it has exited",
        /^(?:pong$|error message=|info |done|id |param |wait$|ready$)/,
      );
      assert.doesNotMatch(value, /unreachable|out of bounds|RuntimeError/);
      if (value === "pong") return isTaken;
      if (value.startsWith("error")) isTaken = false;
    }
  };
  return { input: lines, run };
}

const TARGETS = {
  pdn: pdnTarget,
  stream: streamTarget,
  fen: fenTarget,
  move: moveTarget,
  hub: hubTarget,
};

/** `dama` has both entries' exports, and `cli` is its command. Throws at the first fault. */
export async function fuzz(dama, cli, kind, count, seed) {
  const random = seededRandom(seed);
  const hub =
    kind === "hub" && spawn(process.execPath, [cli, "hub"], { stdio: ["pipe", "pipe", "inherit"] });
  const state = hub
    ? { hub, replies: createInterface({ input: hub.stdout })[Symbol.asyncIterator]() }
    : {};
  const tally = { taken: 0, refused: 0, slowestMs: 0 };
  try {
    for (let index = 0; index < count; index++) {
      const { input, run } = await TARGETS[kind](dama, random, state);
      const start = performance.now();
      const isTaken = await run().catch((cause) => {
        throw new Error(`${kind} input ${index} of seed ${seed}: ${JSON.stringify(input)}`, {
          cause,
        });
      });
      tally[isTaken ? "taken" : "refused"]++;
      tally.slowestMs = Math.max(tally.slowestMs, Math.round(performance.now() - start));
    }
  } finally {
    if (hub) hub.kill();
  }
  return tally;
}

export const KINDS = Object.keys(TARGETS);

/** An input for the streaming reader is read hundreds of times, once for each place to cut it. */
export const countFor = (kind, count) => (kind === "stream" ? Math.ceil(count / 25) : count);
