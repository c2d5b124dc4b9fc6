// A reviewed game's puzzles, on a board of their own.

import { createEngine, type Game, type Setup } from "dama-engine";
import type { Solution } from "dama-engine/review";
import { boardById, byId, element, enable, on, say } from "../dom.js";
import { type PageGame, startOf } from "../game/page-game.js";
import { colorName } from "../game/words.js";
import { t } from "../language.js";
import type { Table } from "../table.js";

const NOTICE = "puzzle-notice";
/** For each search. */
const NODES = 200_000;

/** The plies at which a win may have been missed, or have just been given away. */
function turningPoints({ study, end }: PageGame): number[] {
  const plies: number[] = [];
  let followsFault = false;
  for (const [ply, { review }] of study.line(end).entries()) {
    if (!review || review.verdict === "forced") continue;
    const isFault = review.verdict === "mistake" || review.verdict === "blunder";
    if (isFault || followsFault) plies.push(ply);
    followsFault = isFault;
  }
  return plies;
}

/** The positions that are won with one move at every step. */
async function findPuzzles(setups: Setup[], signal: AbortSignal): Promise<Solution[]> {
  const { solve } = await import("dama-engine/review");
  const engine = await createEngine();
  const puzzles: Solution[] = [];
  try {
    for (const setup of setups) {
      const solution = await solve(engine, setup, { nodes: NODES, signal });
      const { steps } = solution;
      if (steps.length && steps.every(({ others }) => !others.length)) puzzles.push(solution);
    }
  } finally {
    await engine.dispose();
  }
  return puzzles;
}

export function connectPuzzles(table: Table): void {
  const dialog = byId("puzzles", HTMLDialogElement);
  const board = boardById("puzzle-board");
  let search = new AbortController();
  let puzzles: Solution[] = [];
  let shown = 0;

  async function show(index: number): Promise<void> {
    shown = index;
    Object.assign(board, { puzzle: puzzles[index], highlights: [] });
    await board.ready;
    const { turn } = board.game as Game;
    board.hidden = element("puzzle-hint").hidden = false;
    element("puzzle-next").hidden = puzzles.length < 2;
    enable("puzzle-hint", true);
    say("puzzles-title", t("Puzzle {n} of {total}", { n: index + 1, total: puzzles.length }));
    say(NOTICE, t("{color} to move and win", { color: colorName(turn) }));
  }

  async function open(): Promise<void> {
    const game = table.pageGame.study.mainLine;
    const setups = turningPoints(table.pageGame).map((ply) =>
      startOf(game.toJSON(), game.clone(ply).fen()),
    );
    const { signal } = (search = new AbortController());
    for (const id of ["puzzle-board", "puzzle-hint", "puzzle-next"]) element(id).hidden = true;
    say("puzzles-title", t("Puzzles"));
    table.rest("puzzles", true);
    say(NOTICE, t("Loading…"));
    dialog.showModal();
    try {
      puzzles = await findPuzzles(setups, signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    if (signal.aborted) return;
    if (puzzles.length) await show(0);
    else say(NOTICE, t("No position in this game has just one way to win"));
  }

  on("puzzles-open", "click", open, NOTICE);
  on("puzzle-next", "click", () => show((shown + 1) % puzzles.length), NOTICE);
  on("puzzle-done", "click", dialog.close.bind(dialog, ""));
  on("puzzle-hint", "click", () => {
    const step = board.puzzle?.steps[(board.game?.history().length ?? 0) / 2];
    board.highlights = step ? [{ square: step.move.from }] : [];
  });
  board.addEventListener("move", () => (board.highlights = []));
  board.addEventListener("solved", enable.bind(null, "puzzle-hint", false));
  dialog.addEventListener("close", () => {
    search.abort();
    table.rest("puzzles", false);
  });
  table.addEventListener("change", () => {
    const { pageGame } = table;
    const isReviewed = !!pageGame.study.line(pageGame.end).pop()?.review;
    element("puzzles-open").hidden = !isReviewed || !turningPoints(pageGame).length;
  });
}
