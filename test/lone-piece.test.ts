import { VARIANTS } from "dama-engine";
import { expect, test } from "vitest";
import { seededRandom } from "../bench/random.js";
import { open, sharedEngine } from "./helpers.js";

const solver = sharedEngine();
// A hash table this small has no room to lend.
const searcher = sharedEngine({ hashMb: 0.02 });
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

test("the default hash table has room for two kings and a man six rows from crowning", async () => {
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

test("a win that a running count would cut short is not claimed", async () => {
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
  expect((await solver.engine.search(game, { nodes: NODES })).winIn).toBeNull();
});

test.each(["english", "international", "russian", "italian", "thai", "killer"])(
  "%s: solved endings agree with a plain search, move by move",
  async (variant) => {
    const SHORT = 7;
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
        const plain = await searcher.engine.search(game, {
          depth: SHORT + 5,
          rootMoves: [pv[0].notation],
        });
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
