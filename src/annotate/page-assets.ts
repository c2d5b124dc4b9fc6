// Stands for `data/assets.js` in the page of `--html`, which has its files inside it.

import type * as Assets from "../data/assets.js";

export const files: typeof Assets.files = {};
for (const element of document.querySelectorAll<HTMLElement>("script[data-file]")) {
  files[element.dataset.file ?? ""] = () => {
    const bytes = Uint8Array.from(atob(element.textContent), (char) => char.charCodeAt(0));
    return Promise.resolve({ default: bytes });
  };
}
