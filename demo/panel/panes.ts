// The buttons that choose which pane is beside the board. The style sheet does the showing.

import { element } from "../dom.js";
import { preferences } from "../storage/preferences.js";

const tabs = (): HTMLElement[] => Array.from(element("tabs").children) as HTMLElement[];

/** Fires `pane` on the tabs. */
export function showPane(name: string): void {
  // Where there is room, the analysis is under the moves and has no tab.
  const shown = tabs().find((tab) => tab.dataset.pane === name && tab.offsetWidth) ?? tabs()[0];
  const pane = shown?.dataset.pane ?? name;
  for (const tab of tabs()) tab.setAttribute("aria-pressed", String(tab === shown));
  element("side-panel").dataset.pane = pane;
  preferences.set({ pane });
  element("tabs").dispatchEvent(new Event("pane"));
}

export function connectPanes(): void {
  for (const tab of tabs())
    tab.addEventListener("click", showPane.bind(null, tab.dataset.pane ?? ""));
  addEventListener("resize", () => {
    if (preferences.now.pane === "analysis") showPane("analysis");
  });
  showPane(preferences.now.pane);
}
