// The mailbox generator as a command, with a fault planted in it: VARIANT FAULT FEN DEPTH.

import { choicesIn } from "../mailbox/moves.js";
import { createPosition, positionAfter } from "../mailbox/position.js";
import { rulesOf } from "../mailbox/rules.js";

const FAULTS = {
  none: {},
  "men-capture-forward-only": { rules: { menCaptureBackward: false } },
  "no-majority": { rules: { precedence: [] } },
  "victims-leave-at-once": { rules: { victimsLeaveAtOnce: true } },
  "no-crowning-in-mid-capture": { rules: { farRow: "passes" } },
  "kings-land-adjacent": { rules: { kingLanding: "adjacent" } },
  "never-crowns": { make: (move) => ({ ...move, crowns: false }) },
};

const [variant, fault, fen, depth] = process.argv.slice(2);
const { make = (move) => move, rules: planted } = FAULTS[fault];
const rules = { ...rulesOf(variant), ...planted };

function readFen() {
  const [turn, ...lists] = fen.split(":");
  const colorOf = (text) => (text.startsWith("W") ? "white" : "black");
  const pieces = new Map(
    lists.flatMap((list) =>
      list
        .slice(1)
        .split(",")
        .map((entry) => [entry.replace("K", ""), { color: colorOf(list), king: entry[0] === "K" }]),
    ),
  );
  return createPosition(rules.board, colorOf(turn), (cell) => pieces.get(cell.name) ?? null);
}

function countAfter(position, move, plies) {
  if (plies === 0) return 1;
  const next = positionAfter(position, make(move));
  const { moves } = choicesIn(rules, next);
  return moves.reduce((sum, each) => sum + countAfter(next, each, plies - 1), 0);
}

const position = readFen();
for (const move of choicesIn(rules, position).moves) {
  const squares = [move.from, move.to, ...move.victims].map((cell) => cell.name);
  const text = squares.join(move.victims.length ? "x" : "-");
  console.log(text, countAfter(position, move, Number(depth) - 1));
}
