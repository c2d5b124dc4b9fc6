// The script of the page that `dama annotate --html` writes. One viewer shows the chosen game.

import type { DamaViewer } from "./viewer.js";
import "./viewer.js";

const games = [...document.querySelectorAll("pre")];
const viewer = document.querySelector("dama-viewer") as DamaViewer;
const chooser = document.querySelector("select") as HTMLSelectElement;
const accuracy = document.getElementById("accuracy") as HTMLElement;
const link = document.querySelector("a") as HTMLAnchorElement;

function show(): void {
  const game = games[chooser.selectedIndex];
  viewer.pdn = game?.textContent ?? null;
  accuracy.textContent = game?.dataset.accuracy ?? "";
}

for (const { dataset } of games) chooser.add(new Option(dataset.label));
chooser.hidden = games.length < 2;
chooser.addEventListener("change", show);
link.href = URL.createObjectURL(new Blob(games.map(({ textContent }) => `${textContent}\n`)));
show();
