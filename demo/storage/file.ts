// Keeps the opened file over a reload, in IndexedDB, since it may be too large for `localStorage`.

import type { Variant } from "dama-engine";

export interface OpenedFile {
  id: string;
  name: string;
  content: string | Uint8Array;
  /** What the user said it is, for games that name no variant. */
  variant?: Variant;
  /** What the user said its bytes are. */
  encoding?: string;
}

const STORE = "file";
const KEY = "opened";

const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(new Error("the file store failed", { cause: request.error }));
    };
  });

async function withStore<T>(use: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  const opening = indexedDB.open("dama", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await resultOf(opening);
  try {
    return await resultOf(use(database.transaction(STORE, "readwrite").objectStore(STORE)));
  } finally {
    database.close();
  }
}

export const keepFile = (file: OpenedFile): Promise<unknown> =>
  withStore((store) => store.put(file, KEY));

export const keptFile = (): Promise<OpenedFile | undefined> =>
  withStore((store) => store.get(KEY) as IDBRequest<OpenedFile | undefined>).catch(() => undefined);

function checksumOf(content: OpenedFile["content"]): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return String(bytes.reduce((sum, byte) => (sum * 257 + byte) % (2 ** 44 - 17), bytes.length));
}

/** The same content has the same id, so its games are found as they were left. */
export async function fileOf(name: string, content: OpenedFile["content"]): Promise<OpenedFile> {
  const [id, kept] = [checksumOf(content), await keptFile()];
  return { id, ...(kept && checksumOf(kept.content) === id && kept), name, content };
}
