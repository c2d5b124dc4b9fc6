// Opens a PDN file and lists its games, and exports the game on the board.

import { DamaError, type Variant } from "dama-engine";
import type { PdnGame } from "dama-engine/pdn";
import { attempt, byId, create, element, on, say } from "../dom.js";
import { PageGame } from "../game/page-game.js";
import { exportOf, headingOf, searchFor, warningsIn, warningsOf } from "../game/words.js";
import { counted, language, t } from "../language.js";
import { fileOf, keepFile, keptFile, type OpenedFile } from "../storage/file.js";
import { entryOf, forget, Slot } from "../storage/games.js";
import { preferences } from "../storage/preferences.js";
import type { Table } from "../table.js";
import { fill, gameRow } from "./game-list.js";
import { listVariants } from "./new-game.js";
import { showPane } from "./panes.js";

const NOTICE = "pdn-notice";
const ROWS_AT_A_TIME = 50;
/** The reader's limit, applied here so that a huge file is not first read into memory. */
const MAX_FILE_MB = 24;

const ENCODINGS = [
  ...["utf-8", "utf-16le", "ibm866", "koi8-r", "windows-874"],
  ...[1250, 1251, 1252, 1254, 1256, 1257].map((page) => `windows-${page}`),
];

const faultsOf = ({ problems }: PdnGame): PdnGame["problems"] =>
  problems.filter(({ kind }) => kind !== "guess");

/** Whether anything of the game has reached the board. */
const isReadable = (game: PdnGame): boolean =>
  game.moves.length > 0 ||
  !!game.setup.fen ||
  (!faultsOf(game).length && !!Object.keys(game.tags).length);

const namesNoVariant = ({ tags }: PdnGame): boolean => !tags.GameType && !tags.Variant;

/** Refuses a file with nothing to show, before anything on the page has changed. */
async function gamesOf({ name, content, variant, encoding }: OpenedFile): Promise<PdnGame[]> {
  const { readPdn } = await import("dama-engine/pdn");
  const options = { ...(variant && { variant }), ...(encoding && { encoding }) };
  const games = await readPdn(content, options).catch((error: unknown) => {
    if (error instanceof DamaError && error.code === "INVALID_PDN") return [];
    throw error;
  });
  if (games.some(isReadable)) return games;
  const tagged = games.find(({ tags }) => Object.keys(tags).length);
  const why = tagged ? `\n${warningsOf(faultsOf(tagged))}` : "";
  throw new Error(t("{file} holds no game that can be read", { file: name }) + why);
}

class FilePanel {
  #file: OpenedFile | undefined;
  #games: PdnGame[] = [];
  #rows = ROWS_AT_A_TIME;
  /** What the list was last drawn for. */
  #drawn = "";
  readonly variant = byId("pdn-variant", HTMLSelectElement);
  readonly encoding = byId("pdn-encoding", HTMLSelectElement);
  readonly filter = byId("pdn-filter", HTMLInputElement);

  constructor(private readonly table: Table) {}

  #idOf(index: number): string {
    const { id, encoding = "" } = this.#file ?? {};
    return [id, this.#games[index]?.setup.variant, index].join(":") + encoding;
  }

  #indexOf(id: string): number {
    return this.#games.findIndex((_, at) => this.#idOf(at) === id);
  }

  /** A game that was changed opens as it was left. One that was only looked at is not kept twice. */
  async #open(index: number): Promise<void> {
    const game = this.#games[index];
    if (!game) return;
    const warnings = warningsOf(game.problems);
    if (!isReadable(game)) throw new Error(`${t("That game cannot be read")}\n${warnings}`);
    const id = this.#idOf(index);
    const before = this.table.slot;
    const source = this.#games[this.#indexOf(before.id)];
    const isUnchanged =
      source && JSON.stringify(await PageGame.ofFile(source)) === JSON.stringify(before.pageGame);
    this.table.open((await Slot.load(id)) ?? new Slot(await PageGame.ofFile(game), id));
    if (isUnchanged && before.id !== id && !before.isBehind) forget(before.id);
    this.table.update();
    say(NOTICE, warnings, faultsOf(game).length > 0);
  }

  #take(file: OpenedFile, games: PdnGame[]): void {
    this.#file = file;
    this.#games = games;
    this.#rows = ROWS_AT_A_TIME;
    this.filter.value = this.#drawn = "";
    this.draw();
  }

  async read(file: OpenedFile, index = -1): Promise<void> {
    say(NOTICE, t("Reading…"));
    const games = await gamesOf(file);
    this.#take(file, games);
    await this.#open(
      games[index] && isReadable(games[index]) ? index : games.findIndex(isReadable),
    );
    const isGuessed = !file.variant && games.some(namesNoVariant);
    if (games.length === 1 && !isGuessed && !element(NOTICE).textContent) showPane("moves");
    await keepFile(file).catch(() => {
      say(NOTICE, t("This browser will not keep the file over a reload"));
    });
  }

  async readAs(choice: Pick<OpenedFile, "variant" | "encoding">): Promise<void> {
    const index = this.#indexOf(this.table.slot.id);
    try {
      if (this.#file) await this.read({ ...this.#file, ...choice }, index);
    } finally {
      this.draw(true);
    }
  }

  async restore(): Promise<void> {
    const file = this.#file ? undefined : await keptFile();
    if (!file) return;
    say(NOTICE, t("Reading…"));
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
    const drawn = [
      id,
      element("title").textContent,
      this.filter.value,
      this.#rows,
      language,
    ].join();
    if (!this.#file || (drawn === this.#drawn && !isForced)) return;
    this.#drawn = drawn;
    const unnamed = this.#games.find(namesNoVariant);
    element("file").hidden = false;
    element("pdn-unnamed").hidden = !unnamed;
    this.variant.value = unnamed?.setup.variant ?? "";
    element("pdn-bytes").hidden = typeof this.#file.content === "string";
    this.encoding.value = this.#file.encoding ?? "";
    this.filter.hidden = this.#games.length < 10;
    say("file-name", `${this.#file.name} · ${counted(this.#games.length, "{n} games")}`);

    const isWanted = searchFor(this.filter.value);
    const found = [...this.#games.entries()].filter(([, { tags }]) => isWanted(tags));
    const rows = found.slice(0, this.#rows).map(([index, { tags, setup, problems }]) => {
      const saved = { ...entryOf(this.#idOf(index))?.match, tags, start: setup };
      const heading = headingOf(saved, t("No. {n}", { n: index + 1 }));
      const { length } = warningsIn(problems);
      if (length) heading.about += ` · ${counted(length, "{n} warnings")}`;
      return gameRow(heading, this.#idOf(index) === id, () => this.#open(index));
    });
    fill(element("file-games"), rows);
    element("pdn-none").hidden = found.length > 0;
    element("pdn-more").hidden = found.length <= this.#rows;
  }
}

async function download(table: Table): Promise<void> {
  const { name, text } = await exportOf(table.pageGame);
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(create("a"), { href, download: name }).click();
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
  for (const name of ENCODINGS) panel.encoding.add(new Option(name));

  async function readFile(): Promise<void> {
    const chosen = input.files?.[0];
    // So that choosing the same file again is a change too.
    input.value = "";
    if (!chosen) return;
    if (chosen.size > MAX_FILE_MB * 2 ** 20) {
      throw new Error(t("That file is larger than the limit of {n} MB", { n: MAX_FILE_MB }));
    }
    say(NOTICE, t("Reading…"));
    await panel.read(await fileOf(`“${chosen.name}”`, new Uint8Array(await chosen.arrayBuffer())));
  }

  async function readText(): Promise<void> {
    paste.close();
    await panel.read(await fileOf(t("The pasted text"), text.value));
  }

  on("pdn-choose", "click", input.click.bind(input), NOTICE);
  on("pdn-file", "change", readFile, NOTICE);
  on("pdn-paste", "click", paste.showModal.bind(paste), NOTICE);
  on("paste-cancel", "click", paste.close.bind(paste, ""), NOTICE);
  on("pdn-form", "submit", readText, NOTICE);
  on("pdn-export", "click", () => download(table), NOTICE);
  on(
    "pdn-variant",
    "change",
    () => panel.readAs({ variant: panel.variant.value as Variant }),
    NOTICE,
  );
  on("pdn-encoding", "change", () => panel.readAs({ encoding: panel.encoding.value }), NOTICE);
  on("pdn-more", "click", panel.showMore.bind(panel), NOTICE);
  panel.filter.addEventListener("input", panel.draw.bind(panel, false));
  table.addEventListener("change", panel.draw.bind(panel, false));
  // A large file takes seconds to read again, so that waits until its list is asked for.
  element("tabs").addEventListener("pane", () => {
    if (preferences.now.pane === "games") attempt(() => panel.restore(), NOTICE);
  });
}
