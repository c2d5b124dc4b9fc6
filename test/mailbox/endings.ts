// A plain solver of endings on the mailbox generator: every position is a node of one graph.
// It takes no move for progress, so men that step to and fro are no harder than kings.

import { rowsToCrown } from "./board.js";
import { blocked, isBareDraw, suddenEnd } from "./outcome.js";
import { choicesIn } from "./moves.js";
import { armiesOf, createPosition } from "./position.js";
import type { Rules } from "./rules.js";

/** White is to move. `streak` is a king's plain moves in a row, where the rules limit them. */
export type Pieces = { square: number; color: "white" | "black"; king: boolean; streak: number }[];

const KING_LIMIT = 3;

function keyOf(pieces: Pieces): number {
  const codes = pieces.map(
    ({ square, color, king, streak }) =>
      (square - 1) * 16 + streak * 4 + (king ? 2 : 0) + (color === "white" ? 1 : 0),
  );
  return codes.sort((a, b) => a - b).reduce((key, code) => key * 1024 + code, 1);
}

const isLimited = (rules: Rules, pieces: Pieces, color) =>
  rules.kingLimit && pieces.some((piece) => piece.color === color && !piece.king);

function* placings(rules: Rules, most: number, pieces: Pieces = []): Generator<Pieces> {
  if (new Set(pieces.map(({ color }) => color)).size === 2) {
    const isPossible = (color) => {
      const streaks = pieces.filter((piece) => piece.color === color && piece.streak).length;
      return streaks <= (isLimited(rules, pieces, color) ? 1 : 0);
    };
    if (isPossible("white") && isPossible("black")) yield pieces;
  }
  if (pieces.length === most) return;
  for (const cell of rules.board.cells.slice(pieces.at(-1)?.square ?? 0)) {
    for (const color of ["white", "black"] as const) {
      const piece = { square: cell.number, color, king: false, streak: 0 };
      if (rowsToCrown(rules.board, color, cell)) yield* placings(rules, most, [...pieces, piece]);
      for (
        let streak = 0;
        !rules.firstKingWins && streak <= (rules.kingLimit ? KING_LIMIT : 0);
        streak++
      ) {
        yield* placings(rules, most, [...pieces, { ...piece, king: true, streak }]);
      }
    }
  }
}

/** The position after a move, with the board turned round so that White is to move again. */
function after(rules: Rules, pieces: Pieces, move): Pieces {
  const left = pieces.filter(
    ({ square }) => !move.victims.some((victim) => victim.number === square),
  );
  return left.map(({ square, color, king, streak }) => {
    const moves = square === move.from.number;
    if (color === "white") streak = moves && king && !move.victims.length ? streak + 1 : 0;
    return {
      square: rules.board.cells.length + 1 - (moves ? move.to.number : square),
      color: color === "white" ? "black" : "white",
      king: king || (moves && move.crowns),
      streak: isLimited(rules, left, color) ? streak : 0,
    };
  });
}

function plyOf(rules: Rules, pieces: Pieces, move?) {
  const position = createPosition(
    rules.board,
    "white",
    (cell) => pieces.find(({ square }) => square === cell.number) ?? null,
  );
  return {
    position,
    fen: "",
    armies: armiesOf(rules.board, position),
    last: move ? { move, before: null } : null,
  };
}

const valueOf = ({ winner }) => (winner === "white" ? "win" : winner ? "loss" : "draw");

/** Every position of up to `most` pieces, with its value for White. */
export function solveEndings(rules: Rules, most: number) {
  const nodes = new Map();
  for (const pieces of placings(rules, most))
    nodes.set(keyOf(pieces), { pieces, value: "draw", open: 0, parents: [] });

  const decided = [];
  const decide = (node, value) => {
    if (node.value === "draw" && value !== "draw") decided.push(Object.assign(node, { value }));
  };
  for (const node of nodes.values()) {
    const ply = plyOf(rules, node.pieces);
    if (isBareDraw(rules, ply)) continue;
    const resting = node.pieces.find(
      ({ color, streak }) => color === "white" && streak === KING_LIMIT,
    );
    const { moves } = choicesIn(
      rules,
      ply.position,
      resting ? rules.board.cells[resting.square - 1] : null,
    );
    if (!moves.length) decide(node, valueOf(blocked(rules, ply)));
    node.open = moves.length;
    for (const move of moves) {
      const next = after(rules, node.pieces, move);
      const end =
        (move.victims.length || move.crowns) && suddenEnd(rules, plyOf(rules, next, move));
      if (end) decided.push({ value: valueOf(end), parents: [node] });
      else nodes.get(keyOf(next)).parents.push(node);
    }
  }
  for (const { value, parents } of decided) {
    for (const parent of parents) {
      if (value === "loss") decide(parent, "win");
      else if (!--parent.open) decide(parent, "loss");
    }
  }
  return nodes.values();
}
