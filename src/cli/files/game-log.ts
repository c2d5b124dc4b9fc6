// `--pdn FILE`: games are added to the file as they end.

import { closeSync, openSync } from "node:fs";
import { appendWhole, writing } from "../../data/write-file.js";
import { messageOf } from "../../errors.js";
import type { MatchGame } from "../../match/play-pair.js";
import { writeResult } from "../../pdn/result.js";
import { writePdn } from "../../pdn/write/write.js";

export const LOG_HELP = `  --pdn FILE        add each game to the end of this file`;

/** It is opened each time, as a run may last for days, and the file be moved away. */
function append(file: string, text: string): void {
  writing(file, () => {
    const fd = openSync(file, "a");
    try {
      appendWhole(fd, text);
    } finally {
      closeSync(fd);
    }
  });
}

export class GameLog {
  /** True once a game could not be written, which does not stop the play. */
  hasFailed = false;

  /** A file that cannot be written is refused before any game is played. */
  constructor(
    private readonly file: string | undefined,
    private readonly event: string,
  ) {
    if (file !== undefined) append(file, "");
  }

  add({ game, round, names, winner, reason }: MatchGame): void {
    if (this.file === undefined) return;
    const tags = {
      Event: this.event,
      Date: new Date().toISOString().slice(0, 10).replaceAll("-", "."),
      Round: round,
      White: names.white,
      Black: names.black,
      Result: winner === undefined ? "*" : writeResult(winner, game.variant),
      Termination: reason,
    };
    const pdn = writePdn([{ tags, setup: game.toJSON(), comments: [], moves: [], problems: [] }]);
    try {
      // The file's last line may have no end.
      append(this.file, `\n${pdn}`);
    } catch (error) {
      console.error(`game ${round}: ${messageOf(error)}`);
      this.hasFailed = true;
    }
  }
}
