// Whether a move earns `!`: no other would do, and it was hard to find.

import type { Engine } from "../engine/types.js";
import { createGame, type Game, snapshot } from "../game/game.js";
import { fenOf } from "../game/record.js";
import type { LineSearch } from "../review/findings.js";
import { verdictOf } from "../review/judge.js";
import { movesBut } from "../review/lines.js";
import type { ReviewedMove } from "../review/types.js";
import type { Move } from "../types.js";

/** A move is easy to find if it looks this much better than any other, in hundredths of a man. */
const PLAIN_LEAD = 50;
/** Most moves have a good rival that a short search finds. Only the rest get a long one. */
const EFFORTS = [
  { share: 0.125, plies: 0 },
  { share: 2, plies: 2 },
];

function after(game: Game, move: Move): Game {
  const next = game.clone();
  next.play(move);
  return next;
}

/** A move's score after its best reply. A search would know too much, from tables and forced lines. */
async function glanceAt(engine: Engine, game: Game, move: Move): Promise<number> {
  const next = after(game, move);
  const replies = next.moves().map((reply) => after(next, reply));
  const scores = await engine.evaluate(replies.length ? replies : [next]);
  return replies.length ? Math.min(...scores) : -(scores[0] as number);
}

/** `game` is the position before the move. */
export async function isHardOnlyMove(
  engine: Engine,
  search: LineSearch,
  game: Game,
  { move, played, verdict }: ReviewedMove,
): Promise<boolean> {
  if (verdict !== "best") return false;
  const record = await snapshot(game)();
  const { variant, rules = {} } = record.start;
  // With no past, it has room for two more plies however long the game is.
  const bare = await createGame({ variant, rules, fen: fenOf(record.position) });
  const others = game.moves().filter(({ notation }) => notation !== move.notation);
  const [own = 0, ...rest] = await Promise.all(
    [move, ...others].map((each) => glanceAt(engine, bare, each)),
  );
  if (rest.every((score) => score <= own - PLAIN_LEAD)) return false;

  const rootMoves = movesBut(game, move);
  for (const effort of EFFORTS) {
    const [rival] = await search(game, { rootMoves, multiPv: 1 }, effort);
    if (!rival || !["mistake", "blunder"].includes(verdictOf(record, rival, played))) return false;
  }
  return true;
}
