// A run's losses, as an SVG.

import type { ModelRecord } from "./records.js";

const [WIDTH, HEIGHT, MARGIN] = [720, 400, 60];
const COLORS = ["#888888", "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00"];

function label(x: number, y: number, anchor: string, text: string, color = "#000"): string {
  const escaped = text.replace(/[<&]/g, (char) => `&#${char.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" text-anchor="${anchor}" fill="${color}">${escaped}</text>`;
}

/** A line for the samples that were learned from, and one for each folder's unseen games. */
export function plotLosses(losses: ModelRecord["losses"], folders: string[]): string {
  const rows = losses.map(({ training, unseen }) => [training, ...unseen]);
  const [least, most] = [0.95 * Math.min(...rows.flat()), 1.05 * Math.max(...rows.flat())];
  const total = Math.max(...losses.map(({ seen }) => seen));
  const [right, bottom] = [WIDTH - MARGIN, HEIGHT - MARGIN];
  const xOf = (part: number): number =>
    MARGIN + ((right - MARGIN) * (losses[part]?.seen ?? 0)) / total;
  const yOf = (loss = most): number =>
    bottom - ((bottom - MARGIN) * Math.log(loss / least)) / Math.log(most / least);

  const lines = ["training", ...folders.map((folder) => `unseen in ${folder}`)].map((name, at) => {
    const color = COLORS[at % COLORS.length];
    const points = rows.map((row, part) => `${xOf(part).toFixed(1)},${yOf(row[at]).toFixed(1)}`);
    const legend = `${name}: ${String(rows[rows.length - 1]?.[at]?.toFixed(6))}`;
    return `<polyline points="${points.join(" ")}" fill="none" stroke="${String(color)}"/>${label(right, 16 + 14 * at, "end", legend, color)}`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="12">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    `<path d="M${MARGIN} ${MARGIN}V${bottom}H${right}" fill="none" stroke="#000"/>`,
    label(MARGIN, MARGIN - 14, "start", "Mean squared error in points, on a logarithmic scale"),
    ...[least, Math.sqrt(least * most), most].map((loss) =>
      label(MARGIN - 4, yOf(loss) + 4, "end", loss.toPrecision(2)),
    ),
    label(right, bottom + 16, "end", `${total.toLocaleString("en")} positions`),
    ...lines,
    "</svg>\n",
  ].join("\n");
}
