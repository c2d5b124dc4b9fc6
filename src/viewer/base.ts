// What the viewer's elements share: a study to follow, words, faults, and one drawing for each
// task's changes.

import { html } from "../board/dom.js";
import { type FaultKind, Faults } from "../board/faults.js";
import { reflectAttributes } from "../board/properties.js";
import { languageOf, moveIn, watch } from "../board/surroundings.js";
import { Words } from "../board/words.js";
import { treeOf } from "../study/study.js";
import type { Study } from "../study/types.js";
import { part } from "./dom.js";
import type { ViewerWords } from "./types.js";
import { ENGLISH, loadWords } from "./words.js";

/** Gives each observed attribute a property, and defines the element unless there is no DOM or it is defined. */
export function define(
  tag: string,
  element: CustomElementConstructor & { observedAttributes: string[] },
  switches: string[] = [],
): void {
  if (typeof customElements === "undefined" || customElements.get(tag)) return;
  reflectAttributes(element.prototype as object, element.observedAttributes, switches);
  customElements.define(tag, element);
}

/** Where there is no DOM, the module must still load. */
const Base = typeof HTMLElement === "undefined" ? (Object as never) : HTMLElement;

export abstract class StudyElement extends Base {
  static observedAttributes: string[] = [];

  protected readonly faults = new Faults((detail) => this.fire("failed", detail));
  protected readonly faultBox = html("p", "fault", { part: "fault", role: "alert" });
  protected readonly shadow = this.attachShadow({ mode: "open" });
  protected phrases = new Words({}, ENGLISH);
  #study: Study | null = null;
  #language: string | undefined;
  #translated: Promise<void> | undefined;
  #drawn: Promise<void> | undefined;
  #leaveStudy: (() => void) | undefined;
  #leavePage: (() => void) | undefined;

  constructor(private readonly css: string) {
    super();
  }

  protected abstract draw(): void;

  protected readonly redraw = (): void => {
    this.#drawn ??= Promise.resolve().then(() => {
      this.#drawn = undefined;
      this.draw();
      this.#showFault();
    });
  };

  /** Returns false if a listener has taken the matter over. */
  protected fire(type: string, detail?: unknown): boolean {
    const init = { detail, bubbles: true, composed: true, cancelable: type === "failed" };
    return this.dispatchEvent(new CustomEvent(type, init));
  }

  protected stepTo(path: number[]): void {
    this.#study?.goTo(path);
    this.fire("step");
  }

  protected fail(kind: FaultKind, error: unknown, reset: () => void): void {
    this.faults.add(kind, error, () => {
      this.faults.mend(kind);
      reset();
      this.redraw();
    });
    this.redraw();
  }

  #showFault(): void {
    const { text = "", button } = this.faults.message(this.phrases) ?? {};
    if ((this.faultBox.firstChild?.textContent ?? "") === text) return;
    this.faultBox.replaceChildren(...(text ? [text] : []));
    if (!button) return;
    const retry = part("button", "retry", button.label);
    retry.addEventListener("click", button.action);
    this.faultBox.append(" ", retry);
  }

  attributeChangedCallback(_name: string, before: string | null, now: string | null): void {
    if (before !== now) this.redraw();
  }

  connectedCallback(): void {
    const { observedAttributes } = this.constructor as typeof StudyElement;
    moveIn(this.shadow, [...observedAttributes, "study", "words"], this.css);
    this.#leavePage?.();
    this.#leavePage = watch(this, this.#translate.bind(this), () => false);
    this.#translate();
    this.#follow();
  }

  disconnectedCallback(): void {
    this.#leavePage?.();
    this.#follow();
  }

  /** A study that outlives the element must not keep it alive. */
  #follow(): void {
    this.#leaveStudy?.();
    this.#leaveStudy = this.isConnected ? this.#study?.subscribe(this.redraw) : undefined;
    this.redraw();
  }

  #translate(): void {
    const language = languageOf(this);
    if (language === this.#language) return;
    this.#language = language;
    this.#translated = loadWords(language).then((words) => {
      if (language === this.#language) this.phrases = new Words(this.phrases.given, words);
      this.redraw();
    });
  }

  get study(): Study | null {
    return this.#study;
  }

  set study(study: Study | null | undefined) {
    if ((study ?? null) === this.#study) return;
    if (study !== null && study !== undefined) treeOf(study);
    this.#study = study ?? null;
    this.#follow();
  }

  get words(): ViewerWords {
    return { ...this.phrases.all };
  }

  set words(words: ViewerWords | null | undefined) {
    this.phrases = new Words(words, this.phrases.language);
    this.redraw();
  }

  get ready(): Promise<void> {
    this.#translate();
    return Promise.resolve(this.#translated).then(() => this.#drawn);
  }
}
