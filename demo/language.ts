// The page's phrases in the chosen language. `words.tsv` has a row for each, and a column for each
// language. Its translations are a model's.

export const LANGUAGES = {
  en: "English",
  ar: "العربية",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  nl: "Nederlands",
  pt: "Português",
  ru: "Русский",
  tr: "Türkçe",
};

export let language = "en";
let phrases = new Map<string, string>();

export function useLanguage(code: string, table = ""): void {
  const rows = table.split(/\r?\n/).map((row) => row.split("\t"));
  const column = rows[0]?.indexOf(code) ?? -1;
  phrases = new Map(rows.map((row) => [row[0] ?? "", row[column] ?? ""]));
  language = code;
}

/** Translates a phrase, in which `{name}` stands for a value. */
export function t(english: string, values: Record<string, string | number> = {}): string {
  return (phrases.get(english) || english).replace(/\{(\w+)\}/g, (whole, name: string) => {
    const value = String(values[name] ?? whole);
    // Among Arabic letters, 32-28 would otherwise be drawn as 28-32.
    return language === "ar" ? `\u2068${value}\u2069` : value;
  });
}

/** The other languages say "moves: 1", which suits any number. */
export function counted(n: number, english: string): string {
  const text = t(english, { n });
  if (n !== 1 || language !== "en") return text;
  return text.replace(/men$/, "man").replace(/s$/, "");
}
