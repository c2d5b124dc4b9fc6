import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createEngine, createGame } from "dama-engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { downloadBytes } from "../../scripts/lib/assets.js";
import { compile } from "../../scripts/lib/compile.js";
import { MAIN_VARIANTS } from "../../scripts/lib/main-variants.js";
import { rulesetOf } from "../../src/house-rules.js";
import { readFen } from "../../src/notation/fen.js";
import { Numbering, otherColor } from "../../src/notation/squares.js";
import { maxPieces } from "../../src/boards.js";
import { VARIANT_NAMES } from "../../src/variants.js";
import { Core } from "../../src/wasm/core.js";
import { createMemory, layOut } from "../../src/wasm/layout.js";
import { Referee } from "../../src/wasm/referee.js";
import { copyOfPackage, readNet, ROOT, runNode } from "../helpers.js";

const hasPatterns = (variant) => existsSync(`${ROOT}nets/${rulesetOf(variant).net}.patterns`);

async function evaluator(variant, evaluation = "small") {
  const ruleset = rulesetOf(variant);
  const module = await WebAssembly.compile(
    await compile({ program: "core", build: variant, checked: true }),
  );
  const referee = await Referee.create(module, ruleset);
  const layout = layOut({ net: true, patterns: true });
  const core = await Core.create(module, ruleset, { memory: createMemory(layout), layout });
  const numbering = new Numbering(variant);
  const isFull = evaluation === "full" && hasPatterns(variant);
  const file = readNet(ruleset.net, isFull ? "patterns" : "net");
  if (isFull) core.writePatterns(file);
  core.writeNet(core.netIn(file));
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
  const maxLength = maxPieces(row.board);
  const pieces = fc.uniqueArray(piece, {
    minLength: 1,
    maxLength,
    size: "max",
    selector: (p) => p.square,
  });
  return fc.record({ turn: color, pieces });
}

test.each([
  ...VARIANT_NAMES.map((variant) => [variant, "small"]),
  ...VARIANT_NAMES.filter(hasPatterns).map((variant) => [variant, "full"]),
])(
  "%s: the %s evaluation depends on neither colour nor what came before",
  async (variant, evaluation) => {
    const { core, numbering, evaluate } = await evaluator(variant, evaluation);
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
test.each(
  [
    ["english", "B:W25-32:B1-8"],
    ["english", "W:W26,27,K30,K32:B2,K1,K4,7"],
    ["international", "W:W41-50:B1-10"],
    ["international", "B:W31-50:B1-5"],
  ].flatMap((row) => ["small", "full"].map((evaluation) => [...row, evaluation])),
)(
  "%s %s: a search of two plies scores as the %s evaluation does",
  async (variant, fen, evaluation) => {
    const { numbering, evaluate } = await evaluator(variant, evaluation);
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
    const engine = await createEngine({ hashMb: 1, worker: false, evaluation });
    expect((await engine.search(game, { depth: 2 })).score).toBe(minimax(2));
    await engine.dispose();
  },
);

describe("the large part of the evaluation", () => {
  const START = { variant: "international" };
  const outcomeOf = ({ evaluation, score, nodes }) => ({ evaluation, score, nodes });

  test("leaves a level as it is, and a level leaves it so, on any number of threads", async () => {
    const [full, small] = await Promise.all([
      createEngine({ threads: 2 }),
      createEngine({ evaluation: "small" }),
    ]);
    const deep = async () => (await full.search(START, { depth: 1, multiPv: 9 })).lines;
    const level = async (engine) => outcomeOf(await engine.search(START, { level: 9, seed: 1 }));
    const first = await deep();
    expect(await level(full)).toEqual({ ...(await level(small)), evaluation: "small" });
    expect(await deep()).toEqual(first);
    expect((await full.search(START, { depth: 9 })).evaluation).toBe("full");
    expect((await small.search(START, { depth: 1, multiPv: 9 })).lines).not.toEqual(first);
    await Promise.all([full.dispose(), small.dispose()]);
  });

  test("is fetched only at full strength, and an engine plays on if it cannot be", async () => {
    const copy = copyOfPackage();
    writeFileSync(
      join(copy, "assets/international-patterns.js"),
      `console.log("fetched"); throw new Error("offline");`,
    );
    const code = `const { createEngine } = await import(${JSON.stringify(join(copy, "node.js"))});
      for (const [evaluation, limits] of [["small", { depth: 2 }], ["full", { level: 10 }], ["full", { depth: 2 }]]) {
        const engine = await createEngine({ evaluation });
        console.log((await engine.search({ variant: "international" }, limits)).evaluation);
      }`;
    expect((await runNode(["--input-type=module", "-e", code])).stdout).toBe(
      "small\nsmall\nfetched\nsmall\n",
    );
  });

  test.each(readdirSync(`${ROOT}nets`).filter((name) => name.endsWith(".patterns")))(
    "is at most 2 MB gzipped, or 400 KB outside the main variants, in %s",
    (name) => {
      const most = MAIN_VARIANTS.includes(name.replace(".patterns", "")) ? 2e6 : 4e5;
      expect(downloadBytes(name, readFileSync(`${ROOT}nets/${name}`))).toBeLessThan(most);
    },
  );

  test("is refused if it has another shape", async () => {
    const { core } = await evaluator("international");
    const file = readNet("international", "patterns");
    expect(() => core.writePatterns(file.subarray(0, -1))).toThrow(/their shape is not/);
  });
});
