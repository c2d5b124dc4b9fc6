// Turns clicks, taps, drags and keys into squares. A light square is `undefined`.

import type { Square } from "../types.js";
import type { Place } from "./layout.js";
import type { View } from "./view.js";

export interface Gestures {
  /** A click, a tap or Enter. */
  choose(square: Square | undefined): void;
  /** A drag begins. Returns whether the piece may be lifted. */
  lift(square: Square): boolean;
  /** `trail` has the squares that the drag passed over. */
  drop(square: Square | undefined, trail: ReadonlySet<Square>): void;
  cancel(): void;
}

interface Press {
  square: Square | undefined;
  x: number;
  y: number;
  /** Where the pointer last was. */
  at: Place;
  trail: Set<Square>;
  held?: HTMLElement | undefined;
}

/** A shorter drag is a click by an unsteady hand. */
const DRAG_PIXELS = 6;
const ARROW_KEYS: Record<string, Place> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -2 },
  ArrowRight: { row: 0, column: 2 },
};

function squareOf({ target }: Event): Square | undefined {
  return Number((target as HTMLElement).dataset.square) || undefined;
}

/** Half a square apart, since a quick drag reports only some of its way. */
function placesBetween(from: Place, to: Place): Place[] {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const steps = Math.ceil(2 * Math.hypot(down, across));
  return Array.from({ length: steps }, (_, back) => ({
    row: to.row - (down * back) / steps,
    column: to.column - (across * back) / steps,
  }));
}

function listenToPointer(view: View, gestures: Gestures): void {
  const { root } = view;
  let press: Press | undefined;
  let dragged = false;

  /** In squares from the top left corner. */
  function locate({ clientX, clientY }: PointerEvent): Place {
    const { left, top, width } = root.getBoundingClientRect();
    const cell = width / (view.layout?.size ?? 1);
    return { row: (clientY - top) / cell, column: (clientX - left) / cell };
  }

  const squareAt = ({ row, column }: Place): Square | undefined =>
    view.layout?.at({ row: Math.floor(row), column: Math.floor(column) })?.number;

  function release(): void {
    press?.held?.classList.remove("held");
    press?.held?.style.removeProperty("translate");
    press = undefined;
  }

  // A click leaves the keyboard's focus, and so the arrow keys, with the page.
  root.addEventListener("mousedown", (event) => {
    event.preventDefault();
  });

  root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    release();
    dragged = false;
    if (event.button) return;
    const { clientX: x, clientY: y } = event;
    press = { square: squareOf(event), x, y, at: locate(event), trail: new Set() };
  });

  root.addEventListener("pointermove", (event) => {
    if (!press?.square || !event.isPrimary || !event.buttons || !view.pieceNode(press.square))
      return;
    if (!press.held) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < DRAG_PIXELS) return;
      dragged = true;
      press.held = gestures.lift(press.square) ? view.pieceNode(press.square) : undefined;
      if (!press.held) {
        release();
        return;
      }
      for (const animation of press.held.getAnimations()) animation.cancel();
      press.held.classList.add("held");
      root.setPointerCapture(event.pointerId);
    }
    const at = locate(event);
    for (const place of placesBetween(press.at, at))
      press.trail.add(squareAt(place) ?? press.square);
    press.at = at;
    press.held.style.translate = `${(at.column - 0.5) * 100}% ${(at.row - 0.5) * 100}%`;
  });

  root.addEventListener("pointerup", (event) => {
    if (!event.isPrimary || !press) return;
    const { held, square, trail } = press;
    const at = locate(event);
    release();
    dragged ||= squareAt(at) !== square;
    // The piece is gone if the position changed in mid-drag.
    if (!held?.isConnected) return;
    const isOnBoard = [at.row, at.column].every((to) => to >= 0 && to < (view.layout?.size ?? 0));
    if (isOnBoard) gestures.drop(squareAt(at), trail);
    else gestures.cancel();
  });
  root.addEventListener("pointercancel", release);

  root.addEventListener("click", (event) => {
    const endsDrag = dragged && event.detail > 0;
    if (!endsDrag) gestures.choose(squareOf(event));
  });
}

/** The board is one stop for Tab. Up and down zigzag within a pair of columns. */
function listenToKeys(view: View, gestures: Gestures): void {
  view.root.addEventListener("focusin", ({ target }) => {
    for (const node of view.squares.values()) node.tabIndex = node === target ? 0 : -1;
  });

  view.root.addEventListener("keydown", (event) => {
    if (event.key === "Escape") gestures.cancel();
    const step = ARROW_KEYS[event.key];
    const from = view.layout?.find(squareOf(event) ?? 0);
    if (!step || !from || event.altKey || event.metaKey) return;
    event.preventDefault();
    const pair = (from.column + step.column) >> 1;
    const to = view.layout?.cells.find(
      ({ row, column }) => row === from.row + step.row && column >> 1 === pair,
    );
    if (to) view.squares.get(to.number)?.focus();
  });
}

export function listen(view: View, gestures: Gestures): void {
  listenToPointer(view, gestures);
  listenToKeys(view, gestures);
}
