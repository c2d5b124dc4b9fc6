// Alternates self-play and learning, one generation at a time.

import { setImmediate } from "node:timers/promises";
import { MAX_PLY, NET_BYTES } from "../../assembly/contract.js";
import { contentsOf, withHeader } from "../../src/data/format.js";
import { rulesetOf } from "../../src/house-rules.js";
import { startDiagram } from "../../src/notation/fen.js";
import { Numbering } from "../../src/notation/squares.js";
import type { Variant } from "../../src/types.js";
import { VARIANT_ROWS } from "../../src/variants.js";
import { Core } from "../../src/wasm/core.js";
import { createMemory, layOut } from "../../src/wasm/layout.js";
import { Referee } from "../../src/wasm/referee.js";
import { compile } from "./compile.js";
import type { Exports as TrainerExports } from "./generated/train.js";

/** All that decides a run's result. */
export interface Plan {
  variant: Variant;
  seed: number;
  generations: number;
  /** New positions in each generation. */
  positions: number;
  /** Nodes a move in the last generation. */
  nodes: number;
  /** The net to start from, as a path; material alone if there is none. */
  from?: string | undefined;
  /** The folders of earlier runs, joined by commas, whose positions are learned from too. */
  reuse?: string | undefined;
}

export const MAX_SAMPLES = 60_000_000;

const HASH_BYTES = 2 ** 20;
const LAYOUT = layOut({ net: true, hashBytes: HASH_BYTES });
/** Each weight has a float, a gradient and two moments; and a batch of samples follows. */
const MODEL_ROOM = 10 * NET_BYTES + 2 ** 20;
const SAMPLES = LAYOUT.end + MODEL_ROOM;
export const LARGEST_SAMPLE_BYTES = 32;
/** A net that knows nothing yet learns as well from games this shallow. */
const FIRST_NODES = 30;
/** A generation learns from this newest share of the positions, or from all if some are reused. */
const WINDOW = 2 / 3;
/** Draws from the window for each new position. */
const DRAWS = 6;
/** The last generation draws each position of the window this often. */
const LAST_PASSES = 4;
/** The learning rate's peak in the first generation from material, and in a trained net's. */
const FIRST_RATE = 0.008;
const SETTLED_RATE = 0.001;
/** Games are played in this many parts, to show progress. */
const PARTS = 10;

export class Trainer {
  /** The logits that the net scores as one man. */
  manLogits = 1;

  private constructor(
    private readonly plan: Plan,
    private readonly core: Core<TrainerExports>,
    /** The positions from an earlier run, which lie before this one's. */
    private readonly reused: number,
  ) {}

  /** A trainer at generation 0, with the given net or with material alone. */
  static async create(
    plan: Plan,
    firstNet?: Uint8Array,
    earlier = new Uint8Array(),
  ): Promise<Trainer> {
    const module = await WebAssembly.compile(
      await compile({ program: "train", build: plan.variant }),
    );
    const ruleset = rulesetOf(plan.variant);
    const numbering = new Numbering(plan.variant);
    const sampleRoom = plan.generations * plan.positions * LARGEST_SAMPLE_BYTES + earlier.length;
    const memory = createMemory(LAYOUT, MODEL_ROOM + sampleRoom);
    const core = await Core.create<TrainerExports>(module, ruleset, { memory, layout: LAYOUT });
    const referee = await Referee.create(module, ruleset);
    const states = [referee.setUp(startDiagram(numbering), numbering)];
    // Self-play sets the moves and the nodes of each search.
    core.writeRequest(
      { states, rootMoves: [], depth: MAX_PLY, nodes: 0, timeMs: Infinity, lines: 1 },
      HASH_BYTES,
    );

    const { exports } = core;
    exports.attachModel(LAYOUT.end);
    exports.attachSamples(SAMPLES);
    exports.seedRandom(plan.seed, 0);
    exports.randomiseModel();
    core.bytes.set(earlier, SAMPLES);
    const trainer = new Trainer(plan, core, Math.floor(earlier.length / exports.sampleBytes()));
    if (firstNet) {
      core.writeNet(
        contentsOf(plan.from ?? "the net", firstNet, { kind: "net", size: numbering.row.size }),
      );
      trainer.manLogits = exports.dequantise();
    }
    return trainer;
  }

  /** The weights and the optimiser's state, as a live view. */
  get model(): Uint8Array {
    const start = LAYOUT.end;
    return this.core.bytes.subarray(start, start + this.core.exports.modelBytes());
  }

  /** A generation's positions, as a live view. */
  samples(generation: number): Uint8Array {
    const { positions } = this.plan;
    const size = this.core.exports.sampleBytes();
    const start = SAMPLES + (this.reused + generation * positions) * size;
    return this.core.bytes.subarray(start, start + positions * size);
  }

  private readNet(): Uint8Array {
    const { exports, bytes } = this.core;
    return bytes.slice(exports.netFileAddress(), exports.netFileAddress() + exports.netBytes());
  }

  private readFile(): Uint8Array {
    const { size, rules } = VARIANT_ROWS[this.plan.variant];
    return withHeader({ kind: "net", size, rules }, this.readNet());
  }

  /** The model, as a net's file. */
  net(): Uint8Array {
    this.core.exports.quantise(this.manLogits);
    return this.readFile();
  }

  /** A net that counts pieces and nothing else. */
  static async materialNet(variant: Variant): Promise<Uint8Array> {
    const trainer = await Trainer.create({
      variant,
      seed: 0,
      generations: 0,
      positions: 0,
      nodes: 0,
    });
    trainer.core.exports.quantise(1);
    trainer.core.exports.countMaterialOnly();
    return trainer.readFile();
  }

  /** The result depends only on the plan, the model and the earlier generations' positions. */
  async runGeneration(generation: number, onProgress: (share: number) => void): Promise<string> {
    const { exports } = this.core;
    const { seed, generations, positions, from } = this.plan;
    const along = generations > 1 ? generation / (generations - 1) : 1;
    const firstNodes = from ? this.plan.nodes : Math.min(FIRST_NODES, this.plan.nodes);
    const nodes = Math.round(firstNodes + (this.plan.nodes - firstNodes) * along);
    const rate = from ? SETTLED_RATE : FIRST_RATE + (SETTLED_RATE - FIRST_RATE) * along;

    exports.seedRandom(seed, generation + 1);
    exports.quantise(this.manLogits);
    exports.unpackNet();
    exports.forget(HASH_BYTES);
    const partStart = (part: number): number =>
      this.reused + Math.floor((generation + part / PARTS) * positions);
    let games = 0;
    for (let part = 0; part < PARTS; part++) {
      onProgress(part / PARTS);
      // Ctrl-C is heard only between tasks.
      await setImmediate();
      games += exports.selfPlay(partStart(part), partStart(part + 1), nodes);
    }

    const end = partStart(PARTS);
    const start = this.reused ? 0 : Math.min(partStart(0), Math.floor(end * (1 - WINDOW)));
    const draws = Math.max(DRAWS * positions, along === 1 ? LAST_PASSES * (end - start) : 0);
    const error = exports.learn(start, end, draws, rate);
    this.manLogits = exports.manWorth(start, end);
    return `${games} games at ${nodes} nodes, error ${error.toFixed(5)}, a man ${this.manLogits.toFixed(2)} logits`;
  }
}
