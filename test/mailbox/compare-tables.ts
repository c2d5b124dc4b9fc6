// Sets a folder's tables beside the plain solver, position by position.

import { Result } from "../../assembly/contract.js";
import { openFolder } from "../../scripts/lib/endings.js";
import { rulesetOf } from "../../src/house-rules.js";
import { solveEndings } from "./endings.js";
import { rulesOf } from "./rules.js";

export const VALUES = { [Result.Win]: "win", [Result.Loss]: "loss", [Result.Draw]: "draw" };

/** Counts the positions of up to `most` pieces, and lists the first few whose values differ. */
export async function compareTables(dir, variant, house, most) {
  const { probe } = await openFolder(dir, variant, rulesetOf(variant, house));
  const rules = rulesOf(variant, house);
  const last = rules.board.cells.length + 1;
  const differences = [];
  let positions = 0;
  for (const { pieces, value } of solveEndings(rules, most)) {
    // Every other position is asked with the board turned round, and so with Black to move.
    const turned = pieces.map((piece) => ({
      ...piece,
      square: last - piece.square,
      color: piece.color === "white" ? "black" : "white",
    }));
    const diagram = positions++ % 2 ? { turn: "black", pieces: turned } : { turn: "white", pieces };
    const found = VALUES[probe(diagram)];
    if (found !== value && differences.length < 5) differences.push({ ...diagram, value, found });
  }
  return { positions, differences };
}
