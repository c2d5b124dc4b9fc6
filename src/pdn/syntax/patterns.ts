// How people spell PDN's tokens.

export const sticky = (source: string): RegExp => new RegExp(source, "iy");

/** Each has the cousins that word processors and Cyrillic keyboards give, which `plainText` knows. */
const FILE = "[a-jавсеніј]";
const DASH = String.raw`[-\u2010-\u2015\u2212]`;
const SIGN = String.raw`(?:[x:×х]|${DASH})`;

const NAME = `${FILE}[1-8]`;
const SQUARE = String.raw`(?:\d{1,3}|${NAME})(?!\d)`;
const HALF = "(?:1/2|½|0[.,]5)";
const AGAINST = ` ?(?::|${DASH}) ?`;
const SCORE = String.raw`(?:${HALF}${AGAINST}${HALF}|[012]${AGAINST}0|0${AGAINST}[12]|1${DASH}1)(?!\d|[-x:]\d)`;
export const RESULT = String.raw`(?:\*|${SCORE})`;
/** In `32-28 - 2.` the dash is a move that nobody knows, and in `c3:e5 X 2-0` the X is a win. */
const STEP = String.raw`${SIGN}\s*(?!${SCORE})${SQUARE}|\s+${SIGN}\s*(?!${SCORE})${SQUARE}(?!\.)`;
/** As in `cd4` and `d:f6`, a move may give only the file of its start. */
const SHORT_START = `${FILE}${SIGN}?${NAME}(?!\\d)`;
export const MOVE = String.raw`(?:(?:${NAME}){2,40}(?!\d)|${SQUARE}(?:${STEP}){1,40}|${SHORT_START}(?:${STEP}){0,40})`;
export const RUN_TOGETHER = String.raw`(?:0[1-9]|[1-4]\d|50){2}(?![\w.-])`;
/** `1.45` is a time or a score, and no move's number. */
export const NUMBER = String.raw`\d{1,9} ?(?:\.{2,99}|…|\.(?:(?![\d.])|(?=${MOVE}|${RUN_TOGETHER}|${SCORE})))`;
/** In a variation, the bracket would close it. */
export const BRACKETED_NUMBER = String.raw`\d{1,3}\.?\)`;
export const TAG_START = String.raw`\[\s*([^\s"[\]{}%][^\n\r"[\]{}]{0,60}?)\s*["“”]`;
const NUMBERED_MOVE = String.raw`${NUMBER}\s*(?:\.\.\.\s*)?(?:${MOVE}|${RUN_TOGETHER})`;
/** Not the days in `10-12 May`. */
const LONE_MOVE = String.raw`${MOVE}(?![-/\d]|,? *(?!${MOVE})[a-zà-я])`;

/** A space is part of a FEN only beside its punctuation. Whether the rest is right is for `readFen` to say. */
const FEN_TEXT = String.raw`(?:[^\s"“”{}()[\]%*;]|(?<=[,:] ?[WBK]?) (?=[WBK]|[a-j]?\d)(?!\d+[.)] ?\w)| (?=[,:]))`;
const ARMY = String.raw`: ?[WBВ](?= ?[KК]?${FILE}?\d| ?:)`;
export const BARE_FEN = String.raw`(?:FEN[ :=]{0,3})?["“]?([WBВ?] ?${ARMY}(?=${FEN_TEXT}{0,500}: ?[WBВ])${FEN_TEXT}{1,1000})["”]?`;

const WORDS_END = String.raw`[\n\r(){}[%]|$|\$\d|${RESULT}|${MOVE}|${NUMBERED_MOVE}`;
export const ENDS_WORDS = sticky(String.raw`${WORDS_END}|${BRACKETED_NUMBER}\s*${MOVE}`);
export const ENDS_WORDS_IN_VARIATION = sticky(WORDS_END);
export const ENDS_PARAGRAPH = sticky(
  String.raw`[\n\r{]|$|${TAG_START}|${NUMBERED_MOVE}|1\.?\)\s*${LONE_MOVE}|${BARE_FEN}`,
);
/** What tells a game without tags from a title such as `1. Openings` or `10-12 May`. */
export const STARTS_GAME = sticky(
  String.raw`(?:\(\s*)?(?:${NUMBERED_MOVE}|1 +${MOVE}|${NUMBER}\s*(?:\{|- -|${RESULT})|${BRACKETED_NUMBER}\s*(?:\.\.\.\s*)?(?:${LONE_MOVE}|${RUN_TOGETHER})|${LONE_MOVE})`,
);
export const BLANK_LINE = /\n[ \t\r]*\n|\r[ \t]*\r/;

/** More visible ASCII characters than any pattern looks at past its token's end. */
const LOOK_AHEAD = 2500;
/** No pattern looks past one of these. */
const PLAIN_TAG = /[\n\r]\[\w{1,60} +"[^"{}\\/\]\n\r]*"\]/g;

/** In a text that goes on, the place up to which patterns match as they will with the rest. */
export function settledEnd(text: string): number {
  let end = text.trimEnd().length;
  for (let left = LOOK_AHEAD; left > 0 && end > 0;) {
    const code = text.charCodeAt(--end);
    if (code > 32 && code < 127) left--;
  }
  PLAIN_TAG.lastIndex = end;
  while (PLAIN_TAG.test(text)) end = PLAIN_TAG.lastIndex;
  return end;
}
