// What the board tells people: aloud, to a screen reader, and in a box over its top edge.

import { html } from "./dom.js";

const PASSING_MS = 5000;

export class Messages {
  readonly box = html("div", "message", { part: "message", hidden: "" });
  readonly voice = html("div", "spoken", { role: "status" });
  #standing: (Node | string)[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  speak(text: string): void {
    this.voice.textContent = text;
  }

  #show(content: (Node | string)[]): void {
    clearTimeout(this.#timer);
    this.box.replaceChildren(...content);
    this.box.hidden = !content.length;
  }

  /** Shows a message for a few seconds. */
  flash(text: string): void {
    this.speak(text);
    this.#show([text]);
    this.#timer = setTimeout(this.endFlash.bind(this), PASSING_MS);
  }

  endFlash(): void {
    this.#show(this.#standing);
  }

  /** Shows a message until another takes its place, or with no content takes it away. */
  stand(...content: (Node | string)[]): void {
    this.#standing = content;
    this.#show(content);
  }
}
