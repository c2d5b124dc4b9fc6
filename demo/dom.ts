// Whatever a user or a file wrote reaches the page through `textContent`, so it stays text.

export function byId<T extends Element>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

export const element = (id: string): HTMLElement => byId(id, HTMLElement);

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  text = "",
  className = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Writes only a change, since a screen reader reads a status out at each write. */
export function say(id: string, text: string, isRefusal = false): void {
  const target = element(id);
  if (target.textContent !== text) target.textContent = text;
  target.classList.toggle("refusal", isRefusal);
}

export function explain(id: string, error: unknown): void {
  say(id, capitalised(error instanceof Error ? error.message : String(error)), true);
}

/** Runs `action` at each event, and explains any failure in the element `noticeId`. */
export function on(
  id: string,
  type: "click" | "change" | "submit",
  action: () => unknown,
  noticeId = "notice",
): void {
  const run = async (): Promise<void> => {
    say(noticeId, "");
    await action();
  };
  element(id).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    if (element(id).getAttribute("aria-disabled") === "true") return;
    run().catch((error: unknown) => {
      explain(noticeId, error);
    });
  });
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(id: string, enabled: boolean): void {
  element(id).setAttribute("aria-disabled", String(!enabled));
}
