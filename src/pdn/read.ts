// `readPdn`

import { boolean, invalid, oneOf, record, text } from "../checks.js";
import { DamaError, show } from "../errors.js";
import type { Ruleset } from "../house-rules.js";
import type { Variant } from "../types.js";
import { VARIANT_NAMES } from "../variants.js";
import { loadReferee } from "../wasm/load.js";
import type { Referee } from "../wasm/referee.js";
import { decode, type Decoded, decoderFor, withPlainLineEnds } from "./decode.js";
import { type Declared, declaredBy } from "./game-type.js";
import { checkGrammar } from "./grammar.js";
import { lastOf } from "./last.js";
import { checkSize } from "./limits.js";
import { parse, type RawGame } from "./parser.js";
import { addSyntaxNote, lineFinder } from "./problems.js";
import { placeOf, readGame, type Reading, unreadGame } from "./read-game.js";
import type { PdnGame, ReadPdnOptions } from "./types.js";

/** For games that name no variant. The earlier wins a tie. */
const LIKELY_VARIANTS: Variant[] = [
  "international",
  "english",
  "russian",
  "italian",
  "czech",
  "frisian",
];

const checkOptions = record<ReadPdnOptions>({
  variant: oneOf(...VARIANT_NAMES),
  encoding: text,
  strict: boolean,
});

interface Entry {
  raw: RawGame;
  declared: Declared;
  reading?: Reading;
}

type Read = (entry: Entry, variant: Variant) => Promise<Reading>;

function textOf(input: unknown, encoding: string | undefined): Decoded {
  if (encoding !== undefined) decoderFor(encoding);
  if (typeof input === "string") {
    checkSize(input.length, "characters");
    return { text: input };
  }
  const view = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
  if (!ArrayBuffer.isView(view)) throw invalid("the PDN", "a string or a Uint8Array", input);
  checkSize(view.byteLength, "bytes");
  return decode(new Uint8Array(view.buffer, view.byteOffset, view.byteLength), encoding);
}

/** Games in a row that have the same house rules share a referee. */
function refereeLoader(): (ruleset: Ruleset) => Promise<Referee> {
  let last: { key: string; referee: Promise<Referee> } | undefined;
  return (ruleset) => {
    const key = Object.values(ruleset).join();
    if (last?.key !== key) last = { key, referee: loadReferee(ruleset) };
    return last.referee;
  };
}

/** Reads the games as the variant under which most of them is legal. */
async function readByGuess(entries: Entry[], read: Read): Promise<void> {
  let best = { cost: Infinity, readings: [] as Reading[] };
  for (const variant of LIKELY_VARIANTS) {
    const readings: Reading[] = [];
    let [faults, borrowed] = [0, 0];
    for (const entry of entries) {
      if (faults + borrowed >= best.cost) break;
      const reading = await read(entry, variant);
      readings.push(reading);
      faults += reading.faults;
      // A file that says `c3-d4` is English only if no algebraic variant reads as much of it.
      if (reading.borrowsNames) borrowed = 0.5;
    }
    if (faults + borrowed < best.cost) best = { cost: faults + borrowed, readings };
  }
  entries.forEach((entry, index) => {
    entry.reading = best.readings[index] as Reading;
    const message = `the game names no variant, and is read as ${entry.reading.game.setup.variant}, which fits the file best`;
    entry.raw.notes.push({ at: entry.raw.body.start, kind: "guess", message });
  });
}

/** Among games with tags, moves with no tags, no number and no legal start are leftovers. */
function withoutLeftovers(source: string, entries: Entry[]): Entry[] {
  const hasTags = ({ raw }: Entry): boolean =>
    [...raw.tags.values()].some(({ kind }) => kind === "tag");
  let owner = entries.find(hasTags);
  return entries.filter((entry) => {
    const { body, notes } = entry.raw;
    const [first] = body.items;
    const isLeftover =
      !hasTags(entry) &&
      first?.kind === "move" &&
      first.start === first.at &&
      !entry.reading?.game.moves.length;
    if (!owner) return true;
    if (!isLeftover) {
      owner = entry;
      return true;
    }
    for (const { at, kind, message } of notes)
      if (kind === "syntax") addSyntaxNote(owner.raw.notes, at, message);
    const leftover = show(source.slice(first.at, body.end));
    addSyntaxNote(owner.raw.notes, first.at, `${leftover} is outside any game, and is left out`);
    return false;
  });
}

/** Reads every game of a file. What is wrong with a game is in its `problems`. */
export async function readPdn(
  input: string | Uint8Array,
  options: ReadPdnOptions = {},
): Promise<PdnGame[]> {
  const { variant, encoding, strict = false } = checkOptions(options, "the options");
  const { text: decoded, doubt } = textOf(input, encoding);
  const source = withPlainLineEnds(decoded);
  if (strict) checkGrammar(source);
  const entries = parse(source, strict).map((raw): Entry => ({
    raw,
    declared: declaredBy(raw.tags.get("GameType")?.text, raw.tags.get("Variant")?.text),
  }));
  if (!entries.length && source.trim()) {
    throw new DamaError(
      "INVALID_PDN",
      `there is no game in the text, which starts ${show(source.trim())}`,
    );
  }

  const load = refereeLoader();
  const read: Read = ({ raw, declared }, as) => readGame(source, raw, as, declared, load);
  for (const entry of entries) {
    const { raw, declared } = entry;
    const known = declared.variant ?? variant;
    if (declared.doubt)
      raw.notes.push({
        at: placeOf(raw, declared.doubt.tag),
        kind: "guess",
        message: declared.doubt.message,
      });
    if (declared.isForeign) {
      const message = `GameType ${show(raw.tags.get("GameType")?.text)} is a game that Dama does not play`;
      const note = { at: placeOf(raw, "GameType"), kind: "unread", message } as const;
      entry.reading = unreadGame(source, raw, { variant: known ?? "international" }, note);
    } else if (known) entry.reading = await read(entry, known);
  }
  await readByGuess(
    entries.filter(({ reading }) => !reading),
    read,
  );

  const games = strict ? entries : withoutLeftovers(source, entries);
  if (doubt) {
    const at = source.search(doubt.first);
    const owner = lastOf(games.filter(({ raw }) => raw.body.start <= at)) ?? games[0];
    owner?.raw.notes.push({ at, kind: "guess", message: doubt.message });
  }
  const lineAt = lineFinder(source);
  return games.map(({ raw, reading }) => {
    const { game, notes } = reading as Reading;
    const sorted = raw.notes.concat(notes).sort((one, other) => one.at - other.at);
    return {
      ...game,
      problems: sorted.map(({ at, message, kind }) => ({ line: lineAt(at), message, kind })),
    };
  });
}
