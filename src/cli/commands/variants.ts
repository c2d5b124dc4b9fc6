// `dama variants`

import { HOUSE_RULE_VALUES } from "../../house-rules.js";
import { VARIANTS } from "../../notation/squares.js";
import { VARIANT_NAMES, VARIANT_ROWS } from "../../variants.js";
import { table } from "../terminal/display.js";
import { EXIT, readFlags, SWITCH } from "../flags/flags.js";

const HELP = `Usage: dama variants [--json]

Lists the variants and the house rules. --json prints the VARIANTS object.`;

export function variantsCommand(args: string[]): number {
  const flags = readFlags(args, { json: SWITCH }, HELP);
  if (!flags) return EXIT.ok;
  const variants = VARIANT_NAMES.map((name) => {
    const { title, size, men, firstMover, algebraic } = VARIANT_ROWS[name];
    const squares = algebraic ? "a1 to h8" : `1 to ${size ** 2 / 2}`;
    return [name, title, `${size}x${size}`, String(men), firstMover, squares];
  });
  const tables = [
    table([["--variant", "Game", "Board", "Men", "First", "Squares"], ...variants], Infinity),
    table([["--rules", "Values"], ...Object.entries(HOUSE_RULE_VALUES)], Infinity),
  ];
  console.log(flags.json ? JSON.stringify(VARIANTS) : tables.join("\n\n"));
  return EXIT.ok;
}
