// The moves, with the marks, comments and variations of the PDN game that they came from.

import type { PdnNode } from "dama-engine/pdn";
import { create, element, say } from "../dom.js";
import type { Match } from "../match.js";

/** By the number that PDN gives each. */
const GLYPHS = ["", "!", "?", "!!", "??", "!?", "?!"];

const hasNotes = (node: PdnNode): boolean => node.comments.length + node.variations.length > 0;

/** The space is kept all through a game that has notes, so that stepping moves nothing. */
function showNotes({ source, ply }: Match): void {
  const node = source?.moves[ply - 1];
  const lines = node?.variations.map(
    (line) => `Instead: ${line.map(({ move }) => move.notation).join(" ")}`,
  );
  say("comment", [...((node ?? source)?.comments ?? []), ...(lines ?? [])].join("\n"));
  element("comment").hidden = !source?.comments.length && !source?.moves.some(hasNotes);
}

export function showMoves(match: Match): void {
  const list = element("moves");
  const hadFocus = list.contains(document.activeElement);
  const { offset, source, ply } = match;
  const cells: HTMLElement[] = match.game.history().map((move, index) => {
    const marks = source?.moves[index]?.glyphs.map((glyph) => GLYPHS[glyph] ?? "") ?? [];
    const button = create("button", move.notation + marks.join(""));
    button.dataset.ply = String(index + 1);
    button.tabIndex = index + 1 === Math.max(ply, 1) ? 0 : -1;
    button.setAttribute("aria-current", String(index + 1 === ply));
    return button;
  });
  const current = cells[Math.max(ply - 1, 0)];
  if (offset && cells.length) cells.unshift(create("span"));

  const rows = Array.from({ length: Math.ceil(cells.length / 2) }, (_, index) => {
    const row = create("li");
    row.append(create("span", `${index + 1}.`), ...cells.slice(index * 2, index * 2 + 2));
    return row;
  });
  list.replaceChildren(...rows);
  if (current) list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  if (hadFocus) current?.focus({ preventScroll: true });
  showNotes(match);
}
