// Makes nodes without parsing markup, so that a site's words stay text under any policy.

import type { Place } from "./layout.js";
import type { Shape } from "./shapes.js";

type Attributes = Shape[1];

export function setAttributes<T extends Element>(element: T, attributes: Attributes): T {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export function html(tag: string, className: string, attributes: Attributes = {}): HTMLElement {
  return setAttributes(document.createElement(tag), { class: className, ...attributes });
}

export function svg([tag, attributes, ...children]: Shape): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  made.append(...children.map((child) => (typeof child === "string" ? child : svg(child))));
  return setAttributes(made, attributes);
}

export function put(element: HTMLElement, { row, column }: Place): HTMLElement {
  element.style.setProperty("--row", String(row));
  element.style.setProperty("--column", String(column));
  return element;
}
