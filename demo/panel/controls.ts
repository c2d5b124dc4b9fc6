// The buttons and keys that step through a game and play it.

import { byId, confirmed, element, enable, on } from "../dom.js";
import type { Match } from "../game/match.js";
import type { Node } from "../game/tree.js";
import type { Table } from "../table.js";

type Step = (match: Match) => Node | undefined;

/** Up and down go among the moves that were tried in one position. */
const sibling =
  (by: number): Step =>
  ({ cursor }) =>
    cursor.parent?.children[cursor.parent.children.indexOf(cursor) + by];

const STEPS = {
  first: ({ root }) => root,
  back: ({ cursor }) => cursor.parent,
  forward: ({ line, cursor }) => line[line.indexOf(cursor) + 1] ?? cursor.children[0],
  last: ({ line }) => line.at(-1),
} satisfies Record<string, Step>;

const KEYS: Partial<Record<string, Step>> = {
  Home: STEPS.first,
  ArrowLeft: STEPS.back,
  ArrowRight: STEPS.forward,
  End: STEPS.last,
  ArrowUp: sibling(-1),
  ArrowDown: sibling(1),
};

/** Shows one of two buttons that share a place, and hands the keyboard's focus over. */
function swap(usual: string, other: string, isUsual: boolean): void {
  const [shown, gone] = isUsual ? [usual, other] : [other, usual];
  const hadFocus = document.activeElement === element(gone);
  element(shown).hidden = false;
  element(gone).hidden = true;
  if (hadFocus) element(shown).focus();
}

export function showControls(match: Match): void {
  const { cursor, isLive, players } = match;
  const isOver = !!match.position.outcome()?.final;
  for (const [id, step] of Object.entries(STEPS)) enable(id, (step(match) ?? cursor) !== cursor);
  swap("undo", "return", isLive);
  swap("resign", "resume", isLive && !!players);
  enable("undo", !!match.undoTarget);
  enable("return", !!match.live || !!match.variation);
  enable("resign", !isOver);
  enable("resume", !cursor.game.outcome()?.final);
  enable("hint", !isOver && !match.isDamasTurn);
  element("delete-variation").hidden = !match.variation;
}

function connectKeys(table: Table): void {
  addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const isTaken =
      target.closest("input:not([type=checkbox]), dialog, dama-board, .editing") ??
      (target.matches("select") && /Up|Down/.test(event.key));
    if (isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    const node = KEYS[event.key]?.(table.match);
    if (!node) return;
    event.preventDefault();
    table.goTo(node);
  });
  // After a move by the mouse, the keys are the game's again.
  table.board.addEventListener("pointerdown", () => {
    (document.activeElement as HTMLElement | null)?.blur();
  });
}

export function connectControls(table: Table): void {
  const changes: Record<string, (match: Match) => void> = {
    undo: (match) => {
      match.undo();
    },
    return: (match) => {
      while (!match.live && match.variation?.parent) match.cursor = match.variation.parent;
      match.cursor = match.live ?? match.cursor;
    },
  };
  for (const [id, change] of Object.entries(changes))
    on(id, "click", table.change.bind(table, change));
  for (const [id, step] of Object.entries(STEPS)) {
    on(id, "click", () => {
      table.goTo(step(table.match));
    });
  }
  on(
    "flip",
    "click",
    table.change.bind(table, (match) => (match.flipped = !match.flipped)),
  );
  on("hint", "click", table.hint.bind(table));
  on("resign", "click", async () => {
    const { match } = table;
    if (await confirmed("Resign this game?", "Resign")) table.change(match.resign.bind(match));
  });
  on("delete-variation", "click", async () => {
    const { match } = table;
    if (!(await confirmed("Delete this variation?", "Delete"))) return;
    table.change(match.deleteVariation.bind(match));
  });
  on("move-form", "submit", () => {
    const field = byId("move", HTMLInputElement);
    if (table.match.isDamasTurn) throw new Error("it is Dama's turn");
    if (table.match.position.outcome()?.final) throw new Error("the game is over");
    table.play(field.value);
    field.value = "";
  });
  connectKeys(table);
}
