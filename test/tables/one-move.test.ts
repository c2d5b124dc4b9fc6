// The plain solver needs minutes for three pieces on 64 squares, so it is left to test/long. Here
// a sample of positions is set beside the values that the mailbox's moves lead to.

import { expect, test } from "vitest";
import { openFolder } from "../../scripts/lib/endings.js";
import { ROOT } from "../helpers.js";
import { picker } from "../mailbox/compare.js";
import { VALUES } from "../mailbox/compare-tables.js";
import { firstPly, plyAfter } from "../mailbox/history.js";
import { isBareDraw, judge } from "../mailbox/outcome.js";
import { pieceAt } from "../mailbox/position.js";
import { rulesOf } from "../mailbox/rules.js";
import { arrange } from "../mailbox/set-up.js";

const POSITIONS = 1000;

test.each([
  "turkish",
  "dameo",
  "spantsiretti",
  "german",
  "filipino",
  "nigerian",
  "tanzanian",
  "jamaican",
])("in the tables of %s, three pieces have the value of their best move", async (variant) => {
  const { probe } = await openFolder(`${ROOT}tables`, variant);
  const rules = rulesOf(variant);
  const pick = picker(1);

  function valueOf(ply) {
    const { position, armies } = ply;
    if (!armies[position.turn].pieces) return "loss";
    if (isBareDraw(rules, ply)) return "draw";
    const pieces = rules.board.cells.flatMap((cell) => {
      const piece = pieceAt(position, cell);
      return piece ? { ...piece, square: cell.number } : [];
    });
    return VALUES[probe({ turn: position.turn, pieces })];
  }
  function force(pieces) {
    const kings = pick(pieces + 1);
    return { kings, men: pieces - kings };
  }

  const seen = new Set();
  for (let n = 0; n < POSITIONS; n++) {
    const movers = 1 + pick(2);
    const turn = pick(2) ? "white" : "black";
    const setUp = { turn, mover: force(movers), waiter: force(3 - movers) };
    const ply = firstPly(rules, arrange(rules.board, setUp, pick));
    const replies = judge(rules, ply).choices.moves.map((move) =>
      valueOf(plyAfter(rules, ply, move)),
    );
    const best = replies.includes("loss") ? "win" : replies.includes("draw") ? "draw" : "loss";
    expect(valueOf(ply), ply.fen).toBe(best);
    seen.add(best);
  }
  expect([...seen].sort()).toEqual(["draw", "loss", "win"]);
});
