// What an element takes from the document that it is in, which may be an iframe's or a pop-up's.

const sheetsOf: Record<string, WeakMap<Document, CSSStyleSheet>> = {};

/** At each connection: takes up what was set before the element was defined, and its style. */
export function moveIn(shadow: ShadowRoot, properties: string[], css: string): void {
  const { host } = shadow;
  for (const name of properties) {
    // An early value hides its accessor.
    if (!Object.hasOwn(host, name)) continue;
    const value: unknown = Reflect.get(host, name);
    Reflect.deleteProperty(host, name);
    Reflect.set(host, name, value);
  }
  adoptStyle(shadow, css);
}

/** Unlike a style element, a sheet needs nothing of a content security policy. It serves one document. */
export function adoptStyle(shadow: ShadowRoot, css: string): void {
  const { ownerDocument } = shadow;
  if (!ownerDocument.defaultView) return;
  const sheets = (sheetsOf[css] ??= new WeakMap());
  let sheet = sheets.get(ownerDocument);
  if (!sheet) {
    sheets.set(ownerDocument, (sheet = new ownerDocument.defaultView.CSSStyleSheet()));
    sheet.replaceSync(css);
  }
  // The page may have added sheets of its own.
  if (!shadow.adoptedStyleSheets.includes(sheet)) {
    shadow.adoptedStyleSheets = [sheet, ...shadow.adoptedStyleSheets];
  }
}

/** An element, and then the host of each shadow root that it is in. */
function hostsOf(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  // A link outside any document is a root, and its `host` is a string.
  return typeof host === "object" ? [element, ...hostsOf(host)] : [element];
}

/** The code of its language, without a region. Firefox's `:lang()` would stop at a shadow root. */
export function languageOf(element: Element): string {
  const marked = hostsOf(element).flatMap((host) => host.closest("[lang]") ?? []);
  return (
    marked[0]
      ?.getAttribute("lang")
      ?.toLowerCase()
      .match(/[a-z]+/)?.[0] ?? ""
  );
}

/**
 * Watches for a `lang` that changes above an element, and for Escape, since a drag does not take the
 * keyboard's focus. `onEscape` returns whether it had a use for the key. Returns how to stop.
 */
export function watch(element: Element, onLang: () => void, onEscape: () => boolean): () => void {
  const observer = new MutationObserver(onLang);
  for (const host of hostsOf(element)) {
    observer.observe(host.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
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
