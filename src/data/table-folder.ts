// A folder of endgame tables, as `dama tables build` writes it: `tables.json` lists its files.

import { type Board, BOARD_NAMES } from "../boards.js";
import { messageOf } from "../errors.js";
import { contentsOf, invalidData } from "./format.js";

export const MANIFEST = "tables.json";

export interface TableEntry {
  file: string;
  board: Board;
  /** `Rule` bits. */
  rules: number;
  pieces: number;
  bytes: number;
}

export interface Folder {
  /** For messages. */
  path: string;
  /** Gives the bytes of a file in the folder. */
  read: (name: string) => Promise<Uint8Array>;
}

export function folderAtUrl(given: string | URL, base?: string): Folder {
  const read: Folder["read"] = async (name) => {
    const url = new URL(given, base);
    url.pathname = url.pathname.replace(/\/?$/, `/${name}`);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  };
  return { path: String(given), read };
}

const pathOf = (folder: Folder, name: string): string => folder.path.replace(/\/?$/, `/${name}`);

/** Version 1 of the list names a board by its `size`. */
function migrate(entry: unknown): unknown {
  const { size, ...rest } = (entry ?? {}) as { size?: number };
  return size ? { board: `${size}x${size}`, ...rest } : entry;
}

function isEntry(value: unknown): value is TableEntry {
  const { file, board, rules, pieces, bytes } = (value ?? {}) as Partial<TableEntry>;
  const isName = typeof file === "string" && /^\w[\w.-]*$/.test(file);
  return (
    isName &&
    BOARD_NAMES.includes(board as Board) &&
    [rules, pieces, bytes].every((n) => n === (n ?? 0) >>> 0)
  );
}

export async function readManifest(folder: Folder): Promise<TableEntry[]> {
  try {
    const text = new TextDecoder().decode(await folder.read(MANIFEST));
    const { tables } = JSON.parse(text) as { tables?: unknown };
    const entries = Array.isArray(tables) ? tables.map(migrate) : [];
    if (entries.length && entries.every(isEntry)) return entries;
    throw new Error("it is not a list of tables from `dama tables build`");
  } catch (cause) {
    throw invalidData(pathOf(folder, MANIFEST), messageOf(cause), cause);
  }
}

/** The most pieces in the contents of a file of tables. */
export function piecesIn(tables: Uint8Array): number {
  return tables[0] ?? 0;
}

/** The contents of an entry's file. */
export async function readTables(
  folder: Folder,
  { file, board, rules, pieces, bytes }: TableEntry,
): Promise<Uint8Array> {
  const path = pathOf(folder, file);
  const whole = await folder.read(file).catch((cause: unknown) => {
    throw invalidData(path, messageOf(cause), cause);
  });
  const tables = contentsOf(path, whole, { kind: "tables", board, rules });
  if (whole.length === bytes && piecesIn(tables) === pieces) return tables;
  throw invalidData(path, `it is not the file that ${MANIFEST} lists`);
}
