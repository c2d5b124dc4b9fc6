// Both clocks. The referee sets no timer, so this is also what notices a fallen flag.

import { create, element } from "../dom.js";
import { colorName } from "../game/words.js";
import type { Table } from "../table.js";

const TICK_MS = 200;

function timeOf(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function connectClocks(table: Table): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function show(): void {
    clearTimeout(timer);
    const { referee } = table.pageGame;
    const clock = referee?.toJSON().clock;
    element("clocks").hidden = !clock;
    if (!referee || !clock) return;
    const isRunning = clock.since !== undefined;
    for (const color of ["white", "black"] as const) {
      const face = element(`${color}-clock`);
      const time = create("strong", timeOf(referee.remaining(color)));
      face.replaceChildren(create("span", colorName(color), `player ${color}`), " ", time);
      face.classList.toggle("running", isRunning && referee.game.turn === color);
    }
    if (isRunning) timer = setTimeout(tick, TICK_MS);
  }
  function tick(): void {
    const { pageGame, slot } = table;
    // Another tab may have seen the flag fall first.
    if (pageGame.referee?.outcome() && !slot.isBehind) table.change();
    else show();
  }
  table.addEventListener("change", show);
}
