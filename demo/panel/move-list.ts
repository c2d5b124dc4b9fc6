// The moves, with their marks, comments and variations. Each is a button that goes to it.

import { create, element } from "../dom.js";
import type { Match } from "../game/match.js";
import { marksOf } from "../game/pdn.js";
import { lineFrom, type Node, numberOf } from "../game/tree.js";
import type { Table } from "../table.js";

const buttons = new Map<Node, HTMLElement>();
let drawn: { match?: Match; edits?: number; cursor?: Node } = {};

function buttonFor(node: Node, number = ""): HTMLElement {
  const text = number + (node.move?.notation ?? "") + marksOf(node.notes);
  const button = create("button", text, node.notes.review?.verdict);
  buttons.set(node, button);
  return button;
}

const commentsOf = (comments: string[] = []): HTMLElement[] =>
  comments.map((text) => create("span", text, "comment"));

/** The moves that were tried instead of this one, if it is the one that carries its line on. */
function othersOf(node: Node): Node[] {
  const [main, ...others] = node.parent?.children ?? [];
  return node === main ? others : [];
}

function variation(first: Node): HTMLElement {
  const block = create("div", "", "variation");
  let isInterrupted = true;
  for (const node of lineFrom(first)) {
    const { commentsBefore, comments, fen } = node.notes;
    const others = node === first ? [] : othersOf(node);
    const after = [...commentsOf(comments), ...others.map(variation)];
    const number = isInterrupted || node.ply % 2 ? `${numberOf(node)} ` : "";
    block.append(...commentsOf(commentsBefore), ...commentsOf(fen ? ["From a new position:"] : []));
    block.append(buttonFor(node, number), ...after);
    isInterrupted = after.length > 0;
  }
  return block;
}

/** The main line is a grid, of a number and two moves a row. */
function mainLine({ root, end }: Match): HTMLElement[] {
  let isInterrupted = true;
  return lineFrom(root, end).flatMap((node) => {
    const others = [...othersOf(node), ...(node === end ? node.children : [])];
    const after = [...commentsOf(node.notes.comments), ...others.map(variation)];
    if (node === root) return after;
    const isFirsts = node.ply % 2 === 1;
    const number = create("span", `${Math.ceil(node.ply / 2)}.`, "number");
    const button = buttonFor(node);
    button.classList.add(isFirsts ? "first" : "second");
    const cells = isFirsts || isInterrupted ? [number, button] : [button];
    isInterrupted = after.length > 0;
    return [...cells, ...after];
  });
}

function scrollToMove(): void {
  const list = element("moves");
  const current = drawn.cursor && buttons.get(drawn.cursor);
  list.scrollTop = current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0;
}

export function showMoves(match: Match): void {
  const list = element("moves");
  const { cursor, edits } = match;
  const hadFocus = list.contains(document.activeElement);
  const hasMoved = cursor !== drawn.cursor;
  if (match !== drawn.match || edits !== drawn.edits) {
    buttons.clear();
    list.replaceChildren(...mainLine(match));
  }
  drawn = { match, edits, cursor };
  const [first] = buttons.values();
  const stop = buttons.get(cursor) ?? first;
  for (const [node, button] of buttons) {
    button.tabIndex = button === stop ? 0 : -1;
    button.setAttribute("aria-current", String(node === cursor));
  }
  if (hasMoved) scrollToMove();
  if (hadFocus) stop?.focus({ preventScroll: true });
}

export function connectMoves(table: Table): void {
  new ResizeObserver(scrollToMove).observe(element("moves"));
  element("moves").addEventListener("click", ({ target }) => {
    table.goTo([...buttons].find(([, button]) => button === target)?.[0]);
  });
}
