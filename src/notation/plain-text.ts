// What keyboards and word processors put in place of notation's own characters.

/** Each character here, most of them Cyrillic, looks like the one at its place in the other. */
const LOOK_ALIKES = "асеіјхАВСЕНІЈКХ×−ıİ";
const MEANT = "aceijxABCEHIJKXx-iI";

/** The text with every dash as `-`, look-alike letters as Latin ones, and no invisible characters. */
export function plainText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Pd}/gu, "-")
    .replace(/[^ -~]/g, (char) => MEANT[LOOK_ALIKES.indexOf(char)] ?? char);
}

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
