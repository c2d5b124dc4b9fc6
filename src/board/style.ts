// The element's style sheet. Squares and pieces are placed by --row and --column. On a small
// square, a piece makes way for the name by --nudge, and the name is backed where they still meet.
// The board has --columns, and a --ratio of width to height, which is 1 until it has a game.
// The empty .room gives the element its size: 30rem wide at most, and as narrow as a layout asks.

import { COLORS, LAST_OPACITY } from "./shapes.js";
import type { BoardColors } from "./types.js";

/** Each colour, as the CSS property that a site may set. */
export const THEME = Object.fromEntries(
  Object.entries(COLORS).map(([name, color]) => [name, `var(--dama-${name}, ${color})`]),
) as BoardColors;

export const STYLE = `
:host { display: block; position: relative; width: fit-content; max-width: 100%; contain: layout }
.room, .frame { --ratio: 1 }
.room { display: grid; grid-template-columns: minmax(0, 30rem); padding-top: calc(100% / var(--ratio)); visibility: hidden }
.frame {
  position: absolute;
  inset: 0;
  container-type: size;
  border-radius: inherit;
  --width: min(100cqw, 100cqh * var(--ratio));
  --height: calc(var(--width) / var(--ratio));
}
.timed { padding-bottom: 4.5rem }
.timed + .frame { inset: 2.25rem 0 }
:host([hidden]), [hidden] { display: none }
* { box-sizing: border-box }
.board, .layer { position: absolute; top: 0; left: 0; width: var(--width); height: var(--height) }
.board {
  overflow: hidden;
  isolation: isolate;
  border-radius: inherit;
  background: ${THEME.light};
  direction: ltr;
  forced-color-adjust: none;
  touch-action: manipulation;
  -webkit-user-select: none;
  user-select: none;
  -webkit-tap-highlight-color: transparent;
  --cell: calc(var(--width) / var(--columns));
  --margin: max(1px, var(--cell) * 0.08 - 2px);
  --nudge: clamp(0px, 12px - var(--cell) / 4.5, min(var(--cell) / 12, var(--dama-coordinates-size, 1em)));
}
.layer { pointer-events: none }
.square, .piece, .name { position: absolute }
.square, .piece { width: var(--cell); height: var(--cell) }
.square, .name { top: calc(var(--row) * var(--cell)); left: calc(var(--column) * var(--cell)) }
.square { margin: 0; padding: 0; border: 0; border-radius: 0; background: ${THEME.dark} }
[data-shade=light] { --dama-dark: ${THEME.light}; --dama-coordinates: ${THEME.black} }
.square[data-shade=plain] { box-shadow: inset -1px -1px ${THEME.light} }
button.occupied { touch-action: none }
button.movable, button.target { cursor: pointer }
.square:focus-visible { outline: 3px solid #fff; outline-offset: -3px; box-shadow: inset 0 0 0 5px #000 }
.square::before, .square::after { content: ""; position: absolute; inset: 0 }
.last::before { background: ${THEME.last}; opacity: ${LAST_OPACITY} }
.chosen::before { background: ${THEME.hint}; opacity: 0.5 }
.urgent::after, .target::after { inset: 4%; border-radius: 50%; background: ${THEME.hint} }
.target:not(.occupied)::after { inset: 34% }
.piece { top: 0; left: 0; translate: calc(var(--column) * 100%) calc(var(--row) * 100%); padding: var(--nudge) 0 0 var(--nudge) }
.piece svg { display: block }
.occupied::after { margin: var(--nudge) 0 0 var(--nudge) }
.jumped { opacity: 0.4 }
.taken { opacity: 0 }
.moving { z-index: 1 }
.held { z-index: 3 }
.held svg { scale: 1.15 }
.names { z-index: 2 }
.name {
  padding: var(--margin) 0.1em 0 var(--margin);
  border-bottom-right-radius: 0.4em;
  color: ${THEME.coordinates};
  font-size: var(--dama-coordinates-size, max(11px, var(--cell) * 0.18));
  line-height: 0.95;
  white-space: nowrap;
  letter-spacing: -0.03em;
}
@container (max-width: 36rem) { .backed { background: ${THEME.dark} } }
@container (max-width: 15rem) {
  .board { --nudge: 0px }
  .name { padding: 0; font-size: var(--dama-coordinates-size, 0) }
}
.message {
  position: absolute;
  top: 3cqmin;
  left: calc(var(--width) / 2);
  translate: -50%;
  width: max-content;
  max-width: 92cqmin;
  padding: 0.5em 0.9em;
  border-radius: 0.5em;
  background: #1d1a17;
  color: #fff;
  font-size: clamp(12px, 3.6cqmin, 17px);
  text-align: center;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.busy-above ~ .message { top: calc(var(--height) - 3cqmin); translate: -50% -100% }
.message button { margin-inline-start: 0.7em; font: inherit; pointer-events: auto }
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
`;
