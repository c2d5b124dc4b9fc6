// The elements' style sheets. They take the page's font and colour, so they suit a dark page too.

const ACCENT = "var(--dama-accent, #1c6b58)";
const EDGE = "#8886";
const VERDICTS = { inaccuracy: "#1f62b0", mistake: "#935600", blunder: "#b3261e" };

const byVerdict = (property: string): string =>
  Object.entries(VERDICTS)
    .map(([verdict, color]) => `.${verdict} { ${property}: ${color} }`)
    .join("\n");

const SHARED = `
:host([hidden]), [hidden] { display: none !important }
* { box-sizing: border-box; margin: 0 }
button {
  padding: 0.2em 0.5em;
  border: 0;
  border-radius: 0.35em;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
  touch-action: manipulation;
}
@media (hover: hover) { button:hover { background: #8883 } }
button[aria-disabled="true"] { background: none; opacity: 0.4; cursor: default }
.retry { border: 1px solid ${EDGE} }
:focus-visible { outline: 2px solid; outline-offset: -2px }
`;

export const MOVES_STYLE = `${SHARED}
:host { display: flex; min-height: 0 }
.list {
  position: relative;
  display: grid;
  flex: 1;
  grid-template-columns: 2.8em minmax(0, 1fr) minmax(0, 1fr);
  align-content: start;
  align-items: baseline;
  min-width: 0;
  overflow-y: auto;
  overflow-wrap: anywhere;
  direction: ltr;
}
.move { text-align: left; unicode-bidi: isolate }
.move[aria-current] { background: ${ACCENT}; color: var(--dama-on-accent, #fff) }
@media (forced-colors: active) { .move[aria-current] { text-decoration: underline } }
.number { grid-column: 1 }
.first { grid-column: 2 }
.second { grid-column: 3 }
.list > :is(.comment, .variation, .value, slot) { grid-column: 1 / -1; margin: 0.15em 0 0.15em 0.5em }
slot { display: block; padding: 0.6em; text-align: center; unicode-bidi: plaintext }
.comment { padding: 0 0.3em; font-style: italic }
.value { font-size: 0.8em; white-space: nowrap }
.list > :is(.comment, .variation) { font-size: 0.93em }
.variation { padding-left: 0.3em; border-left: 2px solid ${EDGE} }
.variation .variation { margin-left: 0.3em }
.variation .move { padding-inline: 0.3em }
.verdict { margin-left: 0.2em; padding: 0 0.25em; border-radius: 0.25em; color: #fff; white-space: nowrap }
${byVerdict("background")}
`;

export const ANALYSIS_STYLE = `${SHARED}
:host { display: block; font-size: 0.9em }
.buttons, .summary { display: flex; align-items: center; gap: 0.4em }
.buttons > button { border: 1px solid ${EDGE} }
.accuracy { white-space: pre-line }
:is(.accuracy, .fault):not(:empty), .graph, .forecast, .summary { margin-top: 0.35em }
.forecast { min-height: 1.4em }
.summary { justify-content: space-between; font-size: 0.9em }
.score { font-weight: bold }
.best-line { height: 3.4em; margin: 0 -0.3em; overflow-y: auto }
.best-line button { min-height: 1.7em; padding: 0 0.3em }
.graph { display: block; width: 100%; height: 3em; border-radius: 0.4em; outline: 1px solid ${EDGE}; background: ${EDGE}; cursor: pointer }
path { fill: none; stroke-width: 7; stroke-linecap: round; vector-effect: non-scaling-stroke }
.white { fill: var(--dama-white, #fbf4e4) }
.black { fill: var(--dama-black, #2e2825) }
.level { stroke: #8888; stroke-width: 1 }
.cursor { stroke: #2aa584; stroke-width: 2 }
${byVerdict("stroke")}
`;

export const VIEWER_STYLE = `${SHARED}
:host { display: block; width: 54rem; max-width: 100%; container-type: inline-size }
.frame { display: grid; grid-template-columns: minmax(0, 1fr); column-gap: 0.8em; outline: 0; overflow-wrap: anywhere }
.heading, .fault { grid-column: 1 / -1 }
:is(.heading, .fault):not(:empty) { margin-bottom: 0.5em }
.player { font-weight: bold }
.player::before {
  content: "";
  display: inline-block;
  width: 0.7em;
  height: 0.7em;
  margin-inline-end: 0.35em;
  border: 1px solid #888;
  border-radius: 50%;
  background: var(--dama-white, #fbf4e4);
  forced-color-adjust: none;
}
.player.black::before { background: var(--dama-black, #2e2825) }
.result { margin: 0 0.3em }
.about, .problems { font-size: 0.9em }
.problem { display: block; padding: 0.2em 0.5em; border-inline-start: 3px solid #b3261e }
.square:empty { aspect-ratio: 1 }
dama-board { width: 100% }
.empty :is(.square, .side) { visibility: hidden }
.empty .fault:not(:empty) ~ * { display: none }
.side { display: flex; flex-direction: column; gap: 0.3em }
dama-moves { flex: 1 1 12em; max-height: 12em }
.controls { display: flex; border-bottom: 1px solid ${EDGE} }
.button { flex: 1; height: 2.6em }
.button svg { width: 1.2em; vertical-align: middle; fill: none; stroke: currentColor; stroke-width: 1.7; stroke-linecap: round; stroke-linejoin: round }
dama-analysis { padding-top: 0.4em; border-top: 1px solid ${EDGE} }
@container (min-width: 36rem) {
  .frame { grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) }
  .side { contain: size }
  dama-moves { flex-basis: 0; max-height: none }
}
`;
