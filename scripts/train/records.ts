// Shards and models. After the header of all data files, each has the length of a JSON
// record in four bytes, that record, and then its samples or its weights.

import { existsSync, readFileSync } from "node:fs";
import { contentsOf, withHeader } from "../../src/data/format.js";
import type { Variant } from "../../src/types.js";
import { VARIANT_ROWS } from "../../src/variants.js";
import { writeWhole } from "../lib/files.js";
import { readOrRefuse } from "../lib/package-copy.js";

/** All that decides a shard's samples, but for its seed. */
export interface Games {
  variant: Variant;
  positions: number;
  nodes: number;
  leaves: number;
  /** The most pieces in the tables that the games were played with. */
  tablePieces: number;
  /** The checksum of the net that played. */
  net: string;
}

export interface ShardRecord {
  games: Games;
  seed: number;
  /** The score that the net which played gives one logit. */
  scorePerLogit: number;
}

export interface ModelRecord {
  /** How it came to be, a step to a line. The last are those of the run that wrote it. */
  history: string[];
  /** One for each part of the run that is done, with a loss on unseen games for each folder. */
  losses: { seen: number; training: number; unseen: number[] }[];
  parts: number;
  /** The logits that losing a man costs. */
  manLogits: number;
}

interface Records {
  shard: ShardRecord;
  model: ModelRecord;
}

const LENGTH_BYTES = 4;

export function writeRecord<Kind extends keyof Records>(
  file: string,
  kind: Kind,
  variant: Variant,
  record: Records[Kind],
  body: Uint8Array,
): void {
  const { board, rules } = VARIANT_ROWS[variant];
  const text = Buffer.from(JSON.stringify(record));
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(text.length);
  writeWhole(file, withHeader({ kind, board, rules }, Buffer.concat([length, text, body])));
}

/** It takes a file of any variant on the same board, since one variant can learn from another. */
export function readRecord<Kind extends keyof Records>(
  file: string,
  kind: Kind,
  variant: Variant,
): { record: Records[Kind]; body: Uint8Array } {
  const contents = contentsOf(file, readOrRefuse(file), {
    kind,
    board: VARIANT_ROWS[variant].board,
  });
  const end = LENGTH_BYTES + new DataView(contents.buffer, contents.byteOffset).getUint32(0, true);
  const text = new TextDecoder().decode(contents.subarray(LENGTH_BYTES, end));
  return { record: JSON.parse(text) as Records[Kind], body: contents.subarray(end) };
}

/** Lists the commands that trained a net, in order. */
export function historyFile(net: string): string {
  return `${net.replace(/\.net$/, "")}.txt`;
}

export function historyOf(net: string): string[] {
  const file = historyFile(net);
  return existsSync(file) ? (readFileSync(file, "utf8").match(/[^\r\n]+/g) ?? []) : [];
}
