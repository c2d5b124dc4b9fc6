// Whatever a user or a file wrote reaches the page through `textContent`, so it stays text.

import { DamaError, type Variant, VARIANTS } from "dama-engine";
import "dama-engine/board";
import type { DamaBoard } from "dama-engine/board";
import { t } from "./language.js";

export function byId<T extends Element>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

export const element = (id: string): HTMLElement => byId(id, HTMLElement);

export const boardById = (id: string): DamaBoard => element(id) as DamaBoard;

/** Lays the page out round a variant's board, which need not be square. */
export function makeRoomFor(variant: Variant): void {
  const { columns, rows } = VARIANTS[variant];
  document.documentElement.style.setProperty("--ratio", String(columns / rows));
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  text = "",
  className = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** A square's name, such as c3, keeps its case. */
export const capitalised = (text: string): string =>
  text.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase());

/** Writes only a change, since a screen reader reads a status out at each write. */
export function say(id: string, text: string, isRefusal = false): void {
  const target = element(id);
  if (target.textContent !== text) target.textContent = text;
  target.classList.toggle("refusal", isRefusal);
}

export function explain(id: string, error: unknown): void {
  if (error instanceof DamaError && error.code === "ENGINE_FAILED") {
    console.error(error);
    say(id, t("Part of Dama did not load. Check your connection"), true);
  } else say(id, capitalised(error instanceof Error ? error.message : String(error)), true);
}

/** Runs `action` at each event, and explains any failure in the element `noticeId`. */
export function on(
  id: string,
  type: "click" | "change" | "submit",
  action: () => unknown,
  noticeId = "notice",
): void {
  element(id).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    if (element(id).getAttribute("aria-disabled") !== "true") attempt(action, noticeId);
  });
}

export function attempt(action: () => unknown, noticeId = "notice"): void {
  const run = async (): Promise<void> => {
    say(noticeId, "");
    await action();
  };
  run().catch((error: unknown) => {
    explain(noticeId, error);
  });
}

/** Asks before something that cannot simply be taken back. */
export function confirmed(question: string, verb: string): Promise<boolean> {
  const dialog = byId("confirm", HTMLDialogElement);
  say("confirm-title", question);
  say("confirm-yes", verb);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      resolve(dialog.returnValue === "yes");
    };
  });
}

/**
 * The second click of a double click may meet whatever the first has put under the pointer, so it
 * counts only on the same control, and only on one that is marked as worth repeating.
 */
export function ignoreStrayClicks(): void {
  let first: Element | null = null;
  const check = (event: MouseEvent): void => {
    const control = (event.target as Element).closest("button, dama-board");
    if (event.detail === 1) first = control;
    if (event.detail < 2 || !control || (control === first && control.closest("[data-repeats]")))
      return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", check, { capture: true });
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(id: string, enabled: boolean): void {
  element(id).setAttribute("aria-disabled", String(!enabled));
}
