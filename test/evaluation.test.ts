import { createEngine, createGame } from "dama-engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "../scripts/lib/compile.js";
import { rulesetOf } from "../src/house-rules.js";
import { readFen } from "../src/notation/fen.js";
import { Numbering, otherColor } from "../src/notation/squares.js";
import { MAX_PIECES, VARIANT_NAMES } from "../src/variants.js";
import { Core } from "../src/wasm/core.js";
import { createMemory, layOut } from "../src/wasm/layout.js";
import { Referee } from "../src/wasm/referee.js";
import { readNet } from "./helpers.js";

async function evaluator(variant) {
  const ruleset = rulesetOf(variant);
  const module = await WebAssembly.compile(
    await compile({ program: "core", build: variant, checked: true }),
  );
  const referee = await Referee.create(module, ruleset);
  const layout = layOut({ net: true });
  const core = await Core.create(module, ruleset, { memory: createMemory(layout), layout });
  const numbering = new Numbering(variant);
  core.writeNet(readNet(ruleset.net));
  const evaluate = (diagram) => {
    core.writeStates([referee.setUp(diagram, numbering)]);
    return core.exports.evaluation();
  };
  return { core, numbering, evaluate };
}

function diagrams({ squareCount, row }) {
  const color = fc.constantFrom("white", "black");
  const piece = fc.record({
    square: fc.integer({ min: 1, max: squareCount }),
    color,
    king: fc.boolean(),
  });
  const maxLength = MAX_PIECES[row.size];
  const pieces = fc.uniqueArray(piece, {
    minLength: 1,
    maxLength,
    size: "max",
    selector: (p) => p.square,
  });
  return fc.record({ turn: color, pieces });
}

test.each(VARIANT_NAMES)(
  "%s: the evaluation depends on neither colour nor what came before",
  async (variant) => {
    const { core, numbering, evaluate } = await evaluator(variant);
    const flip = ({ turn, pieces }) => ({
      turn: otherColor(turn),
      pieces: pieces.map(({ square, color, king }) => {
        return { square: numbering.squareCount + 1 - square, color: otherColor(color), king };
      }),
    });
    const seen = new Set();
    const property = fc.property(diagrams(numbering), diagrams(numbering), (earlier, diagram) => {
      evaluate(earlier);
      const updated = evaluate(diagram);
      core.exports.resetAccumulators();
      expect(evaluate(flip(diagram))).toBe(updated);
      seen.add(updated);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
    expect(seen.size).toBeGreaterThan(50);
  },
);

test("a net of another width is refused", async () => {
  const { core } = await evaluator("english");
  expect(() => core.writeNet(readNet("english").subarray(64))).toThrow(/its width is not/);
});

// No capture lies within two plies, and no move is forced.
test.each([
  ["english", "B:W25-32:B1-8"],
  ["english", "W:W26,27,K30,K32:B2,K1,K4,7"],
  ["international", "W:W41-50:B1-10"],
  ["international", "B:W31-50:B1-5"],
])("%s %s: a search of two plies scores as the evaluation does", async (variant, fen) => {
  const { numbering, evaluate } = await evaluator(variant);
  const game = await createGame({ variant, fen });
  const minimax = (plies) => {
    if (!plies) return evaluate(readFen(game.fen(), numbering));
    const scores = game.moves().map((move) => {
      game.play(move);
      const score = -minimax(plies - 1);
      game.undo();
      return score;
    });
    return Math.max(...scores);
  };
  const engine = await createEngine({ hashMb: 1, worker: false });
  expect((await engine.search(game, { depth: 2 })).score).toBe(minimax(2));
  await engine.dispose();
});
