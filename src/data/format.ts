// The header of every file of data: nets, patterns, endgame tables, books and the trainer's. It is little-endian.
//
//   bytes 0-3 "DAMA"    4 kind    5 the kind's format version    6 the board's columns    7 its mark
//         8-11 `Rule` bits    12-15 the length of the contents    16-19 a checksum

import { type Board, BOARD_NAMES, BOARD_ROWS } from "../boards.js";
import { DamaError } from "../errors.js";

/** Each kind's number in a header, and the version of its format that this release reads. */
const KINDS = {
  net: { code: 1, version: 1 },
  tables: { code: 2, version: 1 },
  book: { code: 3, version: 2 },
  shard: { code: 4, version: 1 },
  model: { code: 5, version: 1 },
  patterns: { code: 6, version: 1 },
};

/** What a file holds, and the game that it is for. */
export interface DataLabel {
  kind: keyof typeof KINDS;
  board: Board;
  /** `Rule` bits. A reader that leaves them out takes a file for any rules. */
  rules?: number;
}

const MAGIC = 0x414d4144;
const CHECKSUM_AT = 16;
const HEADER_BYTES = 20;

/** FNV-1a, which changes with any one byte. It covers the header too. */
function checksumOf(file: Uint8Array): number {
  let sum = 0x811c9dc5;
  for (let at = 0; at < file.length; at++) {
    if (at === CHECKSUM_AT) at = HEADER_BYTES;
    sum = Math.imul(sum ^ (file[at] as number), 0x01000193);
  }
  return sum >>> 0;
}

export function withHeader(
  { kind, board, rules }: Required<DataLabel>,
  contents: Uint8Array,
): Uint8Array<ArrayBuffer> {
  const file = new Uint8Array(HEADER_BYTES + contents.length);
  const header = new DataView(file.buffer);
  const { columns, mark } = BOARD_ROWS[board];
  header.setUint32(0, MAGIC, true);
  file.set([KINDS[kind].code, KINDS[kind].version, columns, mark], 4);
  header.setUint32(8, rules, true);
  header.setUint32(12, contents.length, true);
  file.set(contents, HEADER_BYTES);
  header.setUint32(CHECKSUM_AT, checksumOf(file), true);
  return file;
}

export const holds = (file: Uint8Array, kind: DataLabel["kind"]): boolean =>
  file[4] === KINDS[kind].code;

function faultIn(file: Uint8Array, { kind, board, rules }: DataLabel): string | undefined {
  const header = new DataView(file.buffer, file.byteOffset, file.length);
  if (file.length < HEADER_BYTES) return `it is cut short, at ${file.length} bytes`;
  if (header.getUint32(0, true) !== MAGIC) return "it is not one of Dama's files";
  const length = HEADER_BYTES + header.getUint32(12, true);
  if (file.length < length) return `it is cut short, at ${file.length} of ${length} bytes`;
  if (header.getUint32(CHECKSUM_AT, true) !== checksumOf(file))
    return "it is damaged: its checksum is wrong";
  if (!holds(file, kind)) return `it holds no ${kind}`;
  if (file[5] !== KINDS[kind].version) return `its format, version ${file[5]}, needs a newer Dama`;
  const own = BOARD_NAMES.find(
    (name) => BOARD_ROWS[name].columns === file[6] && BOARD_ROWS[name].mark === file[7],
  );
  if (own !== board) return own ? `it is for the ${own} board` : "its board needs a newer Dama";
  if (rules !== undefined && header.getUint32(8, true) !== rules) return "it is for other rules";
  return undefined;
}

export function invalidData(name: string, fault: string, cause?: unknown): DamaError {
  return new DamaError("INVALID_DATA", `cannot use ${name}: ${fault}`, cause ? { cause } : {});
}

/** What follows the header of a file that is whole, and is what `label` asks for. */
export function contentsOf(name: string, file: Uint8Array, label: DataLabel): Uint8Array {
  const fault = faultIn(file, label);
  if (fault) throw invalidData(name, fault);
  return file.subarray(HEADER_BYTES);
}
