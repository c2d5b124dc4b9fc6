import { createEngine, VARIANTS } from "dama-engine";
import { expect, onTestFinished, test } from "vitest";
import { Rule } from "../../assembly/contract.js";
import { rulesetOf } from "../../src/house-rules.js";
import { seededRandom } from "../../src/match/random.js";
import { dama, open, sharedEngine } from "../helpers.js";

const solver = sharedEngine();
// With a hash table this small, there is no room to solve an ending.
const searcher = sharedEngine({ hashMb: 0.001, tables: false });
const pair = sharedEngine({ threads: 2 });
const NODES = 4_000_000;

/** Plays a line, which must end the game with its last move and no sooner, and returns the winner. */
function winnerAfter(game, line) {
  for (const move of line) {
    expect(game.outcome()).toBeNull();
    game.play(move);
  }
  const winner = game.outcome()?.winner;
  line.forEach(() => game.undo());
  return winner;
}

// The longest wins of their kinds, from Michel Grimminck's database statistics.
test.each([
  ["W:WK8,11,K13:B44", 19],
  ["W:WK8,K20,K37:B43", 17],
  ["W:WK6,K22,K27:BK49", 15],
  ["B:WK2:BK24,K29,K45", 15],
  ["W:WK1,K16:BK17,26", 19],
])("the shortest win from %s has %i plies", async (fen, plies) => {
  const game = await open("international", fen);
  const { winIn, pv } = await solver.engine.search(game, { nodes: NODES });
  expect([winIn, pv.length, winnerAfter(game, pv)]).toEqual([plies, plies, game.turn]);
});

test("a lone man's ending is solved within a budget that has room for the work", async () => {
  const game = await open("international", "W:WK8,11,K13:B44");
  await solver.engine.clear();
  expect((await solver.engine.search(game, { nodes: 1_000_000 })).winIn).toBe(19);
});

test("by default there is room for two kings and a man six rows from crowning", async () => {
  const game = await open("killer", "W:WK14,K20,33:B44");
  const { winIn, pv } = await solver.engine.search(game, { nodes: 2_000_000 });
  expect([winIn, pv.length, winnerAfter(game, pv)]).toEqual([15, 15, "white"]);
});

test.each([
  ["one thread", solver],
  ["two threads", pair],
])("on %s, three kings on the long diagonal win against the longest defence", async (_, holder) => {
  const game = await open("russian", "W:WKa1,Kc1,Ke1:BKh6");
  const lengths = [];
  while (!game.outcome()) {
    const { move, winIn } = await holder.engine.search(game, { nodes: NODES });
    lengths.unshift(winIn);
    game.play(move);
  }
  expect(game.outcome().winner).toBe("white");
  expect(lengths).toEqual(lengths.map((_, at) => (at % 2 ? -1 : 1) * (at + 1)));
});

test("a win that a running count would cut short is a proven draw", async () => {
  const game = await open("russian", "W:WKa1,Kc1,Ke1:BKh6");
  const random = seededRandom(1);
  // Eleven of the fifteen moves are spent, with a1 kept on the long diagonal.
  while (game.history().length < 22) {
    const moves = game.moves().filter((move) => !move.notation.startsWith("a1"));
    game.play(moves[random(moves.length)]);
    if (game.outcome() || game.moves().some((move) => move.captured.length)) game.undo();
  }
  const afresh = { variant: "russian", fen: game.fen() };
  expect((await solver.engine.search(afresh, { nodes: NODES })).winIn).toBeGreaterThan(8);
  await solver.engine.clear();
  expect(await solver.engine.search(game, { nodes: 300_000 })).toMatchObject({
    score: 0,
    winIn: null,
    proven: "draw",
  });
});

test.each(["english", "international", "russian", "italian", "thai", "killer"])(
  "%s: solved endings agree with a plain search, move by move",
  async (variant) => {
    const SHORT = 7;
    // The search may reduce each move of a win by several plies. Short kings can afford room for all.
    const depth = rulesetOf(variant).rules & Rule.FlyingKings ? SHORT + 5 : 3 * SHORT;
    const random = seededRandom(1);
    const lengths = new Set();
    for (let round = 0; round < 8; round++) {
      const free = VARIANTS[variant].squares.map((square) => square.number);
      const piece = () => (random(2) ? "K" : "") + free.splice(random(free.length), 1);
      const [two, one] = [`${piece()},${piece()}`, piece()];
      const pieces = random(2) ? `W${two}:B${one}` : `W${one}:B${two}`;
      const game = await open(variant, `${random(2) ? "W" : "B"}:${pieces}`);
      const solved = await solver.engine.search(game, { nodes: 300_000, multiPv: 99 });
      for (const { winIn, pv } of solved.lines.slice(0, 4)) {
        await searcher.engine.clear();
        const plain = await searcher.engine.search(game, { depth, rootMoves: [pv[0].notation] });
        const ifShort = (plies) => (Math.abs(plies) <= SHORT ? plies : null);
        expect(ifShort(winIn), `${game.fen()} ${pv[0].notation}`).toBe(ifShort(plain.winIn));
        if (winIn === null || pv.length !== Math.abs(winIn)) continue;
        expect(winnerAfter(game, pv) === game.turn).toBe(winIn > 0);
        lengths.add(winIn);
      }
    }
    expect(lengths.size).toBeGreaterThan(1);
  },
);

const FIRST_POSITION = { variant: "english", fen: "W:WK19,K23:B12,K28" };

test("a dead draw scores 0, and is answered at once", async () => {
  const result = await solver.engine.search(
    { variant: "international", fen: "W:WK1,K2,K3:BK46" },
    { timeMs: Infinity },
  );
  expect(result).toMatchObject({
    score: 0,
    winIn: null,
    proven: "draw",
    wdl: { draw: 1 },
    depth: 1,
  });
  expect(result.tableHits).toBeGreaterThan(0);
});

test("a win of unknown length scores between the evaluations and the wins with a length", async () => {
  await solver.engine.clear();
  const { score, winIn, proven } = await solver.engine.search(FIRST_POSITION, { nodes: 2000 });
  expect([winIn, proven]).toEqual([null, "win"]);
  expect(score).toBeGreaterThan(20_000);
  expect(score).toBeLessThan(29_000);
  expect(await searcher.engine.search(FIRST_POSITION, { nodes: 2000 })).toMatchObject({
    proven: null,
    tableHits: 0,
  });
});

test("of the drawn moves, it plays one that leaves the most replies that lose", async () => {
  const game = await open("english", "W:WK1,K27:BK2,K26");
  const valued = async (position) =>
    (await solver.engine.search(position, { depth: 1, multiPv: 99 })).lines;
  const traps = [];
  for (const { pv } of (await valued(game)).filter(({ proven }) => proven === "draw")) {
    const after = game.clone();
    after.play(pv[0]);
    traps.push((await valued(after)).filter(({ proven }) => proven === "loss").length);
  }
  expect(new Set(traps).size).toBeGreaterThan(1);
  expect(traps[0]).toBe(Math.max(...traps));
});

// Each has seven pieces. With men on both 7 and 20, the shot 27-23 leaves three men against two,
// which is more than the tables have, so no proof is asked for there.
test.each([
  ["small", "W:W22,24,27,32:B7,10,15", 300_000, "27-23"],
  ["small", "W:W22,24,27,32:B10,15,20", 300_000, "22-17"],
  ["full", "W:W22,24,27,32:B7,10,15", 1_000_000, "27-23"],
  ["full", "W:W22,24,27,32:B10,15,20", 1_000_000, "22-17"],
])(
  "with the %s evaluation, %s is outside the tables, and is proven by the endings that it leads to",
  async (evaluation, fen, nodes, best) => {
    const engine = await createEngine({ evaluation });
    onTestFinished(() => engine.dispose());
    const { proven, tableHits, move } = await engine.search({ variant: "english", fen }, { nodes });
    expect([proven, move.notation]).toEqual(["win", best]);
    expect(tableHits).toBeGreaterThan(0);
  },
);

test("a second thread does not spoil the longest defence", async () => {
  await pair.engine.clear();
  const { winIn } = await pair.engine.search(
    { variant: "russian", fen: "B:We5,Ka3,Kc1:BKf2" },
    { nodes: 1_200_000 },
  );
  expect(winIn).toBe(-30);
});

async function winnerOf(setup, options) {
  const game = await open(setup.variant, setup.fen);
  const { turn } = game;
  while (!game.outcome()) {
    const [{ engine }, limits] = game.turn === turn ? [pair, options] : [solver, { nodes: NODES }];
    game.play((await engine.search(game, limits)).move);
  }
  return game.outcome().winner;
}

test("level 10 wins First Position against the longest defence", async () => {
  expect(await winnerOf(FIRST_POSITION, { level: 10, seed: 1 })).toBe("white");
});

test("small searches win a long ending", async () => {
  await pair.engine.clear();
  expect(await winnerOf(FIRST_POSITION, { nodes: 20_000 })).toBe("white");
});

test.each([
  ["english", "W:WK29,K30,K31:BK1"],
  ["russian", "W:WKa1,Kc1,Ke1:BKh6"],
])("in %s, level 3 finishes with three kings against one", async (variant, fen) => {
  expect(await winnerOf({ variant, fen }, { level: 3, seed: 1 })).toBe("white");
});

test("a low level has no tables, and throws drawn endings away", async () => {
  const game = await open("english", "W:WK1,K27:BK2,K26");
  const values = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const { move, tableHits } = await solver.engine.search(game, { level: 2, seed });
    expect(tableHits).toBe(0);
    values.add((await solver.engine.search(game, { depth: 1, rootMoves: [move.notation] })).proven);
  }
  expect(values).toContain("loss");
});

test("under house rules with no tables, the search solves the ending itself", async () => {
  const position = {
    variant: "english",
    rules: { menCaptureBackward: true },
    fen: "W:WK29,K30:BK1",
  };
  const { winIn, pv } = await solver.engine.search(position, { nodes: NODES });
  expect(winIn).toBeGreaterThan(20);
  expect(winnerAfter(await open("english", position.fen, position.rules), pv)).toBe("white");
});

test("the command says what is proven", async () => {
  const search = async (fen) =>
    (await dama(["search", "--variant", "english", "--fen", fen, "--nodes", "2000"])).stdout;
  expect(await search(FIRST_POSITION.fen)).toMatch(/best line +White wins /);
  expect(await search("W:WK1,K27:BK2,K26")).toMatch(/best line +drawn /);
});
