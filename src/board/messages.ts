// What the board tells people: aloud, to a screen reader, and in a box over its top or bottom edge.

import { html } from "./dom.js";

const PASSING_MS = 5000;

export interface Message {
  /** The name of its part, for a site's style sheet. */
  kind: "result" | "fault" | "refusal";
  text: string;
  button?: { label: string; action: () => void } | undefined;
}

export class Messages {
  readonly box = html("div", "message", { part: "message", dir: "auto", hidden: "" });
  readonly voice = html("div", "spoken", { role: "status" });
  #standing: Message | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Several things are said as one, since a screen reader may hear only the last change. */
  speak(...sentences: (string | undefined)[]): void {
    this.voice.textContent = sentences.filter(Boolean).join(". ");
  }

  #show(message: Message | undefined): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.box.textContent = message?.text ?? "";
    this.box.hidden = !message;
    this.box.setAttribute("part", `message ${message?.kind ?? ""}`);
    if (!message?.button) return;
    const button = this.box.appendChild(html("button", ""));
    button.textContent = message.button.label;
    button.addEventListener("click", message.button.action);
  }

  /** Shows a refusal for a few seconds. */
  flash(text: string): void {
    this.speak(text);
    this.#show({ kind: "refusal", text });
    this.#timer = setTimeout(this.endFlash.bind(this), PASSING_MS);
  }

  endFlash(): void {
    if (this.#timer) this.#show(this.#standing);
  }

  /** Shows a message until another takes its place. If it is new, it is said too, after `news`. */
  stand(message: Message | undefined, news?: string): void {
    const isNew = message?.text !== this.#standing?.text;
    this.#standing = message;
    if (isNew) this.#show(message);
    if (news || (isNew && message)) this.speak(news, isNew ? message?.text : "");
  }
}
