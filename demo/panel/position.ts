// Sets up a position to study: from a FEN, or piece by piece on a board of its own.

import {
  type Color,
  createGame,
  type Game,
  type Piece,
  type Setup,
  type Variant,
  VARIANTS,
} from "dama-engine";
import { attempt, boardById, byId, element, makeRoomFor, on, say } from "../dom.js";
import { PageGame, startOf } from "../game/page-game.js";
import { t } from "../language.js";
import { Slot } from "../storage/games.js";
import type { Table } from "../table.js";
import { listVariants } from "./new-game.js";
import { showPane } from "./panes.js";

const NOTICE = "editor-notice";

function fenOf(variant: Variant, turn: string, pieces: Piece[]): string {
  const { squares } = VARIANTS[variant];
  const list = (color: Color): string =>
    pieces
      .filter((piece) => piece.color === color)
      .map(({ king, square }) => `${king ? "K" : ""}${squares[square - 1]?.name ?? ""}`)
      .join();
  return `${turn === "white" ? "W" : "B"}:W${list("white")}:B${list("black")}`;
}

/** Dama does not move in it until it is asked to, with "Play from here". */
async function study(table: Table, setup: Setup, flipped = false): Promise<void> {
  table.open(new Slot(Object.assign(await PageGame.start(setup), { flipped })));
}

function connectEditor(table: Table): void {
  const board = boardById("editor-board");
  const form = byId("editor", HTMLFormElement);
  const variant = byId("editor-variant", HTMLSelectElement);
  const turn = byId("editor-turn", HTMLSelectElement);
  let game: Game = table.pageGame.study.game;
  /** Each change waits for the one before, on which it builds. */
  let changes = Promise.resolve();
  listVariants(variant);

  function fitPage(): void {
    const isEditing = document.body.classList.contains("editing");
    makeRoomFor((isEditing ? game : table.pageGame.study.game).variant);
  }
  table.addEventListener("change", fitPage);

  function change(next: () => Setup): void {
    const done = changes.then(async () => {
      board.game = game = await createGame(next());
      variant.value = game.variant;
      fitPage();
      turn.value = game.turn;
    });
    changes = done.catch(() => undefined);
    attempt(
      () =>
        done.catch((error: unknown) => {
          // The user has typed no FEN.
          if (error instanceof Error) error.message = error.message.replace(/, in the FEN.*/, "");
          throw error;
        }),
      NOTICE,
    );
  }

  const holding = (pieces: Piece[]): Setup =>
    startOf(game.toJSON(), fenOf(game.variant, turn.value, pieces));

  function setEditing(isEditing: boolean): void {
    document.body.classList.toggle("editing", isEditing);
    table.rest("editor", isEditing);
    (isEditing ? form.querySelector<HTMLElement>(":checked") : element("edit"))?.focus();
  }

  board.addEventListener("press", (event) => {
    event.preventDefault();
    const square = event.detail;
    const [color, kind] = (new FormData(form).get("piece") as string).split(" ");
    const placed = color ? [{ square, color: color as Color, king: kind === "king" }] : [];
    change(() => {
      const there = game.pieceAt(square);
      const isSame = there?.color === color && there?.king === (kind === "king");
      const others = game.pieces().filter((piece) => piece.square !== square);
      return holding(isSame ? others : [...others, ...placed]);
    });
  });

  const changesBy: Record<string, () => Setup> = {
    "editor-clear": () => holding([]),
    "editor-start": () => startOf(game.toJSON()),
    "editor-turn": () => holding(game.pieces()),
    "editor-variant": () => {
      const chosen = variant.value as Variant;
      const fits = VARIANTS[chosen].squares.length === VARIANTS[game.variant].squares.length;
      return { variant: chosen, ...(fits && { fen: fenOf(chosen, game.turn, game.pieces()) }) };
    },
  };
  for (const [id, next] of Object.entries(changesBy)) {
    on(
      id,
      element(id) instanceof HTMLSelectElement ? "change" : "click",
      change.bind(null, next),
      NOTICE,
    );
  }

  on("edit", "click", () => {
    const { position, user, flipped } = table.pageGame;
    game = position;
    Object.assign(board, { side: user, flipped, game });
    change(() => startOf(position.toJSON(), position.fen()));
    setEditing(true);
  });
  on("editor-flip", "click", () => (board.flipped = !board.flipped), NOTICE);
  on("editor-cancel", "click", setEditing.bind(null, false));
  const finish = async (): Promise<void> => {
    await changes;
    if (new Set(game.pieces().map((piece) => piece.color)).size < 2) {
      throw new Error(t("Each side needs at least one piece"));
    }
    const flipped =
      board.flipped !== (!!board.side && board.side !== VARIANTS[game.variant].firstMover);
    await study(table, holding(game.pieces()), flipped);
    setEditing(false);
    showPane("moves");
  };
  on("editor", "submit", finish, NOTICE);
}

export function connectPosition(table: Table): void {
  const fen = byId("fen", HTMLInputElement);
  const variant = byId("fen-variant", HTMLSelectElement);
  let shown: PageGame | undefined;
  listVariants(variant);
  const copy = async (): Promise<void> => {
    fen.select();
    await navigator.clipboard.writeText(fen.value);
    say("fen-notice", t("Copied"));
  };
  const setUp = (): Promise<void> => {
    const now = table.pageGame.study.game.toJSON();
    const rules = now.variant === variant.value ? now : { variant: variant.value as Variant };
    return study(table, startOf(rules, fen.value));
  };
  on("fen-form", "submit", setUp, "fen-notice");
  on("copy-fen", "click", copy, "fen-notice");
  table.addEventListener("change", () => {
    const isBeingEdited = !!fen.form?.matches(":focus-within") && fen.value !== fen.defaultValue;
    const { pageGame } = table;
    fen.defaultValue = pageGame.study.game.fen();
    if (!isBeingEdited || pageGame !== shown) fen.value = fen.defaultValue;
    if (pageGame !== shown) variant.value = pageGame.study.game.variant;
    shown = pageGame;
  });
  connectEditor(table);
}
