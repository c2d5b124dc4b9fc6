// Turns clicks, taps, drags and keys into squares. One that is not played on is `undefined`.

import type { Square } from "../types.js";
import type { Layout, Place } from "./layout.js";
import type { View } from "./view.js";

export interface Gestures {
  /** A click, a tap or Enter. `isRepeat` is for the second half of a double click. */
  choose(square: Square | undefined, isRepeat: boolean): void;
  /** A drag begins. Returns whether the piece may be lifted. */
  lift(square: Square): boolean;
  /** `trail` has the squares that the drag passed over. */
  drop(square: Square | undefined, trail: ReadonlySet<Square>): void;
  /** Puts the piece back. Returns whether a move had been begun. */
  cancel(): boolean;
}

interface Press {
  square: Square | undefined;
  x: number;
  y: number;
  /** Where the pointer last was. */
  at: Place;
  trail: Set<Square>;
  hasLifted?: boolean;
}

/** A shorter drag is a click by an unsteady hand. */
const DRAG_PIXELS = 6;
const RIGHT_BUTTON = 2;
/** On the screen. */
const ARROW_KEYS: Record<string, [x: number, y: number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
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
  let lastClicked: Square | undefined;

  /** In squares from the top left corner. Unlike `clientX`, an offset allows for CSS transforms. */
  function locate(event: PointerEvent): Place {
    const { row = 0, column = 0 } = view.layout?.find(squareOf(event) ?? 0) ?? {};
    const cell = (root.offsetWidth * (root.currentCSSZoom || 1)) / (view.layout?.columns ?? 1);
    return { row: row + event.offsetY / cell, column: column + event.offsetX / cell };
  }

  const squareAt = ({ row, column }: Place): Square | undefined =>
    view.layout?.at({ row: Math.floor(row), column: Math.floor(column) })?.number;

  function release(): void {
    view.release();
    press = undefined;
  }

  root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    release();
    dragged = false;
    if (event.button) return;
    const { clientX: x, clientY: y } = event;
    press = { square: squareOf(event), x, y, at: locate(event), trail: new Set() };
  });

  root.addEventListener("pointermove", (event) => {
    if (!press?.square || !event.isPrimary || !event.buttons) return;
    const { square, trail } = press;
    const at = locate(event);
    if (!press.hasLifted) {
      const distance = Math.hypot(event.clientX - press.x, event.clientY - press.y);
      if (distance < DRAG_PIXELS || !view.pieceNode(square)) return;
      dragged = true;
      press.hasLifted = true;
      if (!gestures.lift(square)) return;
      root.setPointerCapture(event.pointerId);
    } else if (!view.isHolding) return;
    for (const place of placesBetween(press.at, at)) trail.add(squareAt(place) ?? square);
    press.at = at;
    view.hold(square, at);
  });

  root.addEventListener("pointerup", (event) => {
    if (!event.isPrimary || !press) return;
    const { square, trail } = press;
    // The piece has been let go if the drag was cancelled, or the position changed.
    const { isHolding } = view;
    const at = locate(event);
    release();
    dragged ||= squareOf(event) !== square;
    if (!isHolding) return;
    const { rows = 0, columns = 0 } = view.layout ?? {};
    const isOnBoard = at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns;
    if (isOnBoard) gestures.drop(squareAt(at), trail);
    else gestures.cancel();
  });
  root.addEventListener("pointercancel", release);

  root.addEventListener("click", (event) => {
    const square = squareOf(event);
    const isRepeat = event.detail > 1 && square === lastClicked;
    lastClicked = square;
    const endsDrag = dragged && event.detail > 0;
    if (!endsDrag) gestures.choose(square, isRepeat);
  });
}

/** These are mouse events, since a second button has no `pointerdown` of its own. */
function listenToRightButton({ root }: View, gestures: Gestures): void {
  let hasCancelled = false;

  root.addEventListener("mousedown", (event) => {
    // A click leaves the keyboard's focus, and so the arrow keys, with the page.
    event.preventDefault();
    hasCancelled = event.button === RIGHT_BUTTON && gestures.cancel();
  });
  root.addEventListener("contextmenu", (event) => {
    if (hasCancelled) event.preventDefault();
    hasCancelled = false;
  });
}

/** The step on the board that goes that way on the screen, however the page has turned the board. */
function stepTowards([x, y]: [number, number], view: View, layout: Layout): Place {
  const first = layout.at({ row: 0, column: 0 }) ? 0 : 1;
  const reach = (row: number, column: number): number => {
    const square = layout.at({ row, column: first + column })?.number ?? 0;
    const box = view.squares.get(square)?.getBoundingClientRect();
    return box ? box.x * x + box.y * y : 0;
  };
  const [down, across] = [reach(2, 0) - reach(0, 0), reach(0, 2) - reach(0, 0)];
  return Math.abs(down) > Math.abs(across)
    ? { row: Math.sign(down), column: 0 }
    : { row: 0, column: layout.stride * Math.sign(across) };
}

/** The board is one stop for Tab. On dark squares, up and down zigzag within a pair of columns. */
function listenToKeys(view: View): void {
  view.root.addEventListener("focusin", ({ target }) => {
    for (const node of view.squares.values()) node.tabIndex = node === target ? 0 : -1;
  });

  view.root.addEventListener("keydown", (event) => {
    const { layout } = view;
    const way = ARROW_KEYS[event.key];
    const from = layout?.find(squareOf(event) ?? 0);
    if (!way || !layout || !from || event.altKey || event.metaKey) return;
    event.preventDefault();
    const step = stepTowards(way, view, layout);
    const laneOf = (column: number): number => Math.floor(column / layout.stride);
    const lane = laneOf(from.column + step.column);
    const to = layout.cells.find(
      ({ row, column }) => row === from.row + step.row && laneOf(column) === lane,
    );
    if (to) view.squares.get(to.number)?.focus();
  });
}

export function listen(view: View, gestures: Gestures): void {
  listenToPointer(view, gestures);
  listenToRightButton(view, gestures);
  listenToKeys(view);
}
