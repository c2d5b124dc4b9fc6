// `dama play`

import { createInterface } from "node:readline";
import type { Engine, SearchOptions, SearchResult } from "../../engine/types.js";
import { DamaError } from "../../errors.js";
import { createGame, type Game } from "../../game/game.js";
import { checkColor } from "../../game/setup.js";
import { VARIANTS } from "../../notation/squares.js";
import type { Color } from "../../types.js";
import {
  capitalised,
  describeLine,
  describeOutcome,
  describeScore,
  drawBoard,
} from "../terminal/display.js";
import { EXIT, readFlags, STRING } from "../flags/flags.js";
import { Progress } from "../terminal/progress.js";
import {
  interruptible,
  LIMIT_FLAGS,
  LIMIT_HELP,
  limitsFrom,
  SETUP_FLAGS,
  SETUP_HELP,
  setupFrom,
} from "../flags/setup-flags.js";
import { ENGINE_FLAGS, ENGINE_HELP, withEngine } from "../flags/with-engine.js";

const COMMANDS = "Type a move, or: moves, hint, undo, fen, resign, quit.";

const HELP = `Usage: dama play [options]

A game against the engine. ${COMMANDS}
While the engine thinks, Ctrl-C makes it move.

  --side COLOR      your side, white or black; the side to move by default
${SETUP_HELP}
${LIMIT_HELP}
${ENGINE_HELP}`;

const FLAGS = { ...SETUP_FLAGS, ...LIMIT_FLAGS, ...ENGINE_FLAGS, side: STRING };

class Table {
  constructor(
    private readonly game: Game,
    private readonly engine: Engine,
    private readonly limits: SearchOptions,
    private readonly human: Color,
  ) {}

  private async think(): Promise<SearchResult> {
    const progress = new Progress();
    const onInfo = (info: SearchResult): void => {
      progress.show(`thinking: depth ${info.depth}  ${describeScore(info, this.game.turn)}`);
    };
    const limits = this.game.moves().length > 1 ? this.limits : { depth: 1 };
    const result = await interruptible((signal) =>
      this.engine.search(this.game, { ...limits, signal, onInfo }),
    );
    progress.clear();
    return result;
  }

  /** Lets the engine move if it is its turn, shows the board, and says whether the game goes on. */
  async advance(): Promise<boolean> {
    const { game } = this;
    if (game.turn !== this.human && !game.outcome()) {
      const { turn } = game;
      const result = await this.think();
      const verdict = result.proven
        ? ` With best play: ${describeScore({ ...result, winIn: null }, turn)}.`
        : "";
      if (result.move) console.log(`Dama plays ${game.play(result.move).notation}.${verdict}`);
    }
    console.log(drawBoard(game, this.human));
    const outcome = game.outcome();
    if (outcome) console.log(describeOutcome(outcome));
    return !outcome;
  }

  /** Carries out a line, and says whether the position changed. */
  async obey(line: string): Promise<boolean> {
    const { game } = this;
    const command = line.toLowerCase();
    if (command === "help" || command === "") console.log(COMMANDS);
    else if (command === "moves")
      console.log(
        game
          .moves()
          .map((move) => move.notation)
          .join(" "),
      );
    else if (command === "fen") console.log(game.fen());
    else if (command === "hint") console.log(describeLine(await this.think(), game.turn));
    else if (command === "undo" && game.history().length < 2)
      console.log("You have no move to take back.");
    else {
      if (command === "undo") [0, 1].forEach(() => game.undo());
      else if (command === "resign") game.resign(this.human);
      else game.play(line);
      return true;
    }
    return false;
  }
}

export async function playCommand(args: string[]): Promise<number> {
  const flags = readFlags(args, FLAGS, HELP);
  if (!flags) return EXIT.ok;
  const limits = limitsFrom(flags);
  const game = await createGame(setupFrom(flags));
  const human = checkColor(flags.side ?? game.turn, "--side");

  await withEngine(flags, async (engine) => {
    const table = new Table(game, engine, limits, human);
    console.log(`${VARIANTS[game.variant].title}. You are ${capitalised(human)}. ${COMMANDS}`);
    if (!(await table.advance())) return;

    // The terminal does its own line editing, so that Ctrl-C stays a signal.
    const prompt = `${capitalised(human)}> `;
    const input = createInterface({ input: process.stdin, terminal: false });
    process.stdout.write(prompt);
    for await (const line of input) {
      if (/^\s*(quit|exit)\s*$/i.test(line)) break;
      try {
        if ((await table.obey(line.trim())) && !(await table.advance())) break;
      } catch (error) {
        if (!(error instanceof DamaError)) throw error;
        console.log(`${capitalised(error.message)}.`);
      }
      process.stdout.write(prompt);
    }
    input.close();
    process.stdin.destroy();
  });
  return EXIT.ok;
}
