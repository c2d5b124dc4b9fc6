// What a board takes from the document that it is in, which may be an iframe's or a pop-up's.

import { STYLE } from "./style.js";

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Unlike a style element, this needs nothing of a content security policy. A sheet serves one document. */
export function adoptStyle(shadow: ShadowRoot): void {
  const { ownerDocument } = shadow;
  if (!ownerDocument.defaultView) return;
  let sheet = sheets.get(ownerDocument);
  if (!sheet) {
    sheets.set(ownerDocument, (sheet = new ownerDocument.defaultView.CSSStyleSheet()));
    sheet.replaceSync(STYLE);
  }
  // The page may have added sheets of its own.
  if (!shadow.adoptedStyleSheets.includes(sheet)) {
    shadow.adoptedStyleSheets = [sheet, ...shadow.adoptedStyleSheets];
  }
}

/**
 * Watches for a `lang` that changes above an element, and for Escape, since a drag does not take the
 * keyboard's focus. `onEscape` returns whether it had a use for the key. Returns how to stop.
 */
export function watch(element: Element, onLang: () => void, onEscape: () => boolean): () => void {
  const observer = new MutationObserver(onLang);
  for (let node: Node | undefined = element; node;) {
    const root: Node & { host?: Element } = node.getRootNode();
    observer.observe(root, { subtree: true, attributeFilter: ["lang"] });
    node = root.host;
  }
  const { ownerDocument } = element;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && onEscape()) event.preventDefault();
  };
  ownerDocument.addEventListener("keydown", onKey, true);
  return () => {
    observer.disconnect();
    ownerDocument.removeEventListener("keydown", onKey, true);
  };
}
