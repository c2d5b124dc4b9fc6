// `<dama-viewer>`: its attributes, and the game that they name.

import type { Study } from "../study/types.js";
import { define, StudyElement } from "./base.js";
import { Frame } from "./frame.js";
import type { Source } from "./source.js";
import { VIEWER_STYLE } from "./style.js";

const SOURCES = ["src", "pdn", "game", "variant", "encoding"];
const SWITCHES = ["flipped", "analyse"];

class ViewerElement extends StudyElement {
  static override observedAttributes = [...SOURCES, ...SWITCHES];
  declare flipped: boolean;
  declare analyse: boolean;

  readonly #frame = new Frame(this.faultBox, () => (this.flipped = !this.flipped));
  /** The source of the study that is shown or is loading, as JSON. */
  #source = "";
  /** Whether a study has been set in this task, which outranks a source that is set with it. */
  #isGiven = false;
  #loading: Promise<void> | undefined;
  #download = new AbortController();

  constructor() {
    super(VIEWER_STYLE);
    this.shadow.append(this.#frame.root);
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(this.redraw).observe(this, changes);
  }

  override get study(): Study | null {
    return super.study;
  }

  override set study(study: Study | null | undefined) {
    if (study === null || study === undefined) return;
    super.study = study;
    this.#isGiven = true;
    this.#download.abort();
    this.redraw();
  }

  override get ready(): Promise<void> {
    return this.#whenShown();
  }

  async #whenShown(): Promise<void> {
    let awaited;
    do {
      await (awaited = this.#loading);
      await super.ready;
    } while (awaited !== this.#loading);
    const { board, moves, analysis } = this.#frame;
    if (this.study) await Promise.all([board.ready, moves.ready, analysis.ready]);
  }

  async #load(source: Source): Promise<void> {
    this.#download.abort();
    const { signal } = (this.#download = new AbortController());
    let study = null;
    try {
      if (source.src || source.pdn || source.text) {
        study = await (await import("./source.js")).studyOf(source, signal);
      }
    } catch (error) {
      if (!signal.aborted) this.fail("setup", error, () => (this.#source = ""));
    }
    if (signal.aborted) return;
    super.study = study;
    this.redraw();
  }

  #followSource(): void {
    const values = SOURCES.map((name) => [name, this.getAttribute(name)?.trim() ?? ""]);
    const source = { ...Object.fromEntries(values), text: this.textContent.trim() } as Source;
    const key = JSON.stringify(source);
    if (key !== this.#source || this.#isGiven) this.faults.mend("setup");
    if (key !== this.#source && !this.#isGiven) this.#loading = this.#load(source);
    this.#source = key;
    this.#isGiven = false;
  }

  protected draw(): void {
    this.#followSource();
    this.#frame.show(this.study, this.phrases, this);
  }
}

export function defineViewer(): void {
  define("dama-viewer", ViewerElement, SWITCHES);
}
