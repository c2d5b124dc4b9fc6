// Keeps every game, each under a key of its own, so that neither a new game nor another tab
// replaces one.

import { DamaError } from "dama-engine";
import type { Match } from "../game/match.js";
import { type Heading, headingOf } from "../game/words.js";
import { migrate, pack, type SavedMatch, type SavedView, unpack, type Version1 } from "./format.js";
import { preferences, readJson } from "./preferences.js";

export interface Entry {
  version: 2;
  /** When it was last opened or changed. */
  usedAt: number;
  heading: Heading;
  moves: number;
  match: SavedMatch;
  view: SavedView;
}

const PREFIX = "dama-game:";
const VERSION_1_KEY = "dama-demo";
/** In `sessionStorage`: the game that this tab had, for a reload. */
const TAB_KEY = "dama-tab";

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

const entryOf = (id: string): Entry | undefined => readJson(PREFIX + id) as Entry | undefined;

/** The last used comes first. */
export function savedGames(): [id: string, Entry][] {
  try {
    return Object.keys(localStorage)
      .flatMap((key): [string, Entry][] => {
        const id = key.slice(PREFIX.length);
        const entry = key.startsWith(PREFIX) ? entryOf(id) : undefined;
        return entry?.heading ? [[id, entry]] : [];
      })
      .sort(([, a], [, b]) => b.usedAt - a.usedAt);
  } catch {
    return [];
  }
}

export function forget(id: string): void {
  if (entryOf(id)) localStorage.removeItem(PREFIX + id);
}

/** A match, and its place in storage. */
export class Slot {
  /** The match as this tab last read or wrote it. */
  #known: string | undefined;

  constructor(
    readonly match: Match,
    public id = newId(),
  ) {}

  static async load(id: string): Promise<Slot | undefined> {
    const entry = entryOf(id);
    if (!entry) return undefined;
    const slot = new Slot(await unpack(entry.match, entry.view), id);
    slot.#known = JSON.stringify(entry.match);
    return slot;
  }

  /** Whether another tab has changed it. */
  get isBehind(): boolean {
    const entry = entryOf(this.id);
    return !!entry && JSON.stringify(entry.match) !== this.#known;
  }

  /** A game with nothing in it but its rules. */
  get isBlank(): boolean {
    const { root, tags } = this.match;
    return !root.children.length && !tags && !root.game.toJSON().fen;
  }

  /** Returns whether the browser has kept it. */
  save(isOpening = false): boolean {
    const packed = pack(this.match);
    const text = JSON.stringify(packed.match);
    const isChanged = text !== this.#known;
    if (this.isBehind) {
      if (!isChanged) return true;
      // Two tabs have gone different ways, and both games are kept.
      this.id = newId();
    }
    const usedAt = isChanged || isOpening ? Date.now() : entryOf(this.id)?.usedAt;
    // It was deleted in another tab, and is only being looked at here.
    if (!usedAt) return true;
    const moves = Math.ceil(this.match.tip.ply / 2);
    const entry: Entry = { version: 2, usedAt, heading: headingOf(this.match), moves, ...packed };
    try {
      localStorage.setItem(PREFIX + this.id, JSON.stringify(entry));
      sessionStorage.setItem(TAB_KEY, this.id);
    } catch {
      return false;
    }
    this.#known = text;
    return true;
  }
}

async function restoreVersion1(text: string): Promise<Slot> {
  const saved = JSON.parse(text) as Version1;
  const slot = new Slot(await migrate(saved));
  const { level, analyse } = saved.preferences;
  preferences.set({ level, analyse });
  if (slot.save()) localStorage.removeItem(VERSION_1_KEY);
  return slot;
}

function places(): { old?: string | null; own?: string | null } {
  try {
    return { old: localStorage.getItem(VERSION_1_KEY), own: sessionStorage.getItem(TAB_KEY) };
  } catch {
    return {};
  }
}

/** This tab's game, or else the last used. What cannot be read is left where it is. */
export async function restore(): Promise<{ slot?: Slot; hasUnread: boolean }> {
  const { old, own } = places();
  const ids = [...(own ? [own] : []), ...savedGames().map(([id]) => id)];
  const tries = [
    ...(old ? [() => restoreVersion1(old)] : []),
    ...ids.map((id) => () => Slot.load(id)),
  ];
  let hasUnread = false;
  for (const attempt of tries) {
    try {
      const slot = await attempt();
      if (slot) return { slot, hasUnread };
    } catch (error) {
      // If it is the rules that did not load, the saved game is sound.
      const code = error instanceof DamaError && error.code;
      if (code === "ENGINE_FAILED" || code === "UNSUPPORTED_RUNTIME") throw error;
      hasUnread = true;
    }
  }
  return { hasUnread };
}
