// Another program's perft, move by move: how it is read, and laid beside Dama's.

import type { PerftResult } from "../engine/types.js";
import type { Game } from "../game/game.js";
import { Numbering } from "../notation/squares.js";
import { isRefusal } from "../play/library.js";
import { type BareMove, isSameMove } from "../play/followed-game.js";

export type OurRow = NonNullable<PerftResult["divide"]>[number];

export interface TheirRow {
  text: string;
  nodes: number;
}

export interface Comparison {
  pairs: { ours: OurRow; theirs: TheirRow }[];
  missing: OurRow[];
  extra: TheirRow[];
}

const SQUARE = /[a-j]?\d{1,2}/gi;
/** Squares that begin with a letter need nothing between them. */
const MOVE = String.raw`[a-j]?\d{1,2}(?:(?: ?[-x] ?|:|(?=[a-j]))[a-j]?\d{1,2})+`;
const COUNT = String.raw`\d{1,3}(?:[,_']\d{3})+|\d+`;
/** A line's number, the move, a sign, the count, and perhaps a word. */
const ROW = new RegExp(
  String.raw`^(?:\d+[.):]\s+)?(?:move:?\s+)?(${MOVE})` +
    String.raw`(?:\s*(?:[=,;|]|->)\s*|\s*:\s+|\s+(?:-\s+)?|(?<=[-x]\w+):)(?:nodes[:= ]\s*)?(${COUNT})(?:\s|$)`,
  "i",
);
const LONGEST_ROW = 300;

/** The lines that hold a move and its count. Totals, timings and the like are skipped. */
export function readDivide(output: string): TheirRow[] {
  return output.split(/[\r\n]+/).flatMap((line) => {
    const [, text, count = ""] = ROW.exec(line.trim().slice(0, LONGEST_ROW)) ?? [];
    return text ? [{ text, nodes: Number(count.replace(/\D/g, "")) }] : [];
  });
}

/** The legal move that has this route, in whole or in part. */
function byRoute(game: Game, text: string): BareMove | undefined {
  try {
    const move = game.play(text);
    game.undo();
    return move;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return undefined;
  }
}

/** Those of our rows that a text may mean, the likeliest first: by its ends, its route, or Hub's ends and victims. */
function meanings(game: Game, text: string, ours: readonly OurRow[]): OurRow[] {
  const numbering = new Numbering(game.variant);
  const squares = (text.match(SQUARE) ?? []).map((token) => numbering.read(token) ?? 0);
  const [from = 0, to = 0, ...captured] = squares;
  if (!captured.length) return ours.filter(({ move }) => move.from === from && move.to === to);
  const routed = byRoute(game, text);
  const inHub = { from, to, captured };
  const isExact = ({ move }: OurRow): number => Number(move.path.join() === squares.join());
  return ours
    .filter(({ move }) => isSameMove(move, routed) || isSameMove(move, inHub))
    .sort((one, other) => isExact(other) - isExact(one));
}

/** Where a text fits several moves, it takes one whose count agrees if it can. */
export function compareDivides(
  game: Game,
  ours: readonly OurRow[],
  theirs: readonly TheirRow[],
): Comparison {
  const free = new Set(ours);
  const pairs: Comparison["pairs"] = [];
  let open = theirs
    .map((row) => ({ row, fits: meanings(game, row.text, ours) }))
    .sort((one, other) => one.fits.length - other.fits.length);
  for (const mustAgree of [true, false]) {
    open = open.filter(({ row, fits }) => {
      const fit = fits.find((each) => free.has(each) && (!mustAgree || each.nodes === row.nodes));
      if (!fit) return true;
      free.delete(fit);
      pairs.push({ ours: fit, theirs: row });
      return false;
    });
  }
  return { pairs, missing: [...free], extra: open.map(({ row }) => row) };
}
