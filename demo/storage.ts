// Keeps the game over a reload. A game is plain JSON, so there is little to do.

import { DamaError, type Setup } from "dama-engine";
import type { PdnGame } from "dama-engine/pdn";
import { say } from "./dom.js";
import { Match, type Preferences } from "./match.js";

interface Saved {
  setup: Setup;
  ply: number;
  source: PdnGame | undefined;
  preferences: Preferences;
}

const KEY = "dama-demo";
const DEFAULTS: Preferences = { side: "white", level: 4, flipped: false, analyse: true };

export function save(match: Match, preferences: Preferences): void {
  const saved: Saved = {
    setup: match.game.toJSON(),
    ply: match.ply,
    source: match.source,
    preferences,
  };
  try {
    localStorage.setItem(KEY, JSON.stringify(saved));
  } catch {
    say("notice", "This browser will not keep the game over a reload");
  }
}

export async function restore(): Promise<{ match: Match; preferences: Preferences }> {
  try {
    const text = localStorage.getItem(KEY);
    if (text) {
      const { setup, ply, source, preferences } = JSON.parse(text) as Saved;
      const match = await Match.open(setup, source);
      match.goTo(ply);
      return { match, preferences: { ...DEFAULTS, ...preferences } };
    }
  } catch (error) {
    // If it is the engine that did not load, the saved game is sound, and must not be replaced.
    const code = error instanceof DamaError && error.code;
    if (code === "ENGINE_FAILED" || code === "UNSUPPORTED_RUNTIME") throw error;
    say("notice", "The saved game could not be read, so this is a new one", true);
  }
  return { match: await Match.open({ variant: "international" }), preferences: { ...DEFAULTS } };
}
