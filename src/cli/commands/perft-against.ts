// `dama perft --against`

import type { Engine, PerftOptions } from "../../engine/types.js";
import { DamaError } from "../../errors.js";
import { createGame, type Game } from "../../game/game.js";
import { divideBy } from "../../match/divide-command.js";
import { findMismatch, type Mismatch } from "../../match/mismatch.js";
import { EXIT } from "../flags/flags.js";
import { drawBoard } from "../terminal/display.js";
import { Progress } from "../terminal/progress.js";

async function describe(game: Game, mismatch: Mismatch): Promise<string> {
  const { fen, moves, missing, extra, miscounted } = mismatch;
  const lines = [
    drawBoard(await createGame({ variant: game.variant, fen })),
    `FEN:      ${fen}`,
    `moves:    ${moves.join(" ") || "none: it is the first position"}`,
    `missing:  ${missing.join(" ") || "none"}`,
    `extra:    ${extra.join(" ") || "none"}`,
  ];
  if (miscounted) {
    const { move, depth, nodes, expected } = miscounted;
    lines.push(`${move} has ${nodes} at depth ${depth}, and should have ${expected}.`);
    if (depth > 1) {
      lines.push("The position after it counts rightly from its FEN: check how the move is made.");
    }
  }
  return lines.join("\n");
}

/** Tries each depth in turn, as a shallow difference is the quickest to find and to read. */
export async function perftAgainst(
  command: string,
  game: Game,
  depth: number,
  { engine, options, asJson }: { engine: Engine; options: PerftOptions; asJson: boolean },
  signal: AbortSignal,
): Promise<number> {
  if (depth < 1) throw new DamaError("INVALID_OPTION", "--against needs a --depth from 1");
  const ask = divideBy(command, signal);
  const progress = new Progress();
  const divide: typeof ask = (fen, plies) => {
    progress.show(`depth ${plies} from ${fen}`);
    return ask(fen, plies);
  };

  const sides = { engine, options: { ...options, signal }, divide };
  let mismatch: Mismatch | null = null;
  for (let plies = 1; plies <= depth && !mismatch; plies++) {
    mismatch = await findMismatch(sides, game, plies).finally(() => {
      progress.clear();
    });
    if (!asJson) console.log(`depth ${plies}: ${mismatch ? "WRONG" : "ok"}`);
  }
  if (asJson) console.log(JSON.stringify({ mismatch }));
  else if (mismatch) console.log(await describe(game, mismatch));
  return mismatch ? EXIT.failedCheck : EXIT.ok;
}
