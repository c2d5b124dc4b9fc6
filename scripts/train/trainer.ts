// An instance of the trainer's module: the core, with room for a model and for samples.

import { existsSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { MAX_PLY, NET_BYTES, PATTERN_TABLE_BYTES } from "../../assembly/contract.js";
import { contentsOf, invalidData, withHeader } from "../../src/data/format.js";
import { DamaError } from "../../src/errors.js";
import { piecesIn } from "../../src/data/table-folder.js";
import { rulesetOf } from "../../src/house-rules.js";
import { readFen, startDiagram } from "../../src/notation/fen.js";
import { Numbering } from "../../src/notation/squares.js";
import type { Variant } from "../../src/types.js";
import { VARIANT_ROWS } from "../../src/variants.js";
import { Core, instantiateAt, NO_HOOKS } from "../../src/wasm/core.js";
import type { State } from "../../src/wasm/jobs.js";
import { ENDING_BUILDS, type EndingExports, forwardTo } from "../../src/wasm/endings.js";
import { createMemory, type Layout, layOut } from "../../src/wasm/layout.js";
import { Referee } from "../../src/wasm/referee.js";
import { downloadBytes } from "../lib/assets.js";
import { boardOf, compile, ROOT } from "../lib/compile.js";
import { fillCache } from "../lib/fill-cache.js";
import type { Exports } from "../lib/generated/train.js";
import { MAIN_VARIANTS } from "../lib/main-variants.js";
import { readOrRefuse } from "../lib/package-copy.js";

export const HASH_BYTES = 2 ** 20;
/** Its searches tell the time by their nodes, so that games on a clock are repeatable. */
export const NODES_PER_MS = 10;
const LARGEST_SAMPLE_BYTES = 32;
/** Each weight has a float, two moments, a gradient and a rounded copy; and a batch's lists follow. */
const MODEL_ROOM = 10 * NET_BYTES + 2 ** 20;
/** An entry of two bytes is four floats as it learns, and the windows' ends follow. */
const PATTERN_ROOM = 9 * PATTERN_TABLE_BYTES;
/** With steps as large as a weight can be, hardly a correction is left. */
const COARSEST_STEP = 127;

/** What a page may download for the full evaluation. Other variants share what the package has left. */
const mostPatternDownload = (variant: Variant): number =>
  MAIN_VARIANTS.includes(variant) ? 2_000_000 : 400_000;

export const isPatternFile = (path: string): boolean => path.endsWith(".patterns");

export function builtInTablesOf(variant: Variant): string | undefined {
  const name = readdirSync(join(ROOT, "tables")).find((file) => file.startsWith(`${variant}-`));
  return name && join(ROOT, "tables", name);
}

/** The variant's patterns if it has any, and else its net. */
export function strongestNetOf(variant: Variant): string {
  const name = relative("", join(ROOT, "nets", VARIANT_ROWS[variant].net));
  return existsSync(`${name}.patterns`) ? `${name}.patterns` : `${name}.net`;
}

/** The contents of a file of tables. */
export function readTables(file: string, variant: Variant): Uint8Array {
  const { board, rules } = VARIANT_ROWS[variant];
  return contentsOf(file, readOrRefuse(file), { kind: "tables", board, rules });
}

export class Trainer {
  /** Whether the model has patterns. */
  hasPatterns = false;

  private constructor(
    readonly variant: Variant,
    readonly core: Core<Exports>,
    readonly tablePieces: number,
    private readonly layout: Layout,
    private readonly referee: Referee,
  ) {}

  /** It has room for this many `samples`. `tables` are the contents of a file. */
  static async create(variant: Variant, samples = 0, tables?: Uint8Array): Promise<Trainer> {
    await fillCache([{ program: "train", build: variant }]);
    const module = await WebAssembly.compile(await compile({ program: "train", build: variant }));
    const ruleset = rulesetOf(variant);
    const layout = layOut({
      net: true,
      patterns: true,
      hashBytes: HASH_BYTES,
      tablesBytes: tables?.length ?? 0,
    });
    const memory = createMemory(layout, MODEL_ROOM + PATTERN_ROOM + samples * LARGEST_SAMPLE_BYTES);
    const place = { memory, layout };

    const build = ENDING_BUILDS.includes(variant) ? variant : boardOf(variant);
    const reader = tables && new WebAssembly.Module(await compile({ program: "tables", build }));
    const endings = reader && (await instantiateAt<EndingExports>(reader, ruleset, place));
    const now = (): number => core.exports.nodesSearched() / NODES_PER_MS;
    const hooks = { ...NO_HOOKS, ...forwardTo(() => endings), now };
    const core: Core<Exports> = await Core.create<Exports>(module, ruleset, place, hooks);
    core.bytes.set(tables ?? [], layout.tables);
    endings?.openTables(layout.tables, layout.cache, layout.end - layout.cache);

    const numbering = new Numbering(variant);
    const referee = await Referee.create(module, ruleset);
    const states = [referee.setUp(startDiagram(numbering), numbering)];
    const tablePieces = tables ? piecesIn(tables) : 0;
    // Self-play sets the moves and the nodes of each search.
    core.writeRequest(
      { states, rootMoves: [], depth: MAX_PLY, nodes: 0, timeMs: Infinity, lines: 1, tablePieces },
      HASH_BYTES,
    );
    core.exports.attachModel(layout.end);
    core.exports.attachSamples(layout.end + MODEL_ROOM + PATTERN_ROOM);
    return new Trainer(variant, core, tablePieces, layout, referee);
  }

  get exports(): Exports {
    return this.core.exports;
  }

  setUp(fen: string): State {
    const numbering = new Numbering(this.variant);
    return this.referee.setUp(readFen(fen, numbering), numbering);
  }

  /** Gives the model patterns, whose weights are zeros. */
  addPatterns(): void {
    this.exports.attachPatternModel(this.layout.end + MODEL_ROOM);
    this.hasPatterns = true;
  }

  /** The weights and the optimiser's state, as a live view. */
  get model(): Uint8Array {
    const { exports } = this;
    const bytes = this.hasPatterns
      ? MODEL_ROOM + exports.patternModelBytes()
      : exports.modelBytes();
    return this.core.bytes.subarray(this.layout.end, this.layout.end + bytes);
  }

  useModel(file: string, model: Uint8Array): void {
    if (model.length > MODEL_ROOM) this.addPatterns();
    if (model.length !== this.model.length && model.length !== this.exports.modelBytes())
      throw invalidData(file, "its width is not this build's");
    this.model.set(model);
  }

  /** Sets the model to the net, and any patterns, in a file. */
  learnOnFrom(path: string): void {
    this.useNet(path);
    this.exports.dequantise();
    if (!isPatternFile(path)) return;
    this.addPatterns();
    this.exports.dequantisePatterns();
  }

  /** A live view. */
  samples(start: number, end: number): Uint8Array {
    const size = this.exports.sampleBytes();
    return this.core.bytes
      .subarray(this.layout.end + MODEL_ROOM + PATTERN_ROOM)
      .subarray(start * size, end * size);
  }

  /** Plays with the net or the patterns in a file, or with "material". Returns the file. */
  useNet(path: string): Uint8Array {
    const file = path === "material" ? this.materialNet() : readOrRefuse(path);
    const { board } = VARIANT_ROWS[this.variant];
    const kind = isPatternFile(path) ? "patterns" : "net";
    const contents = contentsOf(path, file, { kind, board });
    if (kind === "patterns") this.core.writePatterns(contents);
    this.core.writeNet(kind === "net" ? contents : this.core.netIn(contents));
    return file;
  }

  /** The model as a file, in which `manLogits` score as one man. */
  net(manLogits: number): Uint8Array {
    this.exports.quantise(manLogits);
    return this.hasPatterns ? this.patternFile() : this.netFile();
  }

  /** A net that counts pieces and nothing else. */
  materialNet(): Uint8Array {
    this.exports.countMaterialOnly();
    return this.netFile();
  }

  private get netContents(): Uint8Array {
    const start = this.exports.netFileAddress();
    return this.core.bytes.subarray(start, start + this.exports.netBytes());
  }

  private netFile(): Uint8Array {
    const { board, rules } = VARIANT_ROWS[this.variant];
    return withHeader({ kind: "net", board, rules }, this.netContents);
  }

  /** Its corrections have the finest steps with which it is small enough. */
  private patternFile(): Uint8Array {
    const { board, rules } = VARIANT_ROWS[this.variant];
    const start = this.exports.patternFileAddress();
    for (let step = 1; step <= COARSEST_STEP; step++) {
      if (!this.exports.quantisePatterns(step)) continue;
      const weights = this.core.bytes.subarray(start, start + this.exports.patternFileBytes());
      const contents = Buffer.concat([this.netContents, weights]);
      if (downloadBytes("patterns", contents) < mostPatternDownload(this.variant))
        return withHeader({ kind: "patterns", board, rules }, contents);
    }
    throw new DamaError("LIMIT_EXCEEDED", "the patterns are too large, however they are rounded");
  }
}
