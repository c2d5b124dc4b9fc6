// Opens a PDN file and lists its games, and exports the game on the board.

import { DamaError, type Variant, VARIANTS } from "dama-engine";
import type { PdnGame } from "dama-engine/pdn";
import { attempt, byId, create, element, on, say } from "../dom.js";
import { fromPdn, toPdn } from "../game/pdn.js";
import { counted, headingOfFile } from "../game/words.js";
import { keepFile, keptFile, type OpenedFile } from "../storage/file.js";
import { forget, newId, Slot } from "../storage/games.js";
import { preferences } from "../storage/preferences.js";
import type { Table } from "../table.js";
import { fill, gameRow } from "./game-list.js";
import { listVariants } from "./new-game.js";
import { showPane } from "./panes.js";

const NOTICE = "pdn-notice";
const PROBLEMS_SHOWN = 3;
const ROWS_AT_A_TIME = 50;
/** The reader's limit, applied here so that a huge file is not first read into memory. */
const MAX_FILE_MB = 24;

const faultsOf = ({ problems }: PdnGame): PdnGame["problems"] =>
  problems.filter(({ kind }) => kind !== "guess");

/** Whether anything of the game has reached the board. */
const isReadable = (game: PdnGame): boolean =>
  game.moves.length > 0 ||
  !!game.setup.fen ||
  (!faultsOf(game).length && !!Object.keys(game.tags).length);

const namesNoVariant = ({ tags }: PdnGame): boolean => !tags.GameType && !tags.Variant;

function problemsOf(problems: PdnGame["problems"]): string {
  const lines = problems.map(({ line, message }) => `Line ${line}: ${message}`);
  const unshown = lines.splice(PROBLEMS_SHOWN).length;
  return [...lines, ...(unshown ? [`and ${unshown} more`] : [])].join("\n");
}

/** Refuses a file with nothing to show, before anything on the page has changed. */
async function gamesOf({ name, content, variant }: OpenedFile): Promise<PdnGame[]> {
  const { readPdn } = await import("dama-engine/pdn");
  const games = await readPdn(content, variant && { variant }).catch((error: unknown) => {
    if (error instanceof DamaError && error.code === "INVALID_PDN") return [];
    throw error;
  });
  if (games.some(isReadable)) return games;
  const tagged = games.find(({ tags }) => Object.keys(tags).length);
  const why = tagged ? `\n${problemsOf(faultsOf(tagged))}` : "";
  const kind = variant ? VARIANTS[variant].title : "draughts";
  throw new Error(`${name} holds no game of ${kind} that can be read${why}`);
}

class FilePanel {
  #file: OpenedFile | undefined;
  #games: PdnGame[] = [];
  #rows = ROWS_AT_A_TIME;
  /** What the list was last drawn for. */
  #drawn = "";
  readonly variant = byId("pdn-variant", HTMLSelectElement);
  readonly filter = byId("pdn-filter", HTMLInputElement);

  constructor(private readonly table: Table) {}

  #idOf(index: number): string {
    return [this.#file?.id, this.#games[index]?.setup.variant, index].join(":");
  }

  /** A game that was changed opens as it was left. One that was only looked at is not kept twice. */
  async #open(index: number): Promise<void> {
    const game = this.#games[index];
    if (!game) return;
    const problems = game.problems.filter(({ message }) => !message.includes("names no variant"));
    if (!isReadable(game)) throw new Error(`That game cannot be read\n${problemsOf(problems)}`);
    const id = this.#idOf(index);
    const before = this.table.slot;
    this.table.open((await Slot.load(id)) ?? new Slot(await fromPdn(game), id));
    const isSibling = before.id !== id && before.id.startsWith(`${this.#file?.id ?? ""}:`);
    if (isSibling && !before.match.edits && !before.isBehind) forget(before.id);
    this.table.update();
    say(NOTICE, problemsOf(problems), faultsOf(game).length > 0);
  }

  #take(file: OpenedFile, games: PdnGame[]): void {
    this.#file = file;
    this.#games = games;
    this.#rows = ROWS_AT_A_TIME;
    this.filter.value = this.#drawn = "";
    this.draw();
  }

  async read(file: OpenedFile, index = -1): Promise<void> {
    say(NOTICE, "Reading…");
    const games = await gamesOf(file);
    this.#take(file, games);
    await this.#open(
      games[index] && isReadable(games[index]) ? index : games.findIndex(isReadable),
    );
    const isGuessed = !file.variant && games.some(namesNoVariant);
    if (games.length === 1 && !isGuessed && !element(NOTICE).textContent) showPane("moves");
    await keepFile(file).catch(() => {
      say(NOTICE, "This browser will not keep the file over a reload");
    });
  }

  async readAs(variant: Variant): Promise<void> {
    const index = this.#games.findIndex((_, at) => this.#idOf(at) === this.table.slot.id);
    try {
      if (this.#file) await this.read({ ...this.#file, variant }, index);
    } finally {
      this.draw(true);
    }
  }

  async restore(): Promise<void> {
    const file = this.#file ? undefined : await keptFile();
    if (!file) return;
    say(NOTICE, "Reading…");
    const games = await gamesOf(file);
    if (this.#file) return;
    this.#take(file, games);
    say(NOTICE, "");
  }

  showMore(): void {
    this.#rows += ROWS_AT_A_TIME;
    this.draw();
  }

  draw(isForced = false): void {
    const { id } = this.table.slot;
    const wanted = this.filter.value.trim().toLowerCase();
    const drawn = [id, wanted, this.#rows].join();
    if (!this.#file || (drawn === this.#drawn && !isForced)) return;
    this.#drawn = drawn;
    const unnamed = this.#games.find(namesNoVariant);
    element("file").hidden = false;
    element("pdn-unnamed").hidden = !unnamed;
    this.variant.value = unnamed?.setup.variant ?? "";
    this.filter.hidden = this.#games.length < 10;
    say("file-name", `${this.#file.name} · ${counted(this.#games.length, "game")}`);

    const found = [...this.#games.entries()].filter(([, { tags }]) =>
      Object.values(tags).join(" ").toLowerCase().includes(wanted),
    );
    const rows = found.slice(0, this.#rows).map(([index, { tags, setup }]) => {
      const heading = headingOfFile(tags, setup, [`No. ${index + 1}`]);
      return gameRow(heading, this.#idOf(index) === id, () => this.#open(index));
    });
    fill(element("file-games"), rows);
    element("pdn-more").hidden = found.length <= this.#rows;
  }
}

async function download(table: Table): Promise<void> {
  const text = await toPdn(table.match);
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(create("a"), { href, download: "game.pdn" }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

export function connectFile(table: Table): void {
  const panel = new FilePanel(table);
  const input = byId("pdn-file", HTMLInputElement);
  const paste = byId("paste", HTMLDialogElement);
  const text = byId("pdn-text", HTMLTextAreaElement);
  listVariants(panel.variant);

  async function readFile(): Promise<void> {
    const chosen = input.files?.[0];
    // So that choosing the same file again is a change too.
    input.value = "";
    if (!chosen) return;
    if (chosen.size > MAX_FILE_MB * 2 ** 20) {
      throw new Error(`that file is larger than the limit of ${MAX_FILE_MB} MB`);
    }
    const content = new Uint8Array(await chosen.arrayBuffer());
    await panel.read({ id: newId(), name: `“${chosen.name}”`, content });
  }

  async function readText(): Promise<void> {
    paste.close();
    await panel.read({ id: newId(), name: "The pasted text", content: text.value });
  }

  on("pdn-choose", "click", input.click.bind(input), NOTICE);
  on("pdn-file", "change", readFile, NOTICE);
  on("pdn-paste", "click", paste.showModal.bind(paste), NOTICE);
  on("paste-cancel", "click", paste.close.bind(paste, ""), NOTICE);
  on("pdn-form", "submit", readText, NOTICE);
  on("pdn-export", "click", () => download(table), NOTICE);
  on("pdn-variant", "change", () => panel.readAs(panel.variant.value as Variant), NOTICE);
  on("pdn-more", "click", panel.showMore.bind(panel), NOTICE);
  panel.filter.addEventListener("input", panel.draw.bind(panel, false));
  table.addEventListener("change", panel.draw.bind(panel, false));
  // A large file takes seconds to read again, so that waits until its list is asked for.
  element("tabs").addEventListener("pane", () => {
    if (preferences.now.pane === "games") attempt(() => panel.restore(), NOTICE);
  });
}
