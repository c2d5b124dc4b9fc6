// A job's process: it is sent an opening, and answers with A's points or with what went wrong.

import { messageOf } from "../../src/errors.js";
import { type Board, openBoard, type Terms } from "./board.js";

let board: Board | undefined;

async function play(fen: string): Promise<number[]> {
  board ??= await openBoard(JSON.parse(process.argv[2] ?? "") as Terms);
  return board.playPair(fen);
}

// Ctrl-C reaches every process of the terminal. The parent prints the tally, and ends this one.
process.on("SIGINT", () => undefined);
process.on("message", (fen: string) => {
  void play(fen)
    .catch(messageOf)
    .then((answer) => process.connected && process.send?.(answer));
});
