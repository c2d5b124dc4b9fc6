// `--pdn FILE`: games are added to the file as they end.

import { appendFileSync, statSync, truncateSync } from "node:fs";
import { DamaError, messageOf, show } from "../../errors.js";
import type { MatchGame } from "../../match/play-pair.js";
import { writeResult } from "../../pdn/result.js";
import { writePdn } from "../../pdn/write/write.js";

export const LOG_HELP = `  --pdn FILE        add each game to the end of this file`;

/** A full disk must not leave half a game, which would read as a shorter one. */
function appendWhole(file: string, text: string): void {
  const old = statSync(file, { throwIfNoEntry: false });
  try {
    appendFileSync(file, text);
  } catch (error) {
    if (old?.isFile() && statSync(file).size > old.size) truncateSync(file, old.size);
    throw error;
  }
}

export class GameLog {
  /** True once a game could not be written, which does not stop the play. */
  hasFailed = false;

  /** A file that cannot be written is refused before any game is played. */
  constructor(
    private readonly file: string | undefined,
    private readonly event: string,
  ) {
    const failure = this.append("");
    if (failure) throw new DamaError("INVALID_OPTION", failure);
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
    // The file's last line may have no end.
    const failure = this.append(`\n${pdn}`);
    if (!failure) return;
    console.error(`game ${round}: ${failure}`);
    this.hasFailed = true;
  }

  /** Says why, if it fails. */
  private append(text: string): string | undefined {
    try {
      if (this.file !== undefined) appendWhole(this.file, text);
      return undefined;
    } catch (error) {
      return `cannot write ${show(this.file)}: ${messageOf(error)}`;
    }
  }
}
