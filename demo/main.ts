// A board to play on, built on Dama's public interface alone. This file connects the controls.

import { createEngine, type Setup, VARIANTS } from "dama-engine";
import type { PdnGame } from "dama-engine/pdn";
import { byId, element, enable, explain, on, say } from "./dom.js";
import { Match, type Preferences } from "./match.js";
import { runBenchmark } from "./panel/benchmark.js";
import { plyUnder } from "./panel/evaluation.js";
import { offerNewGame } from "./panel/new-game.js";
import { offerPdn } from "./panel/pdn.js";
import { restore } from "./storage.js";
import { Table } from "./table.js";

const LEVEL_NAMES: Record<number, string> = { 1: " (easiest)", 10: " (hardest)" };

/** Turns the board so that the user's pieces are nearest. */
function faceUser({ match, preferences }: Table): void {
  const { firstMover } = VARIANTS[match.game.variant];
  preferences.flipped = ![firstMover, "both"].includes(preferences.side);
}

function connectPreferences(table: Table): void {
  const { preferences } = table;
  const level = byId("level", HTMLSelectElement);
  const analyse = byId("analyse", HTMLInputElement);
  for (let at = 1; at <= 10; at++) level.add(new Option(`${at}${LEVEL_NAMES[at] ?? ""}`, `${at}`));
  level.add(new Option("Full strength", "0"));
  level.value = String(preferences.level);
  analyse.checked = preferences.analyse;

  const change = (id: string, type: "change" | "click", apply: () => unknown): void => {
    on(id, type, () => {
      apply();
      table.update();
    });
  };
  change("level", "change", () => (preferences.level = Number(level.value)));
  change("analyse", "change", () => (preferences.analyse = analyse.checked));
  change("flip", "click", () => (preferences.flipped = !preferences.flipped));
  change("side", "change", () => {
    preferences.side = byId("side", HTMLSelectElement).value as Preferences["side"];
    if (preferences.side !== "both") faceUser(table);
  });
}

function connectPlay(table: Table): void {
  on("undo", "click", table.undo.bind(table));
  on("hint", "click", table.hint.bind(table));
  on("resign", "click", table.resign.bind(table));
  on("resume", "click", () => {
    table.match.cutAt(table.match.ply);
    table.update();
    element("hint").focus();
  });
  on("move-form", "submit", () => {
    const field = byId("move", HTMLInputElement);
    // On a phone, the answer is out of sight of the field.
    element("notice").scrollIntoView({ block: "nearest" });
    const hindrance = table.hindrance();
    if (hindrance) throw new Error(hindrance);
    table.play(field.value);
    field.value = "";
  });
}

function connectSteps(table: Table): void {
  const steps = [
    { id: "first", key: "Home", by: -Infinity },
    { id: "back", key: "ArrowLeft", by: -1 },
    { id: "forward", key: "ArrowRight", by: 1 },
    { id: "last", key: "End", by: Infinity },
  ];
  for (const { id, by } of steps) {
    on(id, "click", () => {
      table.goTo(table.match.ply + by);
    });
  }
  addEventListener("keydown", (event) => {
    const step = steps.find(({ key }) => key === event.key);
    const isTaken = (event.target as Element).closest("input, select, textarea, dialog, #board");
    if (!step || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    element(step.id).click();
  });
  element("moves").addEventListener("click", ({ target }) => {
    const { ply } = (target as HTMLElement).dataset;
    if (ply) table.goTo(Number(ply));
  });
  byId("graph", SVGElement).addEventListener("click", (event) => {
    table.goTo(plyUnder(event, table.match));
  });
}

function connectTools(table: Table): void {
  async function open(setup: Setup, source?: PdnGame): Promise<void> {
    table.match = await Match.open(setup, source);
    if (source) {
      table.preferences.side = "both";
      table.match.goTo(0);
    }
    say("notice", "");
    faceUser(table);
    table.update();
  }
  offerNewGame(() => table.match.game.toJSON(), open);
  offerPdn(
    () => table.match,
    (game) => open(game.setup, game),
  );

  const fen = byId("fen", HTMLInputElement);
  const copy = async (): Promise<void> => {
    fen.select();
    await navigator.clipboard.writeText(fen.value);
    say("fen-notice", "Copied");
  };
  on("fen-form", "submit", () => open({ ...table.match.setupAt(0), fen: fen.value }), "fen-notice");
  on("copy-fen", "click", copy, "fen-notice");

  const bench = async (): Promise<void> => {
    enable("bench", false);
    try {
      await table.whileResting(() => runBenchmark(table.match.game.variant));
    } finally {
      enable("bench", true);
    }
  };
  on("bench", "click", bench, "bench-results");
}

try {
  const [engine, { match, preferences }] = await Promise.all([createEngine(), restore()]);
  const table = new Table(engine, match, preferences);
  connectPreferences(table);
  connectPlay(table);
  connectSteps(table);
  connectTools(table);
  table.update();
} catch (error) {
  say("status", "Dama could not start");
  explain("notice", error);
}
