// Opens and exports PDN. A page that only plays never loads `dama-engine/pdn`.

import type { PdnGame } from "dama-engine/pdn";
import { byId, create, element, on, say } from "../dom.js";
import type { Match } from "../match.js";

const NOTICE = "pdn-notice";
const PROBLEMS_SHOWN = 5;
/** The reader's limit, applied here so that a huge file is not first read into memory. */
const MAX_FILE_MB = 24;

export function playersOf({ tags }: PdnGame): string {
  const names = [tags.White, tags.Black].filter((name) => name && name !== "?");
  return names.join(" – ");
}

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(create("a"), { href, download: "game.pdn" }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

export function offerPdn(current: () => Match, open: (game: PdnGame) => Promise<void>): void {
  const text = byId("pdn-text", HTMLTextAreaElement);
  const file = byId("pdn-file", HTMLInputElement);
  const choice = byId("pdn-games", HTMLSelectElement);
  let games: PdnGame[] = [];

  async function openChosen(): Promise<void> {
    const game = games[choice.selectedIndex];
    if (!game) return;
    await open(game);
    const problems = game.problems.map(({ line, message }) => `Line ${line}: ${message}`);
    const unshown = problems.splice(PROBLEMS_SHOWN).length;
    if (unshown) problems.push(`and ${unshown} more`);
    say(
      NOTICE,
      problems.join("\n"),
      game.problems.some(({ kind }) => kind !== "guess"),
    );
  }

  async function read(input: string | Uint8Array): Promise<void> {
    say(NOTICE, "Reading…");
    const { readPdn } = await import("dama-engine/pdn");
    const found = await readPdn(input);
    if (!found.length) throw new Error("there is no game in that");
    games = found;
    choice.replaceChildren();
    games.forEach((game, index) => {
      choice.add(new Option(`${index + 1}. ${playersOf(game) || (game.tags.Event ?? "")}`));
    });
    element("pdn-choice").hidden = games.length === 1;
    await openChosen();
  }

  async function readFile(): Promise<void> {
    const chosen = file.files?.[0];
    // So that choosing the same file again is a change too.
    file.value = "";
    if (!chosen) return;
    if (chosen.size > MAX_FILE_MB * 2 ** 20) {
      throw new Error(`that file is larger than the limit of ${MAX_FILE_MB} MB`);
    }
    await read(new Uint8Array(await chosen.arrayBuffer()));
  }

  async function write(): Promise<void> {
    const { writePdn } = await import("dama-engine/pdn");
    const { source, game } = current();
    const pdn = writePdn([source ?? game]);
    text.value = pdn;
    download(pdn);
  }

  on("pdn-form", "submit", () => read(text.value), NOTICE);
  on("pdn-choose", "click", file.click.bind(file), NOTICE);
  on("pdn-file", "change", readFile, NOTICE);
  on("pdn-games", "change", openChosen, NOTICE);
  on("pdn-export", "click", write, NOTICE);
}
