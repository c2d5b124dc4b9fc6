// The evaluation bar and the forecast, which stay in view when the analysis does not.

import { VARIANTS } from "dama-engine";
import { byId, element, on, say } from "../dom.js";
import { preferences } from "../storage/preferences.js";
import type { Table } from "../table.js";

export function connectEvaluation(table: Table): void {
  const bar = element("bar");
  const analyse = byId("analyse", HTMLInputElement);
  analyse.checked = preferences.now.analyse;
  on("analyse", "change", () => {
    preferences.set({ analyse: analyse.checked });
    table.update();
  });

  function show(): void {
    const { user, study, flipped } = table.pageGame;
    const { forecast = "", share } = table.analysis.evaluation ?? {};
    const side = user ?? VARIANTS[study.game.variant].firstMover;
    document.body.classList.toggle("unanalysed", !analyse.checked);
    bar.classList.toggle("black-below", (side === "black") !== flipped);
    say("score", forecast);
    if (share === undefined) return;
    bar.style.setProperty("--share", `${100 * share}%`);
    bar.setAttribute("aria-valuenow", (100 * share).toFixed(1));
  }
  table.addEventListener("change", show);
  table.analysis.addEventListener("evaluation", show);
}
