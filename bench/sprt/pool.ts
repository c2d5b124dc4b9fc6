// Openings by their lead, made as they are needed and kept in a file for later tests.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../../scripts/lib/files.js";
import type { Engine } from "../../src/engine/types.js";
import { DamaError, messageOf } from "../../src/errors.js";
import { makeOpening } from "../../src/match/opening-maker.js";
import { seededRandom } from "../../src/match/random.js";
import type { Library } from "../../src/play/library.js";
import type { Setup } from "../../src/types.js";

/** A shelf holds the openings within `REACH` of a multiple of `STEP`, in hundredths of a man. */
const STEP = 5;
const REACH = 8;

/** FENs, by their shelf's lead. */
type Shelves = Partial<Record<number, string[]>>;

function readShelves(file: string): Shelves {
  try {
    return existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as Shelves) : {};
  } catch (error) {
    throw new DamaError("INVALID_OPTION", `${file} is damaged; delete it: ${messageOf(error)}`);
  }
}

/** What it gives does not depend on how much of the file earlier tests have written. */
export class Pool {
  private readonly file: string;
  private readonly shelves: Shelves;
  private hasGrown = false;
  private engine: Engine | undefined;
  /** For each shelf, the openings that have been passed. */
  private readonly passed = new Map<number, Set<string>>();
  private readonly taken = new Set<string>();

  constructor(
    private readonly library: Library,
    private readonly setup: Setup,
    private readonly seed: number,
    folder: string,
  ) {
    const { variant, rules } = setup;
    const house = rules ? `-${createHash("sha1").update(JSON.stringify(rules)).digest("hex")}` : "";
    this.file = join(folder, `${variant}${house}-seed${seed}.json`);
    this.shelves = readShelves(this.file);
  }

  /** An opening with about that lead. None is given twice, though two shelves may share one. */
  async take(aim: number): Promise<string> {
    const lead = Math.round(aim / STEP) * STEP;
    const shelf = (this.shelves[lead] ??= []);
    const passed = this.passed.get(lead) ?? new Set<string>();
    this.passed.set(lead, passed);
    for (;;) {
      const fen = (shelf[passed.size] ??= await this.make(lead, passed));
      passed.add(fen);
      if (this.taken.has(fen)) continue;
      this.taken.add(fen);
      return fen;
    }
  }

  save(): void {
    if (this.hasGrown) writeWhole(this.file, JSON.stringify(this.shelves));
  }

  private async make(lead: number, shelf: ReadonlySet<string>): Promise<string> {
    this.hasGrown = true;
    this.engine ??= await this.library.createEngine({ hashMb: 1, worker: false });
    await this.engine.clear();
    const place = createHash("sha1").update([this.seed, lead, shelf.size].join()).digest();
    const band = { least: lead - REACH, most: lead + REACH };
    const random = seededRandom(place.readInt32LE());
    return makeOpening(this.library, this.engine, this.setup, band, random, shelf);
  }
}
