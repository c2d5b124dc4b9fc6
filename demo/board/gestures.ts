// Turns clicks, taps, drags and keys on a board into squares.

import type { Square } from "dama-engine";
import type { Board, Cell } from "./board.js";

export interface Gestures {
  /** A click, a tap or Enter. */
  choose(square: Square): void;
  /** A drag begins. Returns whether the piece may be lifted. */
  lift(square: Square): boolean;
  drop(square: Square): void;
  cancel(): void;
}

/** A shorter drag is a click by an unsteady hand. */
const DRAG_PIXELS = 6;
const ARROWS: Record<string, Cell> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -2 },
  ArrowRight: { row: 0, column: 2 },
};

function squareOf(target: EventTarget | null): Square | undefined {
  const square = target instanceof HTMLElement ? target.dataset.square : undefined;
  return square ? Number(square) : undefined;
}

function listenToPointer(board: Board, gestures: Gestures): void {
  const { root } = board;
  let press: { square: Square; x: number; y: number; held?: HTMLElement | undefined } | undefined;
  let dragged = false;

  const release = (): void => {
    press?.held?.classList.remove("held", "moving");
    press?.held?.style.removeProperty("translate");
    press = undefined;
  };

  root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    release();
    dragged = false;
    const square = squareOf(event.target);
    if (square && event.button === 0) press = { square, x: event.clientX, y: event.clientY };
  });

  root.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary || !event.buttons) return;
    if (!press.held) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < DRAG_PIXELS) return;
      press.held = gestures.lift(press.square) ? board.viewAt(press.square) : undefined;
      if (!press.held) {
        release();
        return;
      }
      dragged = true;
      press.held.classList.add("held", "moving");
      root.setPointerCapture(event.pointerId);
    }
    const { left, top, width } = root.getBoundingClientRect();
    const half = width / board.size / 2;
    press.held.style.translate = `${event.clientX - left - half}px ${event.clientY - top - half}px`;
  });

  root.addEventListener("pointerup", (event) => {
    if (!event.isPrimary) return;
    const from = press?.held && press.square;
    release();
    const square = squareOf(document.elementFromPoint(event.clientX, event.clientY));
    if (from && square && square !== from) gestures.drop(square);
  });
  root.addEventListener("pointercancel", release);

  root.addEventListener("click", (event) => {
    const square = squareOf(event.target);
    const endsDrag = dragged && event.detail > 0;
    if (square && !endsDrag) gestures.choose(square);
  });
}

/** The board is one stop for Tab. Up and down zigzag within a pair of columns. */
function listenToKeys(board: Board, gestures: Gestures): void {
  board.root.addEventListener("focusin", (event) => {
    for (const { button } of board.squares.values()) {
      button.tabIndex = button === event.target ? 0 : -1;
    }
  });

  board.root.addEventListener("keydown", (event) => {
    if (event.key === "Escape") gestures.cancel();
    const step = ARROWS[event.key];
    const from = board.squares.get(squareOf(event.target) ?? 0);
    if (!step || !from || event.altKey || event.metaKey) return;
    event.preventDefault();
    const pair = (from.column + step.column) >> 1;
    for (const { row, column, button } of board.squares.values()) {
      if (row === from.row + step.row && column >> 1 === pair) button.focus();
    }
  });
}

export function listen(board: Board, gestures: Gestures): void {
  listenToPointer(board, gestures);
  listenToKeys(board, gestures);
}
