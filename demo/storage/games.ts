// Keeps every game, each under a key of its own, so that neither a new game nor another tab
// replaces one.

import { DamaError, VARIANTS } from "dama-engine";
import { PageGame, type SavedPageGame } from "../game/page-game.js";
import { fromVersion1, fromVersion2, type Version1, type Version2 } from "./migrate.js";
import { preferences, readJson } from "./preferences.js";

interface Version3 {
  version: 3;
  match: SavedPageGame;
  /** How it is looked at, which is nothing to lose. */
  view: { path: number[]; flipped: boolean };
}

/** `usedAt` is when it was last opened or changed. */
type Entry = (Version2 | Version3) & { usedAt: number; moves: number };

const PREFIX = "dama-game:";
const VERSION_1_KEY = "dama-demo";
/** In `sessionStorage`: the game that this tab had, for a reload. */
const TAB_KEY = "dama-tab";

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function entryOf(id: string): Entry | undefined {
  const entry = readJson(PREFIX + id) as { match?: { start?: unknown } } | undefined;
  return entry?.match?.start ? (entry as Entry) : undefined;
}

/** The last used comes first. */
export function savedGames(): [id: string, Entry][] {
  try {
    return Object.keys(localStorage)
      .flatMap((key): [string, Entry][] => {
        const id = key.slice(PREFIX.length);
        const entry = key.startsWith(PREFIX) ? entryOf(id) : undefined;
        return entry && entry.match.start.variant in VARIANTS ? [[id, entry]] : [];
      })
      .sort(([, a], [, b]) => b.usedAt - a.usedAt);
  } catch {
    return [];
  }
}

export function forget(id: string): void {
  if (entryOf(id)) localStorage.removeItem(PREFIX + id);
}

/** A game, and its place in storage. */
export class Slot {
  /** The game as this tab last read or wrote it. */
  #known: string | undefined;

  constructor(
    readonly pageGame: PageGame,
    public id = newId(),
  ) {}

  static async load(id: string): Promise<Slot | undefined> {
    const entry = entryOf(id);
    if (!entry) return undefined;
    if (entry.version === 2) return Slot.#upgrade(id, entry);
    const slot = new Slot(await PageGame.open(entry.match), id);
    slot.pageGame.study.goTo(entry.view.path);
    slot.pageGame.flipped = entry.view.flipped;
    slot.#known = JSON.stringify(entry.match);
    return slot;
  }

  static async #upgrade(id: string, entry: Entry & Version2): Promise<Slot | undefined> {
    const pageGames = await fromVersion2(entry);
    if (entryOf(id)?.version !== 2) return Slot.load(id);
    const isSplit = pageGames.length > 1;
    const slots = pageGames.map(
      (pageGame) => new Slot(pageGame, isSplit && pageGame.referee ? `+${id}` : id),
    );
    for (const slot of slots) if (slot.id === id) slot.#known = JSON.stringify(entry.match);
    // The old entry is replaced last, and only if all that came of it has been kept.
    [...slots].sort((a) => (a.id === id ? 1 : -1)).every((slot) => slot.#write(entry.usedAt));
    return slots[0];
  }

  /** Whether another tab has changed it. */
  get isBehind(): boolean {
    const entry = entryOf(this.id);
    return !!entry && JSON.stringify(entry.match) !== this.#known;
  }

  /** A game with nothing in it but its rules. */
  get isBlank(): boolean {
    const { nodes, referee, start } = this.pageGame.toJSON();
    return nodes.length === 1 && !!referee && !start.fen;
  }

  #write(usedAt: number): boolean {
    const { study, flipped, end } = this.pageGame;
    const [match, view] = [this.pageGame.toJSON(), { path: study.path, flipped }];
    const entry: Entry = { version: 3, usedAt, moves: Math.ceil(end.length / 2), match, view };
    try {
      localStorage.setItem(PREFIX + this.id, JSON.stringify(entry));
    } catch {
      return false;
    }
    this.#known = JSON.stringify(match);
    return true;
  }

  /** Keeps it as this tab's game, and returns whether the browser has. */
  save(isOpening = false): boolean {
    const isChanged = JSON.stringify(this.pageGame) !== this.#known;
    if (this.isBehind) {
      if (!isChanged) return true;
      // Two tabs have gone different ways, and both games are kept.
      this.id = newId();
    }
    const usedAt = isChanged || isOpening ? Date.now() : entryOf(this.id)?.usedAt;
    // It was deleted in another tab, and is only being looked at here.
    if (!usedAt) return true;
    if (!this.#write(usedAt)) return false;
    sessionStorage.setItem(TAB_KEY, this.id);
    return true;
  }
}

async function restoreVersion1(text: string): Promise<Slot> {
  const saved = JSON.parse(text) as Version1;
  const slot = new Slot(await fromVersion1(saved));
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
