// `dama play`

import { createInterface } from "node:readline";
import type { Engine, SearchOptions, SearchResult } from "../../engine/types.js";
import { DamaError } from "../../errors.js";
import { createGame, type Game } from "../../game/game.js";
import { checkColor } from "../../game/setup.js";
import { capitalised } from "../../notation/plain-text.js";
import { VARIANTS } from "../../notation/squares.js";
import { type Mover, playOut } from "../../play/loop.js";
import type { Move } from "../../types.js";
import { command } from "../flags/command.js";
import { EXIT } from "../flags/flags.js";
import { LIMIT_HELP, limitsFrom, SETUP_HELP, setupFrom } from "../flags/setup-flags.js";
import { ENGINE_HELP, withEngine } from "../flags/with-engine.js";
import { describeLine, describeOutcome, describeScore, drawBoard } from "../terminal/display.js";
import { interruptible } from "../terminal/interrupt.js";

const COMMANDS = "Type a move, or: moves, hint, undo, fen, resign, quit.";

const HELP = `Usage: dama play [options]

A game against the engine. ${COMMANDS}
While the engine thinks, Ctrl-C makes it move.

  --side COLOR      your side, white or black; the side to move by default
${SETUP_HELP}
${LIMIT_HELP}
${ENGINE_HELP}`;

class Table {
  hasQuit = false;

  constructor(
    private readonly game: Game,
    private readonly engine: Engine,
    private readonly limits: SearchOptions,
    private readonly lines: AsyncIterator<string, undefined>,
  ) {}

  private think(): Promise<SearchResult> {
    const limits = this.game.moves().length > 1 ? this.limits : { depth: 1 };
    return interruptible((signal, progress) => {
      const onInfo = (info: SearchResult): void => {
        progress.show(`thinking: depth ${info.depth}  ${describeScore(info, this.game.turn)}`);
      };
      return this.engine.search(this.game, { ...limits, signal, onInfo });
    });
  }

  async askEngine(): Promise<Move | null> {
    const result = await this.think();
    const verdict = result.proven
      ? ` With best play: ${describeScore({ ...result, winIn: null }, this.game.turn)}.`
      : "";
    console.log(`Dama plays ${result.move?.notation}.${verdict}`);
    return result.move;
  }

  /** Carries out lines until one is a move, takes one back or ends the game. */
  async askHuman(): Promise<Move | undefined> {
    const { game } = this;
    console.log(drawBoard(game, game.turn));
    for (;;) {
      process.stdout.write(`${capitalised(game.turn)}> `);
      const line = (await this.lines.next()).value?.trim() ?? "quit";
      const command = line.toLowerCase();
      try {
        const answer = await this.answerTo(command);
        if (answer !== undefined) {
          console.log(answer);
          continue;
        }
        if (command === "quit" || command === "exit") this.hasQuit = true;
        else if (command === "undo") [0, 1].forEach(() => game.undo());
        else if (command === "resign") game.resign(game.turn);
        else return game.clone().play(line);
        return undefined;
      } catch (error) {
        if (!(error instanceof DamaError)) throw error;
        console.log(`${capitalised(error.message)}.`);
      }
    }
  }

  /** For a command that leaves the game as it is. */
  private async answerTo(command: string): Promise<string | undefined> {
    const { game } = this;
    if (command === "help" || command === "") return COMMANDS;
    if (command === "fen") return game.fen();
    if (command === "hint") return describeLine(await this.think(), game.turn);
    if (command === "undo" && game.history().length < 2) return "You have no move to take back.";
    const notations = game.moves().map((move) => move.notation);
    return command === "moves" ? notations.join(" ") : undefined;
  }
}

export const playCommand = command(HELP, async (flags) => {
  const limits = limitsFrom(flags);
  const game = await createGame(setupFrom(flags));
  const human = checkColor(flags.side ?? game.turn, "--side");

  await withEngine(flags, async (engine) => {
    console.log(`${VARIANTS[game.variant].title}. You are ${capitalised(human)}. ${COMMANDS}`);
    // The terminal does its own line editing, so that Ctrl-C stays a signal.
    const input = createInterface({ input: process.stdin, terminal: false });
    const table = new Table(game, engine, limits, input[Symbol.asyncIterator]());
    const ask: Mover<Move> = () => (game.turn === human ? table.askHuman() : table.askEngine());
    try {
      await playOut(game, [ask], { isOver: () => table.hasQuit });
    } finally {
      input.close();
      process.stdin.destroy();
    }
    const outcome = game.outcome();
    if (outcome) console.log(`${drawBoard(game, human)}\n${describeOutcome(game, outcome)}`);
  });
  return EXIT.ok;
});
