// Reads one parsed game as one variant.

import { DamaError, show } from "../../errors.js";
import { Position } from "../../game/position.js";
import { fenOf, GameRecord } from "../../game/record.js";
import { type Ruleset, rulesetOf } from "../../house-rules.js";
import { startDiagram } from "../../notation/fen.js";
import { plainText } from "../../notation/plain-text.js";
import { readRulesText } from "../../notation/rules-text.js";
import type { HouseRules, Setup, Variant } from "../../types.js";
import { loadReferee } from "../../wasm/load.js";
import type { Referee } from "../../wasm/referee.js";
import { type Declared, gameTypeOf } from "../game-type.js";
import { areCounts, joinCounts } from "../king-counts.js";
import { endedBy } from "../result.js";
import type { Note } from "../syntax/problems.js";
import { countMoves, type RawGame, unbracketed } from "../syntax/raw-game.js";
import type { PdnGame, PdnNode } from "../types.js";
import { Layout } from "./layout.js";
import { type ReplayContext, LineReplay, unreadComment } from "./replay.js";
import { readSetUp } from "./set-up.js";

export interface Reading {
  game: Omit<PdnGame, "problems">;
  notes: Note[];
  /** How many of the main line's moves, and its FEN, could not be read. */
  faults: number;
  /** Its start is not known, so no move was tried. */
  isUnread?: boolean;
  /** It took squares such as a1 in a variant that has only numbers. */
  borrowsNames?: boolean;
}

function tagsOf(raw: RawGame): Record<string, string> {
  const tags: Record<string, string> = {};
  for (const [name, { text }] of raw.tags) tags[name] = text;
  return tags;
}

export function placeOf(raw: RawGame, tag: string): number {
  return raw.tags.get(tag)?.at ?? raw.body.start;
}

/** A game whose moves cannot be tried. They are kept as a comment. */
export function unreadGame(raw: RawGame, setup: Setup, note: Note): Reading {
  const { items, end } = raw.body;
  const start = items.find((item) => item.kind !== "comment")?.start ?? end;
  const comments = items.flatMap((item) => {
    if (item.kind === "comment" && (item.start < start || item.start >= end)) return item.text;
    return item.start === start ? unreadComment(raw.source.slice(start, end)) : [];
  });
  const game = { tags: tagsOf(raw), setup: { ...setup, moves: [] }, comments, moves: [] };
  return { game, notes: [note], faults: countMoves(items) + 1, isUnread: true };
}

/** A main line is one game, so what follows a set-up in it becomes a variation. */
function cutAtSetUp(replay: LineReplay, notes: Note[]): void {
  const { nodes, setUps } = replay;
  const cut = nodes.findIndex((node) => node.fen !== undefined);
  if (cut < 0) return;
  const message =
    "the main line ends at this set-up, and the moves after it are kept as a variation";
  notes.push({ at: setUps.get(nodes[cut] as PdnNode) as number, kind: "unread", message });
  nodes[cut - 1]?.variations.push(nodes.splice(cut));
}

function readInLayout(raw: RawGame, base: Setup, referee: Referee, layout: Layout): Reading {
  const context: ReplayContext = { source: raw.source, layout, notes: [] };
  const { notes } = context;
  const { numbering } = layout;
  const tags = tagsOf(raw);
  let start = Position.of(referee, numbering, startDiagram(numbering));
  let fen: string | undefined;
  if (tags.FEN?.trim()) {
    const at = placeOf(raw, "FEN");
    const probe = new LineReplay(context, raw.body, start);
    try {
      // As a set-up among the moves this passes the turn, but here it can only be an empty board.
      const written = joinCounts(tags.FEN.replace(/^([WB])::\.?$/i, "$1:W:B"), tags.KingMoves);
      const setUp = readSetUp(written, layout, start, (position) => probe.canGoOn(position, 0));
      for (const message of setUp.guesses) notes.push({ at, kind: "guess", message });
      start = setUp.position;
      fen = fenOf(start);
    } catch (error) {
      if (!(error instanceof DamaError)) throw error;
      return unreadGame(raw, base, { at, kind: "unread", message: error.message });
    }
  }

  const replay = new LineReplay(context, raw.body, start).run();
  const { nodes, comments } = replay;
  // A set-up before the first move is the game's start.
  fen = (nodes[0] ? nodes[0].fen : replay.setUp?.fen) ?? fen;
  if (nodes[0]) replay.keepLastSetUp();
  if (nodes[0]?.fen) delete nodes[0].fen;
  cutAtSetUp(replay, notes);
  if (fen) tags.FEN = fen;
  if (fen && areCounts(tags.KingMoves)) delete tags.KingMoves;

  const setup: Setup = {
    ...base,
    ...(fen && { fen }),
    moves: nodes.map(({ move }) => move.notation),
  };
  return { game: { tags, setup, comments, moves: nodes }, notes, faults: replay.unplayed };
}

function usesNames(raw: RawGame): boolean {
  const first = raw.body.items.find((item) => item.kind === "move");
  if (first?.kind === "move") return /^\D/.test(first.text);
  return /,K?[a-h][1-8]/i.test(plainText(raw.tags.get("FEN")?.text ?? ""));
}

/** For White, WhiteElo, BlackTitle and the like. */
function withColorsSwapped(tags: Record<string, string>): Record<string, string> {
  const swapped = (name: string): string =>
    name.replace(/^(?:White|Black)(?![a-z])/, (color) => (color === "White" ? "Black" : "White"));
  return Object.fromEntries(Object.entries(tags).map(([name, value]) => [swapped(name), value]));
}

/** Files mistake GameType's notation, and put a1 on boards that have none, so the moves decide. */
function readInBestLayout(raw: RawGame, base: Setup, referee: Referee, fields?: string): Reading {
  const { variant } = base;
  const usual = Layout.of(variant);
  const { row, board } = usual.numbering;
  const declared = fields === undefined ? undefined : Layout.declared(variant, fields);
  const borrowsNames = board.rows < 10 && !row.algebraic && usesNames(raw);
  const layouts = new Set([
    ...(declared ? [declared] : []),
    ...(borrowsNames ? Layout.named(variant) : [usual]),
  ]);

  let best: { reading: Reading; layout: Layout } | undefined;
  for (const layout of layouts) {
    const reading = readInLayout(raw, base, referee, layout);
    if (!best || reading.faults < best.reading.faults) best = { reading, layout };
    if (!reading.faults) break;
  }
  const { reading, layout } = best as NonNullable<typeof best>;
  if (fields !== undefined && layout !== declared) {
    const message = `the moves do not fit GameType's ${show(fields)}, which is ignored`;
    reading.notes.push({ at: placeOf(raw, "GameType"), kind: "guess", message });
  } else if (borrowsNames && !declared) {
    const message = `${variant} numbers its squares; their names are read with a1 on ${layout.cornerOfNames}`;
    reading.notes.push({ at: raw.body.start, kind: "guess", message });
  }
  // Without a FEN or a GameType to say so, nothing shows that the file's White starts.
  if (layout.swapsColors && (layout === declared || reading.game.setup.fen))
    reading.game.tags = withColorsSwapped(reading.game.tags);
  // The game is now in its variant's own notation, and its tags must not say otherwise.
  if (fields !== undefined && (declared !== usual || borrowsNames))
    reading.game.tags.GameType = gameTypeOf(variant);
  return { ...reading, borrowsNames };
}

const illegalMoves = ({ notes }: Reading): number =>
  notes.filter(({ kind }) => kind === "illegal-move").length;

/** Brackets hold variations, unless more of the game is legal with their moves as its own. */
function readWithBestBrackets(raw: RawGame, read: (raw: RawGame) => Reading): Reading {
  const usual = read(raw);
  const body = illegalMoves(usual) ? unbracketed(raw.body) : raw.body;
  if (body === raw.body) return usual;
  const other = read({ ...raw, body });
  const isBetter = other.faults < usual.faults || !illegalMoves(other);
  if (!isBetter || other.faults > usual.faults) return usual;
  const message = "a lone move in brackets is read as the reply, and not as a variation";
  other.notes.push({ at: raw.body.start, kind: "guess", message });
  return other;
}

/** Adds the ending that the tags tell of, if the rules allow it there. */
async function addEnding({ tags, setup }: Reading["game"]): Promise<void> {
  const ended = endedBy(tags, setup.variant);
  if (!ended) return;
  try {
    await GameRecord.open({ ...setup, ended });
    setup.ended = ended;
  } catch (error) {
    if (!(error instanceof DamaError)) throw error;
  }
}

export async function readGame(
  raw: RawGame,
  variant: Variant,
  declared: Declared,
): Promise<Reading> {
  const rulesText = raw.tags.get("HouseRules")?.text;
  let rules: HouseRules | undefined;
  let ruleset: Ruleset;
  try {
    rules = rulesText === undefined ? undefined : readRulesText(rulesText, "HouseRules");
    ruleset = rulesetOf(variant, rules);
  } catch (error) {
    if (!(error instanceof DamaError)) throw error;
    const message = `cannot play by the HouseRules tag: ${error.message}`;
    return unreadGame(
      raw,
      { variant },
      { at: placeOf(raw, "HouseRules"), kind: "unread", message },
    );
  }
  const base = { variant, ...(rules && { rules }) };
  const referee = await loadReferee(ruleset);
  const reading = readWithBestBrackets(raw, (each) =>
    readInBestLayout(each, base, referee, declared.layout),
  );
  if (!reading.isUnread) await addEnding(reading.game);
  return reading;
}
