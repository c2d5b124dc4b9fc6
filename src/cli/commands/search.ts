// `dama search`

import type { SearchResult } from "../../engine/types.js";
import { createGame, type Game } from "../../game/game.js";
import { GAME_HELP, setupFromFile } from "../files/pdn-file.js";
import { command } from "../flags/command.js";
import { EXIT } from "../flags/flags.js";
import { LIMIT_HELP, limitsFrom, SETUP_HELP } from "../flags/setup-flags.js";
import { ENGINE_HELP, withEngine } from "../flags/with-engine.js";
import {
  describeEffort,
  describeLine,
  describeOutcome,
  describeTurn,
  drawBoard,
} from "../terminal/display.js";
import { interruptible } from "../terminal/interrupt.js";

const HELP = `Usage: dama search [FILE] [options]

Finds the best move in a position, or in a game from a PDN file (- for stdin).
Ctrl-C ends the search with the best so far.

${SETUP_HELP}
${GAME_HELP}
${LIMIT_HELP}
  --multipv N       how many best lines to show
${ENGINE_HELP}
  --json            print the result as JSON`;

function report(game: Game, result: SearchResult): string {
  const outcome = game.outcome();
  const lines = [describeTurn(game), drawBoard(game)];
  if (outcome)
    lines.push((outcome.final ? "" : "May be claimed. ") + describeOutcome(game, outcome));
  if (result.move) {
    lines.push(`best move  ${result.move.notation}${result.aborted ? " (interrupted)" : ""}`);
    result.lines.forEach((line, rank) => {
      lines.push(
        `${(rank ? `line ${rank + 1}` : "best line").padEnd(11)}${describeLine(line, game.turn)}`,
      );
    });
    lines.push(describeEffort(result));
  }
  return lines.join("\n");
}

export const searchCommand = command(HELP, async (flags, file) => {
  const limits = limitsFrom(flags);
  const setup = await setupFromFile(file, flags);
  await interruptible(async (signal, progress) => {
    const game = await createGame(setup);
    const onInfo = (info: SearchResult): void => {
      progress.show(`depth ${info.depth}  ${describeLine(info, game.turn)}`);
    };
    const result = await withEngine(flags, (engine) =>
      engine.search(game, { ...limits, signal, onInfo }),
    );
    progress.clear();
    console.log(flags.json ? JSON.stringify(result) : report(game, result));
  });
  return EXIT.ok;
});
