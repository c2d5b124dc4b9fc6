// Random endings, played out while the claims of the side that moves first are noted.

import type { Package } from "../../scripts/lib/package-copy.js";
import type { Engine, Game, Move, SearchOptions, Variant } from "../../src/entries/node.js";
import { seededRandom } from "../../src/match/random.js";
import { type Mover, playOut } from "../../src/play/loop.js";

/** Enough to solve a small ending to its end. In others it knows the distances to zeroing. */
const DEFENCE: SearchOptions = { nodes: 3000 };

/** Endless games that are not over, in which each side has a piece and half the pieces are kings. */
export async function* randomEndings(
  dama: Pick<Package, "createGame" | "VARIANTS">,
  variant: Variant,
  pieces: number,
  seed: number,
): AsyncGenerator<Game> {
  const random = seededRandom(seed);
  const { squares, size } = dama.VARIANTS[variant];
  // The first king ends a game of breakthrough, and a man on a far row is one.
  const hasKings = variant !== "breakthrough";
  const numbers = squares
    .map(({ number }) => number)
    .slice(...(hasKings ? [] : [size / 2, -size / 2]));
  for (;;) {
    const free = [...numbers];
    const army = (length: number): string[] =>
      Array.from({ length }, () => {
        const [square] = free.splice(random(free.length), 1);
        return `${hasKings && random(2) ? "K" : ""}${square}`;
      });
    // Armies of nearly the same size have the hard endings, so they are the likeliest.
    const white = 1 + Math.round((random(pieces - 1) + random(pieces - 1) + random(2) - 0.5) / 2);
    const fen = `${random(2) ? "W" : "B"}:W${army(white).join()}:B${army(pieces - white).join()}`;
    const game = await dama.createGame({ variant, fen });
    if (!game.outcome()) yield game;
  }
}

export interface Played {
  isWon: boolean;
  plies: number;
  /** Each "win" that the first side said, with the ply by which it promised the end. */
  claims: { ply: number; by: number }[];
}

/** Plays a game on to its end, or to the first draw that can be claimed. */
export async function playEnding(
  game: Game,
  { engine, limits }: { engine: Engine; limits: SearchOptions },
  defender: Engine,
): Promise<Played> {
  const { turn } = game;
  const claims: Played["claims"] = [];
  const before = game.history().length;
  const claim: Mover<Move> = async (ply) => {
    const { move, proven, winIn } = await engine.search(game, limits);
    if (proven === "win") claims.push({ ply, by: ply + (winIn ?? Infinity) });
    return move;
  };
  await playOut(game, [claim, async () => (await defender.search(game, DEFENCE)).move]);
  return { isWon: game.outcome()?.winner === turn, plies: game.history().length - before, claims };
}

/** What became of a game's claims: all came true, or the win came later than a `winIn` said, or never. */
export function fateOf({ isWon, plies, claims }: Played): "true" | "late" | "failed" {
  if (!isWon) return claims.length ? "failed" : "true";
  return claims.some(({ by }) => by < plies) ? "late" : "true";
}
