// The choice of language. The board and the move list follow the page's `lang` by themselves.

import { byId, explain, on } from "../dom.js";
import { language, LANGUAGES, t, useLanguage } from "../language.js";
import { preferences } from "../storage/preferences.js";
import type { Table } from "../table.js";

/** Each text and label of the page as it now stands, which is in English. */
function phrasesInPage(): [Node, english: string][] {
  const nodes = Array.from(document.body.querySelectorAll("*")).flatMap((each) => [
    ...Array.from(each.childNodes).filter((child) => child instanceof Text),
    ...["aria-label", "placeholder"].flatMap((name) => each.getAttributeNode(name) ?? []),
  ]);
  return nodes.flatMap((node): [Node, string][] => {
    const english = node.textContent.replace(/\s+/g, " ").trim();
    return english ? [[node, english]] : [];
  });
}

/** Call it before the page shows a game, so that no player's name is taken for a phrase. */
export async function connectLanguage(table: Table): Promise<void> {
  const select = byId("language", HTMLSelectElement);
  const phrases = phrasesInPage();
  for (const [code, name] of Object.entries(LANGUAGES)) select.add(new Option(name, code));

  async function speak(code: string): Promise<void> {
    try {
      const response = code === "en" ? undefined : await fetch("words.tsv");
      if (response?.ok === false)
        throw new Error(`the translations did not load (${response.status})`);
      useLanguage(code, await response?.text());
    } finally {
      select.value = document.documentElement.lang = language;
      document.dir = language === "ar" ? "rtl" : "ltr";
      for (const [node, english] of phrases) node.textContent = t(english);
      table.board.words = { "not-your-turn": t("It is Dama's turn") };
      await table.board.ready;
      table.update(false);
    }
  }

  on("language", "change", () => {
    preferences.set({ language: select.value });
    return speak(select.value);
  });
  const wanted = [preferences.now.language ?? "", ...navigator.languages];
  const first = wanted.map((tag) => tag.slice(0, 2)).find((code) => code in LANGUAGES);
  await speak(first ?? "en").catch((error: unknown) => {
    explain("notice", error);
  });
}
