import type * as Dama from "dama-engine";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { numbers } from "./board.js";
import { firstPly, type Ply, plyAfter } from "./history.js";
import { keyOf, moveKey } from "./moves.js";
import { judge, type Verdict } from "./outcome.js";
import { chooseMove } from "./players.js";
import { fenOf, positionAfter } from "./position.js";
import { routeAlong } from "./routes.js";
import { type Rules, rulesOf } from "./rules.js";
import type { Scenario } from "./scenarios.js";
import { arrange } from "./set-up.js";

/** One position of a game, as Dama and the mailbox each have it. */
export interface Moment extends Verdict {
  game: Dama.Game;
  rules: Rules;
  ply: Ply;
  /** A random whole number below n. */
  pick: (n: number) => number;
}

export function picker(seed: number): Moment["pick"] {
  const random = xoroshiro128plus(seed);
  // The first numbers of a new generator follow its seed closely.
  random.jump();
  return (n) => (n > 1 ? uniformInt(random, 0, n - 1) : 0);
}

export const keyOfDama = (move: Dama.Move): string => moveKey(move.from, move.to, move.captured);

function agree(subject: string, dama: unknown, mailbox: unknown): void {
  if (dama === mailbox) return;
  const [ours, theirs] = [dama, mailbox].map((value) => JSON.stringify(value));
  if (ours !== theirs) throw new Error(`${subject}: Dama has ${ours}, the mailbox ${theirs}`);
}

/** Compares a position, and returns Dama's moves by their keys. */
function comparePosition(moment: Moment, tryPlainMoves: boolean): Map<string, Dama.Move> {
  const { game, rules, ply, choices, outcome } = moment;
  agree("FEN", game.fen(), ply.fen);
  agree("turn", game.turn, ply.position.turn);

  const found = game.outcome();
  agree("outcome", found?.reason, outcome?.reason);
  agree("winner", found?.winner, outcome?.winner);
  agree("whether the outcome is final", found?.final, outcome?.final);

  const moves = game.moves();
  const byKey = new Map(moves.map((move) => [keyOfDama(move), move]));
  const keys = choices.moves.map(keyOf);
  if (moves.length !== keys.length || !keys.every((key) => byKey.has(key))) {
    agree("moves", moves.map(keyOfDama).sort(), keys.sort());
  }

  for (const move of moves) {
    const route = routeAlong(choices, move.path);
    const { from, to, path, captured, notation } = move;
    if (!route?.standard || from !== path[0] || to !== path.at(-1)) {
      throw new Error(`${JSON.stringify(move)} does not name a legal route in the standard way`);
    }
    if (captured.length + route.captured.length > 0) {
      agree(`victims of ${notation}`, captured.join(), numbers(route.captured).join());
    }
    agree(`whether ${notation} crowns`, move.crowns, route.move.crowns);

    if (!tryPlainMoves && captured.length === 0 && !move.crowns) continue;
    game.play(move);
    const after = fenOf(rules.board, positionAfter(ply.position, route.move));
    agree(`FEN after ${notation}`, game.fen(), after);
    game.undo();
  }
  return byKey;
}

export interface CompareOptions {
  /** Sees each position, and must leave the game as it found it. */
  visit?: ((moment: Moment) => void) | undefined;
  /**
   * False compares the FEN after a move that neither captures nor crowns only where the game goes
   * on with that move. Trying them all is most of the cost of a comparison.
   */
  tryPlainMoves?: boolean;
}

/**
 * Plays a scenario in Dama and in the mailbox, and throws at the first position where their moves
 * or outcomes differ.
 */
export async function compareGame(
  createGame: typeof Dama.createGame,
  scenario: Scenario,
  { visit, tryPlainMoves = true }: CompareOptions = {},
): Promise<Moment> {
  const { variant, house, setUp, style, plies, seed } = scenario;
  const pick = picker(seed);
  const rules = rulesOf(variant, house);

  let ply = firstPly(rules, arrange(rules.board, setUp, pick));
  const setup = { variant, rules: house, ...(setUp && { fen: ply.fen }) };
  const played: string[] = [];
  try {
    const game = await createGame(setup);
    for (;;) {
      const { choices, outcome } = judge(rules, ply);
      const moment = { game, rules, ply, pick, choices, outcome };
      const damaMoves = comparePosition(moment, tryPlainMoves);
      visit?.(moment);

      const move = played.length < plies && chooseMove(rules, ply, choices.moves, style, pick);
      const damaMove = move && damaMoves.get(keyOf(move));
      if (!damaMove) return moment;
      played.push(game.play(damaMove).notation);
      ply = plyAfter(rules, ply, move);
    }
  } catch (cause) {
    const game = JSON.stringify({ ...setup, moves: played });
    throw new Error(
      `${cause instanceof Error ? cause.message : cause}\nat ${ply.fen}\nin ${game}`,
      { cause },
    );
  }
}
