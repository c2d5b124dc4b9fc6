// The buttons and keys that step through a game and play it.

import { DamaError } from "dama-engine";
import { byId, confirmed, element, enable, on } from "../dom.js";
import type { PageGame } from "../game/page-game.js";
import { other } from "../game/words.js";
import { language, t } from "../language.js";
import type { Table } from "../table.js";

/** The key that each button stands for. */
const STEPS = { first: "Home", back: "ArrowLeft", forward: "ArrowRight", last: "End" };

/** Shows one of two buttons that share a place, and hands the keyboard's focus over. */
function swap(usual: string, rare: string, isUsual: boolean): void {
  const [shown, gone] = isUsual ? [usual, rare] : [rare, usual];
  const hadFocus = document.activeElement === element(gone);
  element(shown).hidden = false;
  element(gone).hidden = true;
  if (hadFocus) element(shown).focus();
}

function showControls(pageGame: PageGame): void {
  const { study, isLive, players, isInVariation } = pageGame;
  const isOver = !!pageGame.position.outcome()?.final;
  for (const id of ["first", "back"]) enable(id, study.path.length > 0);
  for (const id of ["forward", "last"]) enable(id, study.choices().length > 0);
  swap("undo", "return", isLive);
  swap("resign", "resume", isLive && !!players);
  enable("undo", pageGame.pliesToUndo !== undefined);
  enable("return", !!pageGame.referee || isInVariation);
  enable("resign", !isOver);
  enable("resume", !isOver || !!pageGame.position.toJSON().ended);
  enable("hint", !isOver && !pageGame.isDamasTurn);
  element("delete-variation").hidden = !isInVariation;
  element("accept").hidden = !pageGame.referee?.drawOffer;
}

function connectKeys(table: Table): void {
  addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const isTaken =
      target.closest("input:not([type=checkbox]), dialog, dama-board, .editing") ??
      (target.matches("select") && /Up|Down/.test(event.key));
    if (isTaken || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (table.moves.step(event.key)) event.preventDefault();
  });
  // After a move by the mouse, the keys are the game's again.
  table.board.addEventListener("pointerdown", () => {
    (document.activeElement as HTMLElement | null)?.blur();
  });
}

function typeMove(table: Table): void {
  const { pageGame, board } = table;
  const field = byId("move", HTMLInputElement);
  if (pageGame.isLive && pageGame.isDamasTurn) throw new Error(t("It is Dama's turn"));
  if (pageGame.position.outcome()?.final) throw new Error(t("The game is over"));
  try {
    table.play(field.value);
  } catch (cause) {
    if (!(cause instanceof DamaError) || language === "en") throw cause;
    const moves = cause.moves?.map((move) => move.notation).join(", ") ?? "";
    const phrase = board.words[cause.rule ?? cause.reason ?? ""];
    throw new Error(phrase?.replace("{moves}", moves) ?? cause.message, { cause });
  }
  field.value = "";
}

export function connectControls(table: Table): void {
  const actions: Record<string, (pageGame: PageGame) => unknown> = {
    undo: (pageGame) => pageGame.undo(),
    flip: (pageGame) => (pageGame.flipped = !pageGame.flipped),
    return({ study, referee, end, pliesInGame }) {
      study.goTo(referee ? end : end.slice(0, pliesInGame));
    },
    accept({ referee }) {
      if (referee?.drawOffer) referee.offerDraw(other(referee.drawOffer));
    },
    async resign({ referee, user }) {
      if (!(await confirmed(t("Resign this game?"), t("Resign")))) return;
      if (!referee?.outcome()) referee?.resign(user ?? referee.game.turn);
    },
    async "delete-variation"(pageGame) {
      if (await confirmed(t("Delete this variation?"), t("Delete"))) pageGame.deleteVariation();
    },
  };
  for (const [id, action] of Object.entries(actions)) {
    on(id, "click", async () => {
      await action(table.pageGame);
      table.change();
    });
  }
  for (const [id, key] of Object.entries(STEPS)) on(id, "click", () => table.moves.step(key));
  on("hint", "click", table.hint.bind(table));
  on("move-form", "submit", typeMove.bind(null, table));
  connectKeys(table);
  table.addEventListener("change", () => {
    showControls(table.pageGame);
  });
}
