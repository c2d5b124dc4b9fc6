// Who plays, and where the game stands.

import { VARIANTS } from "dama-engine";
import type { BoardWords } from "dama-engine/board";
import { capitalised, create, element, say } from "../dom.js";
import type { PageGame } from "../game/page-game.js";
import {
  colorName,
  type Heading,
  headingOf,
  reasonOf,
  resultOf,
  resultOfFile,
  warningsOf,
} from "../game/words.js";
import { t } from "../language.js";

/** The engine failed, or the move that Dama must answer was made in another tab. */
export type Stall = "failed" | "elsewhere";

type Status = [headline: string, detail: string | Promise<string>];

/** Each name stands beside a piece of its colour. */
export function playersLine({ players, result }: Heading): HTMLElement {
  const [first = "", second = ""] = players.map(([color, name]) => {
    const player = create("span", name || colorName(color), `player ${color}`);
    if (name) player.append(create("span", ` (${colorName(color)})`, "spoken"));
    return player;
  });
  const line = create("span", "", "players");
  line.append(first, " ", create("span", result || t("vs"), "result"), " ", second);
  return line;
}

const FAULTS: Partial<Record<string, string>> = {
  inaccuracy: "Inaccuracy. Best was {move}",
  mistake: "Mistake. Best was {move}",
  blunder: "Blunder. Best was {move}",
};

const toMoveIn = ({ study }: PageGame): string =>
  t("{color} to move", { color: colorName(study.game.turn) });

function statusInPlay(pageGame: PageGame, stall?: Stall): Status {
  const { user, players, referee } = pageGame;
  const move = pageGame.study.line().pop()?.move.notation;
  if (!user) return [toMoveIn(pageGame), players ? "" : t("Try moves for either side")];
  if (!pageGame.isDamasTurn) {
    if (!move) return [t("Your move"), t("You play {color}", { color: colorName(user) })];
    const played = t("Dama played {move}", { move });
    return [t("Your move"), referee?.drawOffer ? `${played} · ${t("It offers a draw")}` : played];
  }
  if (stall === "failed") return [t("Dama could not move"), ""];
  if (stall) return [t("It is Dama's turn"), t("This game was moved in another tab")];
  return [t("Dama is thinking…"), move ? t("You played {move}", { move }) : ""];
}

function placeOf({ study }: PageGame): string {
  const last = study.line().pop()?.move.notation;
  if (!last) return t("At the start");
  const isReply = study.game.turn === VARIANTS[study.game.variant].firstMover;
  const number = (study.path.length + (isReply ? 1 : 2)) >> 1;
  return t("After {move}", { move: `${number}${isReply ? "…" : "."} ${last}` });
}

function statusInStudy(pageGame: PageGame): Status {
  const { verdict = "", best = "" } = pageGame.study.line().pop()?.review ?? {};
  const fault = FAULTS[verdict];
  const toMove = toMoveIn(pageGame) + (pageGame.isInVariation ? ` · ${t("in a variation")}` : "");
  return [placeOf(pageGame), fault ? t(fault, { move: best }) : toMove];
}

/** A problem's Result is its answer, and not how a game ended. */
function statusIfOver(pageGame: PageGame, words: BoardWords): Status | undefined {
  const { game, path } = pageGame.study;
  const outcome = game.outcome();
  const user = pageGame.isLive ? pageGame.user : undefined;
  const told = pageGame.isAtEnd && path.length > 0 && resultOfFile(pageGame.toJSON());
  if (outcome?.final) return [resultOf(outcome.winner, user), reasonOf(game, words, user)];
  if (!told) return undefined;
  return [
    told,
    outcome && told === resultOf(outcome.winner) ? reasonOf(game, words) : placeOf(pageGame),
  ];
}

let latest: Status | undefined;

export function showStatus(pageGame: PageGame, words: BoardWords, stall?: Stall): void {
  const saved = pageGame.toJSON();
  const heading = headingOf(saved);
  element("players").replaceChildren(playersLine(heading));
  say("title", heading.about);
  say("warnings", warningsOf(saved.problems));

  const ending = statusIfOver(pageGame, words);
  const status =
    ending ?? (pageGame.isLive ? statusInPlay(pageGame, stall) : statusInStudy(pageGame));
  const [headline, detail] = (latest = status);
  document.body.classList.toggle("over", !!ending);
  say("status", headline);
  say("detail", typeof detail === "string" ? detail : "");
  void Promise.resolve(detail).then((text) => {
    if (latest === status) say("detail", capitalised(text));
  });
  element("retry").hidden = !(stall === "failed" || (stall && pageGame.isDamasTurn));
  say("retry", stall === "elsewhere" ? t("Go on here") : t("Try again"));
}
