import * as dama from "dama-engine";
import { expect, onTestFinished, test } from "vitest";
import { fateOf, playEnding, randomEndings } from "../../bench/proofs/games.js";
import { pick, seededRandom } from "../../src/match/random.js";
import { open, sharedEngine } from "../helpers.js";

const player = sharedEngine({ worker: false });
const defender = sharedEngine({ worker: false });
const THREE_PIECES = ["killer", "antidraughts", "frisian", "frysk"];

async function playOut(game, limits) {
  await player.engine.clear();
  return playEnding(game, { engine: player.engine, limits }, defender.engine);
}

const provenOf = async (game) => (await player.engine.search(game, { depth: 1 })).proven;

test.each(Object.keys(dama.VARIANTS))("%s: a claim of a win comes true", async (variant) => {
  const limits = [{ depth: 1 }, { nodes: 2000 }, { level: 9, seed: 1 }];
  for await (const game of randomEndings(
    dama,
    variant,
    THREE_PIECES.includes(variant) ? 3 : 4,
    1,
  )) {
    if ((await provenOf(game)) !== "win") continue;
    const played = await playOut(game, limits.pop());
    expect([played.claims[0].ply, fateOf(played)], JSON.stringify(game)).toEqual([0, "true"]);
    if (!limits.length) break;
  }
});

test.each([
  ["russian", "W:WKa1,Kc1,Ke1:BKh2", 5000],
  ["pool", "W:WK5,K17,K25:BK3", 5000],
  ["english", "W:WK10,K25,K4:BK17", 5000],
  ["frisian", "W:WK8,K47:BK36,43", 300_000],
])("%s %s is won within the counts", async (variant, fen, nodes) => {
  const played = await playOut(await open(variant, fen), { nodes });
  expect([played.isWon, fateOf(played)]).toEqual([true, "true"]);
});

test("a move into a win that a count cuts short is a proven draw, for both sides", async () => {
  const game = await open("frisian", "W:WK8,K47:BK36,43", undefined, ["8-21"]);
  const draw = { score: 0, proven: "draw" };
  expect(await player.engine.search(game, { nodes: 1000 })).toMatchObject(draw);
  game.play((await player.engine.search(game, { nodes: 1000 })).move);
  expect(await player.engine.search(game, { nodes: 300_000 })).toMatchObject(draw);
});

test.each([{ nodes: 1000 }, { nodes: 300_000 }, { level: 10 }])(
  "a lost ending is a proven loss with %j, though the search meets repetitions",
  async (limits) => {
    const result = await player.engine.search(await open("english", "B:W6,K9:B8,12"), limits);
    expect(result).toMatchObject({ proven: "loss", wdl: { loss: 1 } });
  },
);

test("a length that was claimed is kept to by far smaller searches", async () => {
  const engine = await dama.createEngine({ worker: false, hashMb: 0.25 });
  onTestFinished(() => engine.dispose());
  const game = await open("english", "W:WK10,K15,K27:BK5");
  const { move, winIn } = await engine.search(game, { nodes: 1_000_000 });
  expect(winIn).toBeGreaterThan(6);
  game.play(move);
  game.play((await defender.engine.search(game, { nodes: 1_000_000 })).move);
  expect((await engine.search(game, { depth: 2 })).winIn).toBe(winIn - 2);
});

test("proofs leave the search its nodes", async () => {
  await player.engine.clear();
  const position = { variant: "english", fen: "W:WK10,K25,K4:BK17" };
  expect((await player.engine.search(position, { nodes: 5000 })).winIn).toBe(5);
});

test("a table's win that is not proven scores between the evaluations and the proofs", async () => {
  for await (const game of randomEndings(dama, "russian", 5, 1)) {
    await player.engine.clear();
    const unsure = await player.engine.search(game, { nodes: 500 });
    if (unsure.proven || unsure.score <= 20_000) continue;
    const sure = await player.engine.search(game, { nodes: 1_000_000 });
    expect([unsure.winIn, sure.proven]).toEqual([null, "win"]);
    expect(unsure.score).toBeLessThan(sure.score);
    break;
  }
});

/** The same position after this many plies of kings. */
async function afterShuffling(variant, fen, plies, random) {
  const turned = (text) => text.replace(/^./, (side) => (side === "W" ? "B" : "W"));
  for (let tries = 0; tries < 200; tries++) {
    // With the sides' turns swapped, moves forward are the game's moves backward.
    const back = await open(variant, turned(fen));
    while (back.history().length < plies && !back.outcome()) back.play(pick(back.moves(), random));
    if (back.history().length < plies || back.history().some((move) => move.captured.length))
      continue;
    const game = await open(variant, turned(back.fen()));
    for (const { from, to } of back.history().toReversed()) {
      const move = game.moves().find((each) => each.from === to && each.to === from);
      if (move && !move.captured.length && !game.outcome()) game.play(move);
    }
    if (game.history().length === plies && !game.outcome()) return game;
  }
  return undefined;
}

function canForceWin(game, color) {
  if (game.outcome()) return game.outcome().winner === color;
  const wins = (move) => {
    game.play(move);
    const result = canForceWin(game, color);
    game.undo();
    return result;
  };
  return game.turn === color ? game.moves().some(wins) : game.moves().every(wins);
}

test("near the end of a count, what is proven is what trying every line finds", async () => {
  const COUNT = 14;
  const random = seededRandom(1);
  const found = [];
  for await (const fresh of randomEndings(dama, "frisian", 3, 2)) {
    if (fresh.pieces().some(({ king }) => !king)) continue;
    const { winIn } = await player.engine.search(fresh, { nodes: 2000 });
    if (winIn !== 3 && winIn !== 5) continue;
    for (const left of [1, 2, 3]) {
      const game = await afterShuffling("frisian", fresh.fen(), COUNT - left, random);
      if (!game) continue;
      const expected = canForceWin(game, game.turn) ? "win" : "draw";
      expect(await provenOf(game), JSON.stringify(game)).toBe(expected);
      found.push(expected);
    }
    if (found.length >= 24) break;
  }
  expect(new Set(found).size).toBe(2);
});

test("a win whose only way is to a position that has stood twice is a proven draw", async () => {
  const backOf = (game, { from, to }) =>
    game.moves().find((move) => move.from === to && move.to === from);
  for await (const game of randomEndings(dama, "english", 4, 3)) {
    const { lines } = await player.engine.search(game, { depth: 1, multiPv: 2 });
    if (lines[0].proven !== "win" || lines[1]?.proven !== "draw") continue;
    const only = lines[0].pv[0];
    // Each side moves out and back, twice.
    for (let round = 0; round < 2 && game.history().length === 4 * round; round++) {
      game.play(only);
      const [reply] = game.moves();
      for (const find of [() => reply, () => backOf(game, only), () => backOf(game, reply)]) {
        const move = reply && find();
        if (move && !move.captured.length) game.play(move);
      }
      if (!round && game.history().length === 4) expect(await provenOf(game)).toBe("win");
    }
    if (game.history().length < 8) continue;
    const { lines: now } = await player.engine.search(game, { depth: 1, multiPv: 2 });
    expect(now.map(({ proven }) => proven)).toEqual(["draw", "draw"]);
    break;
  }
});
