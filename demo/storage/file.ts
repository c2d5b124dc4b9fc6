// Keeps the opened file over a reload, in IndexedDB, since it may be too large for `localStorage`.

import type { Variant } from "dama-engine";

export interface OpenedFile {
  id: string;
  name: string;
  content: string | Uint8Array;
  /** What the user said it is, for games that name no variant. */
  variant?: Variant;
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
