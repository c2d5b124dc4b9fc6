// Builds a set of tables into a folder, and checks one that is there.

import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { withHeader } from "../data/format.js";
import {
  type Folder,
  MANIFEST,
  readManifest,
  readTables,
  type TableEntry,
} from "../data/table-folder.js";
import { writeFile, writing } from "../data/write-file.js";
import { folderAt } from "../engine/node.js";
import { type Ruleset, rulesetOf } from "../house-rules.js";
import type { Variant } from "../types.js";
import { VARIANT_NAMES, VARIANT_ROWS } from "../variants.js";
import { planSet, type Run, solveSet } from "./generator.js";
import type { Counts, Solved } from "./messages.js";

const WORD_BYTES = 4;

/** A file's contents, as `assembly/tables/probe.ts` describes them. */
function joinEndings(pieces: number, solved: Solved[]): Uint8Array {
  const endings = solved.map(({ packed }) => packed as Uint8Array);
  const lengths = Uint8Array.from(solved, ({ longestZeroing }) => longestZeroing);
  let end = WORD_BYTES * (1 + endings.length) + lengths.length;
  const offsets = endings.map(({ length }) => (end += length) - length);
  const words = new Uint8Array(Uint32Array.of(pieces, ...offsets).buffer);
  return Buffer.concat([words, lengths, ...endings]);
}

/** Each ending's longest way to a zeroing move. A file need not have them. */
function lengthsIn(tables: Uint8Array, count: number): Uint8Array {
  const first = new DataView(tables.buffer, tables.byteOffset).getUint32(WORD_BYTES, true);
  return tables.subarray(WORD_BYTES * (1 + count), first);
}

function endingIn(tables: Uint8Array, index: number, count: number): Uint8Array {
  const words = new DataView(tables.buffer, tables.byteOffset);
  const offset = (at: number): number =>
    at < count ? words.getUint32(WORD_BYTES * (1 + at), true) : tables.length;
  return new Uint8Array(tables.subarray(offset(index), offset(index + 1)));
}

function writeWhole(file: string, contents: Uint8Array | string): void {
  writeFile(`${file}.new`, contents);
  renameSync(`${file}.new`, file);
}

/** Each solved ending is kept beside the file until that is whole, so a run that was stopped resumes. */
export async function buildTables(
  variant: Variant,
  ruleset: Ruleset,
  pieces: number,
  dir: string,
  run: Run,
): Promise<TableEntry> {
  const plan = await planSet(ruleset, pieces);
  const { board, rules } = ruleset;
  const listed = (): Promise<TableEntry[]> =>
    existsSync(join(dir, MANIFEST)) ? readManifest(folderAt(dir)) : Promise.resolve([]);
  await listed();
  const house = rules === VARIANT_ROWS[variant].rules ? "" : `-house-${rules.toString(16)}`;
  const file = `${variant}${house}-${pieces}.tables`;
  const checkpoints = join(dir, `${file}.partial`);
  writing(dir, () => mkdirSync(checkpoints, { recursive: true }));

  const solved = await solveSet(
    plan,
    (index) => ({ checkpoint: join(checkpoints, String(index)) }),
    run,
  );
  const whole = withHeader({ kind: "tables", board, rules }, joinEndings(pieces, solved));
  const entry = { file, board, rules, pieces, bytes: whole.length };
  const tables = [...(await listed()).filter((other) => other.file !== file), entry];
  writeWhole(join(dir, file), whole);
  writeWhole(join(dir, MANIFEST), `${JSON.stringify({ tables }, null, 2)}\n`);
  rmSync(checkpoints, { recursive: true });
  return entry;
}

/** An ending with one side to move, whose pieces are `men` and `kings`. */
export type EndingReport = Record<"men" | "kings" | "theirMen" | "theirKings", number> & Counts;

export interface SetReport {
  file: string;
  wrongValues: number;
  endings: EndingReport[];
}

/** Works each value out again from those of its successors, and compares it with the file's. */
export async function checkTables(folder: Folder, entry: TableEntry, run: Run): Promise<SetReport> {
  const { file, board, rules, pieces } = entry;
  const tables = await readTables(folder, entry);
  const variant = VARIANT_NAMES.find(
    (name) => VARIANT_ROWS[name].board === board && VARIANT_ROWS[name].rules === rules,
  );
  const plan = await planSet(
    { ...rulesetOf(variant ?? "english"), board, rules, build: variant ?? board },
    pieces,
  );
  const solved = await solveSet(
    plan,
    (index) => ({ packed: endingIn(tables, index, plan.endings.length) }),
    run,
  );
  const endings = plan.endings.flatMap(({ material }, index): EndingReport[] => {
    const { nearMen, nearKings, farMen, farKings } = material;
    const [near, far] = solved[index]?.counts as [Counts, Counts];
    const first = {
      men: nearMen,
      kings: nearKings,
      theirMen: farMen,
      theirKings: farKings,
      ...near,
    };
    if (nearMen === farMen && nearKings === farKings) return [first];
    return [
      first,
      { men: farMen, kings: farKings, theirMen: nearMen, theirKings: nearKings, ...far },
    ];
  });
  const wrongLengths = lengthsIn(tables, solved.length).filter(
    (plies, index) => plies !== solved[index]?.longestZeroing,
  );
  return {
    file,
    wrongValues: solved.reduce(
      (sum, { wrongValues = 0 }) => sum + wrongValues,
      wrongLengths.length,
    ),
    endings,
  };
}
