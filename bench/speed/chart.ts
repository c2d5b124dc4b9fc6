// Dama beside its peers, as an SVG: a row of panels for each variant, perft and then search.

import { VARIANTS } from "../../src/notation/squares.js";
import { DamaError } from "../../src/errors.js";
import type { Variant } from "../../src/types.js";
import type { Contest } from "./contests.js";
import { KINDS, OTHER } from "./rates.js";
import { figure } from "./report.js";
import { median } from "./rounds.js";
import type { Run } from "./run.js";

// An image cannot know its page's colour, so these have contrast on white and on black.
const TEXT = "#757d87";
const OWN_BAR = "#2f81f7";
const PEER_BAR = "#8c959f";

const PANEL_WIDTH = 410;
const NAME_WIDTH = 116;
const LONGEST_BAR = 230;
const LINE = 24;
const BAR_HEIGHT = 16;
const GAP = 8;

const escaped = (text: string): string =>
  text.replace(/\p{Cc}/gu, " ").replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

/** `line` counts from 0, and the text is centred on it. */
function label(x: number, line: number, text: string, style = ""): string {
  return `<text x="${x}" y="${line * LINE + 17}"${style && ` ${style}`}>${escaped(text)}</text>`;
}

function panel({ variant, what, unit, sides }: Contest, left: number, top: number): string[] {
  const bars = sides
    .map(({ name, rounds }, at) => ({ name, value: median(rounds), own: at === 0 }))
    .sort((a, b) => b.value - a.value);
  const most = Math.max(...bars.map(({ value }) => value));
  const title = `${VARIANTS[variant as Variant].title}: ${what}, ${unit}`;
  const x = left + NAME_WIDTH;
  return [
    label(left, top, title, 'font-weight="600"'),
    ...bars.flatMap(({ name, value, own }, at) => {
      const line = top + 1 + at;
      const width = Math.max(1, Math.round((value / most) * LONGEST_BAR));
      const y = line * LINE + (LINE - BAR_HEIGHT) / 2;
      const fill = own ? OWN_BAR : PEER_BAR;
      const style = own ? `fill="${OWN_BAR}" font-weight="600"` : "";
      return [
        label(x - GAP, line, name, `text-anchor="end" ${style}`.trim()),
        `<rect x="${x}" y="${y}" width="${width}" height="${BAR_HEIGHT}" rx="2" fill="${fill}"/>`,
        label(x + width + GAP, line, figure(value), style),
      ];
    }),
  ];
}

export function drawChart({ machine, contests }: Run): string {
  const drawn = contests
    .filter(({ what }) => KINDS.some((kind) => kind === what))
    .map((each) => ({ ...each, sides: each.sides.filter(({ name }) => !name.endsWith(OTHER)) }))
    .filter(({ sides }) => sides.length > 1);
  if (!drawn.length) {
    throw new DamaError("INVALID_OPTION", "a chart needs a peer's perft or search; see --peer");
  }

  const shapes: string[] = [];
  let top = 0;
  for (const variant of new Set(drawn.map((contest) => contest.variant))) {
    const row = drawn.filter((contest) => contest.variant === variant);
    shapes.push(...row.flatMap((contest, at) => panel(contest, at * PANEL_WIDTH, top)));
    top += Math.max(...row.map(({ sides }) => sides.length)) + 1.5;
  }
  const note = `One thread, the same positions, the median round. Longer is faster. ${machine}.`;
  const [width, height] = [KINDS.length * PANEL_WIDTH, (top + 1) * LINE];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" font-size="14" fill="${TEXT}">
<title>Dama's speed beside its peers</title>
${[...shapes, label(0, top, note, 'font-size="12"')].join("\n")}
</svg>
`;
}
