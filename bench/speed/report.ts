// A run as tables.

import { table } from "../../src/cli/terminal/display.js";
import { PHASES } from "../../src/measure/workload.js";
import { VARIANT_ROWS } from "../../src/variants.js";
import { type Contest, ratioOf, withSaved } from "./contests.js";
import { type Kind, KINDS, OTHER, RAPID_DRAUGHTS, type Row, UNITS } from "./rates.js";
import { median, spread } from "./rounds.js";
import type { Run } from "./run.js";
import { BOARD_ROWS } from "../../src/boards.js";

const percent = (share: number): string => `±${(share * 100).toFixed(0)}%`;

/** Three figures, or all of those before the point. */
export const figure = (value: number): string =>
  value >= 100 ? value.toFixed(0) : value.toPrecision(3);

/** The row that a row's rate is set against. */
function yardstickOf({ name, variant, peer }: Row, rows: readonly Row[]): Row | undefined {
  if (peer ?? name.endsWith(OTHER)) return undefined;
  const named = (wanted: string): Row | undefined => rows.find((row) => row.name === wanted);
  const twin = named(`${name} ${OTHER}`);
  if (twin) return twin;
  if (name === "english") return named(RAPID_DRAUGHTS);
  if (name === "international" || name === "russian") return named("english");
  return named(BOARD_ROWS[VARIANT_ROWS[variant].board].nets?.usual ?? "international");
}

function rateTable(rows: readonly Row[], kind: Kind, saved?: Run): string[] {
  const lines = rows.flatMap((row) => {
    const rate = row[kind];
    if (!rate) return [];
    const yardstick = yardstickOf(row, rows);
    const other = yardstick?.[kind];
    const ratio = other && ratioOf({ name: "", ...rate }, { name: "", ...other }).ratio;
    const before = saved?.rates.find(({ name }) => name === row.name)?.signature ?? row.signature;
    const change = before === row.signature ? "" : ` (saved: ${String(before)})`;
    const cells = [
      row.name,
      ...[...PHASES, "all" as const].map((phase) => figure(rate[phase] / 1e6)),
      percent(rate.spread),
      ratio ? `${figure(ratio)} × ${yardstick.name}` : "",
      kind === "search" ? `${row.signature ?? ""}${change}` : "",
    ];
    return [cells];
  });
  const signature = kind === "search" ? "signature" : "";
  const heading = [`${kind}, ${UNITS[kind]}`, ...PHASES, "all", "spread", "ratio", signature];
  return lines.length ? [table([heading, ...lines])] : [];
}

function contestTable(contests: readonly Contest[]): string[] {
  const lines = contests.flatMap(({ variant, what, unit, sides }) => {
    const [first] = sides;
    // A rate that stands alone is in the tables above.
    if (!first || (sides.length === 1 && KINDS.some((kind) => kind === what))) return [];
    return sides.map((side) => {
      const against = side === first ? undefined : ratioOf(first, side);
      const spreadOf = (share: number): string => (first.rounds.length > 1 ? percent(share) : "");
      return [
        against ? "" : `${variant}: ${what}, ${unit}`,
        side.name,
        figure(median(side.rounds)),
        spreadOf(spread(side.rounds)),
        against ? `${figure(against.ratio)} ×` : "",
        against ? spreadOf(against.spread) : "",
      ];
    });
  });
  const heading = ["", "", "median", "spread", "first ÷ this", "spread"];
  return lines.length ? [table([heading, ...lines], 2)] : [];
}

export function report(run: Run, saved?: Run): string {
  const { machine, rates, contests, response, aborts } = run;
  const parts = [
    saved ? `${machine}\nThe saved run had rounds of its own, on ${saved.machine}` : machine,
    ...KINDS.flatMap((kind) => rateTable(rates, kind, saved)),
    ...contestTable(withSaved(contests, saved?.contests ?? [])),
  ];
  const times = response.map(({ what, unit, ...each }) => [
    what,
    ...[each.median, each.worst].map((value) => `${value.toFixed(2)} ${unit}`),
  ]);
  if (times.length) parts.push(table([["", "median", "worst"], ...times]));
  if (aborts) {
    const { searches, aborted, faults } = aborts;
    const total = `${searches} searches, ${aborted} of them cut short by an abort`;
    parts.push([`${total}: ${searches - faults.length} legal moves`, ...faults].join("\n"));
  }
  return parts.join("\n\n");
}
