// `dama variants`

import { HOUSE_RULE_FLAGS, MOST_PIECES } from "../../house-rules.js";
import { Numbering, VARIANTS } from "../../notation/squares.js";
import { menOf, VARIANT_NAMES } from "../../variants.js";
import { command } from "../flags/command.js";
import { EXIT } from "../flags/flags.js";
import { table } from "../terminal/display.js";

const HELP = `Usage: dama variants [--json]

Lists the variants and the house rules.

  --json            print the VARIANTS object`;

export const variantsCommand = command(HELP, (flags) => {
  const variants = VARIANT_NAMES.map((name) => {
    const { title, columns, rows, firstMover } = VARIANTS[name];
    const { squareCount, range, row } = new Numbering(name);
    const squares = row.algebraic ? `${squareCount} from ${range}` : range;
    return [name, title, `${columns}x${rows}`, String(menOf(name)), firstMover, squares];
  });
  const rules = Object.entries(HOUSE_RULE_FLAGS).map(([name, values]) => [
    name,
    Object.keys(values).join(", "),
  ]);
  const tables = [
    table([["--variant", "Game", "Board", "Men", "First", "Squares"], ...variants], Infinity),
    "checkers and american mean english.",
    table([["--rules", "Values"], ...rules, ["equalPiecesDraw", `1 to ${MOST_PIECES}`]], Infinity),
  ];
  console.log(flags.json ? JSON.stringify(VARIANTS) : tables.join("\n\n"));
  return EXIT.ok;
});
