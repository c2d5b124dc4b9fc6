// The choices that outlast a game.

interface Preferences {
  level: number;
  analyse: boolean;
  pane: string;
  /** As `300+3`, or empty for none. */
  clock: string;
  /** Until one is chosen, the browser's. */
  language?: string;
}

const KEY = "dama-preferences";

/** Undefined where there is no such key, no storage, or no JSON. */
export function readJson(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "") as unknown;
  } catch {
    return undefined;
  }
}

const now: Preferences = {
  level: 4,
  analyse: true,
  pane: "moves",
  clock: "",
  ...(readJson(KEY) as object),
};

export const preferences = {
  now: now as Readonly<Preferences>,
  set(changes: Partial<Preferences>): void {
    Object.assign(now, changes);
    try {
      localStorage.setItem(KEY, JSON.stringify(now));
    } catch {
      // They still hold for this visit.
    }
  },
};
