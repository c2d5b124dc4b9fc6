// A puzzle on the board: which moves are taken, and the defence. It follows the game as that is
// drawn, so a take-back needs nothing of it. Only a board with a puzzle fetches this, and it imports
// no code that every page loads.

import type { Game } from "../game/game.js";
import type { Solution } from "../review/types.js";
import type { Move, MoveInput } from "../types.js";
import type { Message } from "./messages.js";
import type { Owner } from "./owner.js";
import type { Settings } from "./settings.js";

/** A reply that comes sooner after a move has landed is hard to follow. */
const PAUSE_MS = 250;

const keyOf = (game: Game): string => JSON.stringify(game);

function after(game: Game, move: MoveInput): Game {
  const next = game.clone();
  next.play(move);
  return next;
}

export class Puzzle {
  /** These outrank the attributes. */
  readonly settings: Settings;
  /** The moves that led to the puzzle, which cannot be taken back. */
  readonly firstPly: number;
  isSolved = false;
  /** Each game that a winning move or the defence leads to, with the reply that is due there. */
  readonly #replies = new Map<string, Move | null>();
  readonly #ends = new Set<string>();
  /** The game that the board's own last move led to, until it has been drawn. */
  #moved = "";
  /** The end of which the page is yet to hear, or whose message it has taken over. */
  #hushed = "";
  #key = "";
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Throws if a move of the solution is not legal. */
  constructor(
    private readonly board: Owner,
    start: Game,
    private readonly solution: Solution,
  ) {
    this.settings = { side: start.turn, opponent: "remote", clock: undefined };
    this.firstPly = start.history().length;
    let game = start;
    for (const { move, others, reply } of solution.steps) {
      // The solution has no line after another winning move, so that solves it.
      for (const other of Array.isArray(others) ? others : [])
        this.#ends.add(keyOf(after(game, other)));
      game = after(game, move);
      if (!reply) break;
      const answered = after(game, reply);
      this.#replies.set(keyOf(game), answered.history().pop() as Move);
      game = answered;
      this.#replies.set(keyOf(game), null);
    }
    this.#ends.add(keyOf(game));
  }

  get message(): Message | undefined {
    if (!this.isSolved || this.#hushed === this.#key) return undefined;
    return { kind: "result", text: this.board.words.say("solved") };
  }

  /** Asked before each move that the board plays. A wrong one is put back. */
  refuses(game: Game, move: Move): boolean {
    const { board } = this;
    const key = keyOf(after(game, move));
    if (this.#ends.has(key) || this.#replies.has(key)) {
      this.#moved = key;
      return false;
    }
    board.input.show(game.clone());
    if (board.fire("wrong", move)) board.messages.flash(board.words.say("wrong"));
    return true;
  }

  /** `restsAt` is when the last piece that moved will have landed. */
  follow(game: Game, restsAt: number): void {
    const { board } = this;
    const key = keyOf(game);
    if (key === this.#key) return;
    this.#key = key;
    this.isSolved = this.#ends.has(key);
    this.#hushed = key === this.#moved ? key : "";
    this.#moved = "";
    const stands = (): boolean => board.puzzle === this && key === this.#key && !board.catchUp();

    clearTimeout(this.#timer);
    const reply = this.#replies.get(key);
    if (reply) {
      const waitMs = Math.max(restsAt - performance.now(), 0) + PAUSE_MS;
      this.#timer = setTimeout(() => {
        if (stands()) board.play(reply);
      }, waitMs);
    }
    if (!this.isSolved || !this.#hushed) return;
    // The page hears of the move first, and may take it back.
    queueMicrotask(() => {
      if (!stands() || !board.fire("solved", this.solution)) return;
      this.#hushed = "";
      board.tell();
    });
  }
}
