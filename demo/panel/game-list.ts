// A list of games, and the list of those that this browser keeps.

import { attempt, confirmed, create, element } from "../dom.js";
import { type Heading, headingOf } from "../game/words.js";
import { counted, language, t } from "../language.js";
import { forget, savedGames, Slot } from "../storage/games.js";
import { preferences } from "../storage/preferences.js";
import type { Table } from "../table.js";
import { playersLine } from "./status.js";

export function gameRow(heading: Heading, isOpen: boolean, open: () => unknown): HTMLElement {
  const button = create("button", "", "game");
  button.append(playersLine(heading), " ", create("small", heading.about));
  button.setAttribute("aria-current", String(isOpen));
  button.addEventListener("click", () => {
    attempt(open, "pdn-notice");
  });
  const row = create("li");
  row.append(button);
  return row;
}

/** Replaces a list's rows, and keeps the keyboard's focus in it. */
export function fill(list: HTMLElement, rows: HTMLElement[]): void {
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(...rows);
  if (hadFocus)
    list.querySelector<HTMLElement>("[aria-current=true]")?.focus({ preventScroll: true });
}

export function connectSavedGames(table: Table): void {
  function show(): void {
    if (preferences.now.pane !== "games") return;
    const rows = savedGames().map(([id, { match: saved, moves, usedAt }]) => {
      const heading = headingOf(saved);
      const when = new Date(usedAt).toLocaleString(language === "en" ? "en-GB" : language, {
        dateStyle: "medium",
        timeStyle: "short",
      });
      const about = [heading.about, counted(moves, "{n} moves"), when].join(" · ");
      const row = gameRow({ ...heading, about }, id === table.slot.id, async () => {
        const slot = await Slot.load(id);
        if (slot) table.open(slot);
      });
      if (id === table.slot.id) return row;
      const remove = row.appendChild(create("button", "×", "remove"));
      remove.setAttribute("aria-label", t("Delete this game"));
      remove.addEventListener("click", () => {
        attempt(async () => {
          if (await confirmed(t("Delete this game for good?"), t("Delete"))) forget(id);
          show();
        });
      });
      return row;
    });
    fill(element("saved-games"), rows);
  }
  table.addEventListener("change", show);
  element("tabs").addEventListener("pane", () => {
    show();
    // Loading brings an entry up to date, which gives it its result.
    const old = savedGames().filter(([, { version }]) => version === 2);
    if (preferences.now.pane !== "games" || !old.length) return;
    void Promise.allSettled(old.map(([id]) => Slot.load(id))).then(show);
  });
  addEventListener("storage", show);
}
