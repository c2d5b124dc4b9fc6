// One worker of the generator: it solves the endings that it is handed, one at a time.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { Result, Side } from "../../assembly/contract.js";
import { writeFile } from "../data/write-file.js";
import { instantiateAt } from "../wasm/core.js";
import type { EndingExports } from "../wasm/endings.js";
import type { Counts, Solved, SolverSetup, Task } from "./messages.js";

/** Between two reports of progress: about a tenth of a second. */
const EFFORT = 1_000_000;

type Packed = Required<Pick<Solved, "packed" | "longestZeroing">>;

/** It starts with what a checkpoint is of, so that one of other rules, or of another ending, is never taken. */
function sealOf(subject: string, { packed, longestZeroing }: Packed, values: Uint8Array): string {
  const hash = createHash("sha1").update(packed).update(values).update(String(longestZeroing));
  return `${subject} ${hash.digest("hex")} ${longestZeroing}`;
}

export class Solver {
  private readonly values: Uint8Array[] = [];

  private constructor(
    private readonly core: EndingExports,
    private readonly setup: SolverSetup,
  ) {
    let address = setup.values;
    for (let index = 0, count = core.listEndings(setup.pieces); index < count; index++) {
      core.placeEnding(index, address);
      this.values.push(new Uint8Array(setup.place.memory.buffer, address, core.endingBytes(index)));
      address += core.endingBytes(index);
    }
  }

  static async create(setup: SolverSetup): Promise<Solver> {
    return new Solver(await instantiateAt(setup.module, setup.ruleset, setup.place), setup);
  }

  run(index: number, task: Task, onProgress: (share: number) => void): Solved {
    const { core } = this;
    const { scratch: address, place } = this.setup;
    const scratch = new Uint8Array(place.memory.buffer, address, core.scratchBytes(index));
    const values = this.values[index] as Uint8Array;
    const { board, rules } = this.setup.ruleset;
    const subject = `board ${board}, rules ${rules}, material ${core.endingMaterial(index)}:`;
    const restored = "checkpoint" in task && restore(task.checkpoint, subject, values);
    if (restored) return { ...restored, restored: true };

    core.startSolving(index, address);
    for (let share = 0; share < 1; share = core.solveMore(EFFORT)) onProgress(share);
    const longestZeroing = core.longestZeroing();
    if ("packed" in task) {
      scratch.set(task.packed);
      const wrongValues = core.countWrongValues(index, address);
      const counts: Solved["counts"] = [this.count(index, Side.Near), this.count(index, Side.Far)];
      return { wrongValues, longestZeroing, counts };
    }
    const packed = scratch.slice(0, core.packEnding(index, address));
    writeFile(`${task.checkpoint}.values`, values);
    writeFile(`${task.checkpoint}.packed`, packed);
    writeFile(`${task.checkpoint}.sha1`, sealOf(subject, { packed, longestZeroing }, values));
    return { packed, longestZeroing };
  }

  private count(index: number, side: Side): Counts {
    const { scratch, place } = this.setup;
    this.core.countResults(index, side, scratch);
    const counts = new Float64Array(place.memory.buffer, scratch, 4);
    return {
      wins: counts[Result.Win] ?? 0,
      draws: counts[Result.Draw] ?? 0,
      losses: counts[Result.Loss] ?? 0,
    };
  }
}

/** Reads an ending's values back, and returns it packed; nothing if its checkpoint is not whole, or not its own. */
function restore(checkpoint: string, subject: string, values: Uint8Array): Packed | undefined {
  const files = ["packed", "values", "sha1"].map((suffix) => `${checkpoint}.${suffix}`);
  if (!files.every(existsSync)) return undefined;
  const [packed, saved, seal] = files.map((file) => readFileSync(file)) as [Buffer, Buffer, Buffer];
  const found = { packed, longestZeroing: Number(seal.toString().split(" ").pop()) };
  if (saved.length !== values.length || sealOf(subject, found, saved) !== seal.toString())
    return undefined;
  values.set(saved);
  return found;
}
