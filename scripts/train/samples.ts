// The samples that a run learns from: folders of shards, labelled and held in memory.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { numberThat } from "../../src/checks.js";
import { numberFlag } from "../../src/cli/flags/flags.js";
import { DamaError } from "../../src/errors.js";
import { readRecord, type ShardRecord } from "./records.js";
import type { Trainer } from "./trainer.js";

/** A shard's first games are never learned from: those that start in this share of it. */
const UNSEEN_SHARE = 0.02;
/** A source's loss is taken over about this many of them. */
const UNSEEN_SAMPLES = 50_000;

export interface Labels {
  fade: number;
  resultShare: number;
}

export interface Source {
  folder: string;
  /** How often each sample is learned from. */
  passes: number;
  /** Labelled samples, shard by shard. */
  training: Uint8Array[];
  unseen: Uint8Array;
  /** The commands that made its shards. */
  history: string[];
}

function commandsFor(records: ShardRecord[], folder: string): string[] {
  const runs: (ShardRecord & { shards: number })[] = [];
  for (const record of records) {
    const last = runs[runs.length - 1];
    const follows = last && last.seed + last.shards === record.seed;
    if (follows && isDeepStrictEqual(last.games, record.games)) last.shards++;
    else runs.push({ ...record, shards: 1 });
  }
  return runs.map(({ games, seed, shards }) => {
    const { variant, positions, nodes, leaves, tablePieces, net } = games;
    const flags = `--variant ${variant} --seed ${seed} --shards ${shards} --positions ${positions} --nodes ${nodes} --leaves ${leaves}`;
    const tables = tablePieces ? `, tables of ${tablePieces} pieces` : "";
    return `npm run train -- generate ${flags} --out ${folder} # net ${net}${tables}`;
  });
}

/** `name` is a folder, with its own passes after a colon if it has any. */
export function readSource(
  trainer: Trainer,
  name: string,
  usualPasses: number,
  { fade, resultShare }: Labels,
): Source {
  const [, folder = name, given] = existsSync(name) ? [] : (/^(.+):([\d.]+)$/.exec(name) ?? []);
  const check = numberThat("a number above 0", (passes) => passes > 0);
  const passes = numberFlag(given, "shards' passes", check) ?? usualPasses;
  const files = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith(".shard"))
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  if (!files.length) throw new DamaError("INVALID_OPTION", `--shards: ${folder} holds no shards`);

  const { exports } = trainer;
  const shards = files.map((file) => {
    const { record, body } = readRecord(join(folder, file), "shard", trainer.variant);
    const { positions } = record.games;
    const labelled = (start: number, end: number): Uint8Array =>
      trainer.samples(start, exports.label(start, end, record.scorePerLogit, fade, resultShare));
    trainer.samples(0, positions).set(body);
    const cut = exports.nextGame(Math.floor(positions * UNSEEN_SHARE), positions);
    const most = Math.ceil(UNSEEN_SAMPLES / files.length) * exports.sampleBytes();
    const unseen = labelled(0, cut).slice(0, most);
    return { record, unseen, training: labelled(cut, positions).slice() };
  });
  return {
    folder,
    passes,
    training: shards.map(({ training }) => training).filter(({ length }) => length),
    unseen: Buffer.concat(shards.map(({ unseen }) => unseen)),
    history: commandsFor(
      shards.map(({ record }) => record),
      folder,
    ),
  };
}

/** Gives the trainer one of `parts` equal slices of every shard's passes, and counts its samples. */
export function loadPart(trainer: Trainer, sources: Source[], part: number, parts: number): number {
  const size = trainer.exports.sampleBytes();
  let count = 0;
  for (const { training, passes } of sources) {
    for (const shard of training) {
      const length = shard.length / size;
      const end = Math.floor((length * passes * (part + 1)) / parts);
      for (let at = Math.floor((length * passes * part) / parts); at < end;) {
        const start = at % length;
        const run = Math.min(end - at, length - start);
        trainer.samples(count, count + run).set(shard.subarray(start * size, (start + run) * size));
        count += run;
        at += run;
      }
    }
  }
  return count;
}
