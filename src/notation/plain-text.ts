// What keyboards and word processors put in place of notation's own characters.

/** Each Cyrillic letter here looks like the Latin one at its place in the other. */
const LOOK_ALIKES = "асехАВСЕНКХ×−";
const MEANT = "acexABCEHKXx-";

/** The text with every dash as `-`, look-alike letters as Latin ones, and no invisible characters. */
export function plainText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Pd}/gu, "-")
    .replace(/[^ -~]/g, (char) => MEANT[LOOK_ALIKES.indexOf(char)] ?? char);
}
