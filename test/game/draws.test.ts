import { describe, expect, test } from "vitest";
import { open, sharedEngine } from "../helpers.js";

const shared = sharedEngine();
const LONG_DIAGONAL = [4, 8, 11, 15, 18, 22, 25, 29];

const isKingMove = (game, move) => game.pieces().some((p) => p.square === move.from && p.king);
const kingsOnly = (game, move) => isKingMove(game, move);
/** A man moves every `period` plies, which holds off the count of king moves. */
const manEvery = (period) => (game, move) =>
  !move.crowns && isKingMove(game, move) === ((game.history().length + 1) % period !== 0);
const blackStays = (onDiagonal) => (game, move) =>
  kingsOnly(game, move) &&
  (game.turn === "white" || LONG_DIAGONAL.includes(move.to) === onDiagonal);
const blackOnA1H8 = (game, move) =>
  kingsOnly(game, move) &&
  (game.turn === "white" || /(a1|b2|c3|d4|e5|f6|g7|h8)$/.test(move.notation));

/** Plays plain moves that `allowed` accepts, never repeating a position or offering a capture. */
function shuffle(game, plies, allowed, seen = new Set([game.fen()])) {
  if (!plies) return true;
  for (const move of game.moves()) {
    if (!allowed(game, move)) continue;
    game.play(move);
    const fen = game.fen();
    const moves = game.moves();
    if (!seen.has(fen) && moves.length && !moves.some((reply) => reply.captured.length)) {
      if (shuffle(game, plies - 1, allowed, seen.add(fen))) return true;
    }
    game.undo();
  }
  return false;
}

async function shuffled(variant, fen, plies, allowed, rules?) {
  const game = await open(variant, fen, rules);
  expect(shuffle(game, plies, allowed)).toBe(true);
  return game;
}

async function scores(position, rootMoves) {
  await shared.engine.clear();
  const { lines } = await shared.engine.search(position, { depth: 1, multiPv: 99, rootMoves });
  return lines.map((line) => line.score);
}

describe("a count of moves", () => {
  test.each([
    ["english", "kings alone", 40, "B:WK29,K30,K31:BK3,K4", kingsOnly],
    ["italian", "kings alone", 40, "W:WK29,K30,K31:BK3,K4", kingsOnly],
    ["spanish", "kings alone", 40, "W:WK1,K2,K3:BK28,K32", kingsOnly],
    ["czech", "kings alone", 15, "W:WK30,K31,K32:BK1,K2", kingsOnly],
    ["thai", "kings alone", 40, "B:WK1,K2:BK30,K31,K32", kingsOnly],
    ["pool", "kings alone", 40, "B:WK30,K31,K32:BK2,K3", kingsOnly],
    ["international", "kings alone", 25, "W:WK47,K48,K49,K50:BK1", kingsOnly],
    ["killer", "kings alone, with no count for an ending", 25, "W:WK47,K48:BK1", kingsOnly],
    ["russian", "kings alone", 15, "W:WK30,K31,K32:BK2,K3", kingsOnly],
    ["poddavki", "kings alone, with no count for an ending", 15, "W:WK30,K31:BK2", kingsOnly],
    ["international", "three pieces against a king", 16, "W:WK47,K48,50:BK1", manEvery(19)],
    ["international", "two pieces against a king", 5, "W:WK47,50:BK1", manEvery(7)],
    ["russian", "two pieces against a king", 5, "W:WK30,32:BK2", manEvery(7)],
    ["brazilian", "two pieces against a king", 5, "W:WK30,K32:BK2", kingsOnly],
    ["russian", "three kings and more against a king", 15, "W:WK30,K31,K21,32:BK2", manEvery(19)],
    [
      "russian",
      "three pieces against a king on the long diagonal",
      5,
      "W:WK30,K31,32:BK4",
      blackStays(true),
    ],
    ["russian", "kings on both sides among five pieces", 30, "W:WK30,K31,32:BK2,5", manEvery(25)],
    [
      "russian",
      "kings on both sides among seven pieces",
      60,
      "W:WK30,K31,32,28:BK2,5,1",
      manEvery(25),
    ],
    ["pool", "three kings against one", 13, "B:WK30:BK1,K2,K3", kingsOnly],
    ["portuguese", "no capture or crowning", 20, "W:WK2,K3,1:BK31,32", manEvery(15)],
    [
      "portuguese",
      "three kings that have held the long diagonal",
      12,
      "W:WK1,K2,K3:BK29",
      kingsOnly,
    ],
    ["frisian", "two kings against one", 7, "W:WK47,K48:BK1", kingsOnly],
    ["frysk", "king against king", 2, "W:WK47:BK1", kingsOnly],
    ["turkish", "no capture, though men move", 50, "W:WKa1,Kb1,c2,d2:BKh8,g7", manEvery(9)],
    ["dameo", "kings alone", 25, "W:WKa1,Kb1,Kc1:BKh8,Kg8", kingsOnly],
    ["dameo", "king against king", 2, "W:WKb1:BKh8", kingsOnly],
    ["spantsiretti", "kings alone", 15, "W:WKc1,Ke1,Kg1:BKb8,Kd8", kingsOnly],
    ["spantsiretti", "two pieces against a king", 5, "W:WKc1,i1:BKd8", manEvery(7)],
    ["german", "three kings against one", 13, "B:WK30:BK1,K2,K3", kingsOnly],
    ["nigerian", "three pieces against a king", 16, "W:WK49,K48,46:BK5", manEvery(19)],
  ])(
    "in %s, for %s, draws after %i, in a game and in a search",
    async (variant, _rule, moves, fen, allowed) => {
      const game = await shuffled(variant, fen, 2 * moves, allowed);
      expect(game.outcome()).toEqual({ winner: null, reason: "move-count", final: false });
      expect((await shared.engine.search(game, { depth: 3 })).move).not.toBeNull();

      game.undo();
      expect(game.outcome()).toBeNull();
      const last = game
        .moves()
        .filter((move) => allowed(game, move))
        .map((move) => move.notation);
      expect(await scores(game, last)).toEqual(last.map(() => 0));
      expect(await scores({ variant, fen: game.fen() }, last)).not.toEqual(last.map(() => 0));
    },
  );

  test.each([
    ["russian", "off the long diagonal", 10, "W:WK30,K31,32:BK2", blackStays(false)],
    ["english", "while men move", 80, "B:WK29,K30,32:BK3,1", manEvery(31)],
    ["dameo", "while men move", 60, "W:WKa1,Kb1,c1:BKh8,g8", manEvery(21)],
    ["dameo", "for two kings against one", 40, "W:WKa1,Kb1:BKh8", kingsOnly],
    ["spantsiretti", "on its longest diagonal", 12, "W:WKe1,Kg1,i1:BKh8", blackOnA1H8],
    ["antidraughts", "at all", 100, "W:WK47,K48:BK1", kingsOnly],
    ["frisian", "for three kings against two", 100, "W:WK47,K48,K49:BK1,K2", kingsOnly],
  ])("in %s does not run %s", async (variant, _when, plies, fen, allowed) => {
    expect((await shuffled(variant, fen, plies, allowed)).outcome()).toBeNull();
  });

  test.each([
    ["6-1", { winner: "black", reason: "blocked", final: true }],
    ["6-2", { winner: null, reason: "equal-pieces", final: false }],
  ])("is beaten only by a win on its last move: %s", async (last, outcome) => {
    const moves = [..."25-21 8-11 21-17 11-7 17-13 7-10 13-9 10-6 9-5".split(" "), last];
    const game = await open(
      "english",
      "W:W25:BK8",
      { equalPiecesDraw: 1, menCaptureKings: false, capture: "optional" },
      moves,
    );
    expect(game.outcome()).toEqual(outcome);
  });

  test("in turkish runs on through a crowning, and starts again at a capture", async () => {
    const crowned = await open("turkish", "W:Wa7,Kb1:BKh5,Kg4", undefined, ["a7-a8"]);
    const captured = await open("turkish", "W:Wa5,Kb1:Ba6,Kh5,Kg4", undefined, ["a5xa7"]);
    for (const game of [crowned, captured]) expect(shuffle(game, 99, kingsOnly)).toBe(true);
    expect([crowned.outcome()?.reason, captured.outcome()]).toEqual(["move-count", null]);
    expect(shuffle(captured, 1, kingsOnly)).toBe(true);
    expect(captured.outcome().reason).toBe("move-count");
  });

  test("of few and equal pieces draws after 5, in a game and in a search", async () => {
    const fen = "B:W31,K32:B1,2";
    const any = (_game, move) => !move.crowns;
    const game = await shuffled("english", fen, 10, any, { equalPiecesDraw: 2 });
    expect(game.outcome()).toEqual({ winner: null, reason: "equal-pieces", final: false });
    expect(
      (await open("english", fen, { equalPiecesDraw: 1 }, game.toJSON().moves)).outcome(),
    ).toBeNull();
    game.undo();
    expect(game.outcome()).toBeNull();
    expect(new Set(await scores(game))).toEqual(new Set([0]));
    expect(new Set(await scores({ ...game.toJSON(), rules: {} }))).not.toEqual(new Set([0]));
  });
});

describe("one piece each in turkish", () => {
  test.each([
    ["man against man", "W:Wa2:Bh7"],
    ["king against man", "W:WKa1:Bh7"],
    ["with a capture due", "W:WKa1:Ba5"],
  ])("is a claim at once: %s", async (_, fen) => {
    const game = await open("turkish", fen);
    expect(game.outcome()).toEqual({ winner: null, reason: "equal-pieces", final: false });
    expect(game.moves()).toContainEqual((await shared.engine.search(game, { depth: 3 })).move);
  });

  test("saves a side that would be taken next, in a game and in a search", async () => {
    const game = await open("turkish", "W:Wd4:Bd5,Kd8");
    expect(game.outcome()).toBeNull();
    expect(await scores(game)).toEqual([0]);
    game.play("d4xd6");
    expect(game.outcome().reason).toBe("equal-pieces");
    game.play("d8xd1");
    expect(game.outcome()).toEqual({ winner: "black", reason: "no-pieces", final: true });
  });

  test("is no draw in dameo", async () => {
    expect((await open("dameo", "W:WKa1:Bh7")).outcome()).toBeNull();
  });
});

describe("a third occurrence", () => {
  const fen = "W:WK29,K30,K31:BK4";
  const cycle = ["29-25", "4-8", "25-29", "8-4"];
  const almost = [...cycle, ...cycle].slice(0, -1);

  test("is a claim, which the losing side's search takes", async () => {
    const game = await open("english", fen, undefined, almost);
    expect(game.outcome()).toBeNull();
    expect(await shared.engine.search(game, { depth: 6 })).toMatchObject({
      score: 0,
      move: { notation: "8-4" },
    });
    game.play("8-4");
    expect(game.outcome()).toEqual({ winner: null, reason: "repetition", final: false });
    game.play("30-26");
    expect(game.outcome()).toBeNull();
  });

  test("comes of Turkish men's sideways steps, and the losing side's search takes it", async () => {
    const steps = ["a2-b2", "h7-g7", "b2-a2", "g7-h7"];
    const moves = [...steps, ...steps].slice(0, -1);
    const game = await open("turkish", "W:Wa2,c2,d2,e2,f2,g2:Bh7,a7", undefined, moves);
    expect(game.outcome()).toBeNull();
    expect(await shared.engine.search(game, { depth: 6 })).toMatchObject({
      score: 0,
      move: { notation: "g7-h7" },
    });
    game.play("g7-h7");
    expect(game.outcome()).toEqual({ winner: null, reason: "repetition", final: false });
  });

  test("under gridlock goes to the side with more space, and the search avoids it", async () => {
    const game = await open("english", fen, { gridlock: "space" }, almost);
    expect(game.outcome()).toBeNull();
    expect((await shared.engine.search(game, { depth: 6 })).move.notation).not.toBe("8-4");
    expect((await shared.engine.search(game, { depth: 6, rootMoves: ["8-4"] })).winIn).toBe(-1);
    game.play("8-4");
    expect(game.outcome()).toEqual({ winner: "white", reason: "gridlock", final: false });
  });

  test("under gridlock with equal space is drawn", async () => {
    const game = await open("english", "W:WK29:BK4", { gridlock: "space" }, [...cycle, ...cycle]);
    expect(game.outcome()).toEqual({ winner: null, reason: "gridlock", final: false });
  });
});
