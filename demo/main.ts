// A page to play and study on, built on Dama's public interface alone. This file starts it.

import { element, explain, ignoreStrayClicks, on, say } from "./dom.js";
import { PageGame } from "./game/page-game.js";
import { t } from "./language.js";
import { connectBenchmark } from "./panel/benchmark.js";
import { connectClocks } from "./panel/clocks.js";
import { connectControls } from "./panel/controls.js";
import { connectEvaluation } from "./panel/evaluation.js";
import { connectFile } from "./panel/file.js";
import { connectSavedGames } from "./panel/game-list.js";
import { connectLanguage } from "./panel/language.js";
import { connectNewGame } from "./panel/new-game.js";
import { connectPanes } from "./panel/panes.js";
import { connectPosition } from "./panel/position.js";
import { connectPuzzles } from "./panel/puzzles.js";
import { restore, Slot } from "./storage/games.js";
import { preferences } from "./storage/preferences.js";
import { Table } from "./table.js";

const PARTS = [
  connectControls,
  connectClocks,
  connectEvaluation,
  connectNewGame,
  connectPosition,
  connectPuzzles,
  connectFile,
  connectSavedGames,
  connectBenchmark,
  connectRetry,
];

const reload = location.reload.bind(location);

/** A browser may remember a script that failed to download until the page is loaded again. */
function connectRetry(table: Table): void {
  let isRetrying = false;
  on("retry", "click", () => {
    isRetrying = table.stall === "failed";
    table.retry();
    table.addEventListener("change", () => (isRetrying = false), { once: true });
  });
  table.analysis.addEventListener("failed", ({ detail }) => {
    explain("notice", detail);
  });
  table.addEventListener("failure", (event) => {
    explain("notice", (event as CustomEvent).detail);
    if (!isRetrying || !table.slot.save()) return;
    fetch(location.href, { cache: "no-store" }).then(reload, () => undefined);
  });
}

try {
  const { slot, hasUnread } = await restore();
  const players = { side: "white", level: preferences.now.level } as const;
  const table = new Table(
    slot ?? new Slot(await PageGame.start({ variant: "international" }, players)),
  );
  ignoreStrayClicks();
  for (const connect of PARTS) connect(table);
  await connectLanguage(table);
  connectPanes();
  if (hasUnread)
    say("notice", t("A saved game could not be read, and has been left as it is"), true);
} catch (error) {
  say("status", "Dama could not start");
  explain("notice", error);
  element("retry").hidden = false;
  on("retry", "click", reload);
}
