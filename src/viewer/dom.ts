// Whatever a file or a site wrote reaches the page as text.

import { html } from "../board/dom.js";

/** Its first class is also its part, for a site's style sheet. */
export function part(tag: string, classes: string, ...children: (Node | string)[]): HTMLElement {
  const element = html(tag, classes, { part: classes.split(" ")[0] ?? "" });
  element.append(...children);
  return element;
}

/** Text in any script, which must not reorder what is around it. */
export const prose = (name: string, text: string): HTMLElement =>
  Object.assign(part("span", name, text), { dir: "auto" });

/** Writes only a change, since a screen reader reads a status out at each write. */
export function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A long game has more nodes than a call may have arguments. */
export function fill(element: Element, children: Node[]): void {
  element.replaceChildren();
  for (const child of children) element.append(child);
}

/** `12.` for the first mover's move, and `12…` for the reply. */
export const numberOf = (ply: number): string => `${Math.ceil(ply / 2)}${ply % 2 ? "." : "…"}`;
