// Who plays, and where the game stands.

import { capitalised, create, element, say } from "../dom.js";
import type { Match } from "../game/match.js";
import { marksOf } from "../game/pdn.js";
import { type Node, numberOf } from "../game/tree.js";
import { type Heading, headingOf, reasonOf, resultOf, resultOfFile } from "../game/words.js";

/** The engine failed, or the move that Dama must answer was made in another tab. */
export type Stall = "failed" | "elsewhere";

type Status = [headline: string, detail: string | Promise<string>];

/** Each name stands beside a piece of its colour. */
export function playersLine({ players, result }: Heading): HTMLElement {
  const [first = "", second = ""] = players.map(([color, name]) => {
    const player = create("span", name || capitalised(color), `player ${color}`);
    if (name) player.append(create("span", ` (${capitalised(color)})`, "spoken"));
    return player;
  });
  const line = create("span", "", "players");
  line.append(first, " ", create("span", result || "vs", "result"), " ", second);
  return line;
}

function verdictOf({ notes: { review } }: Node): string | undefined {
  if (!review || ["forced", "best", "good"].includes(review.verdict)) return undefined;
  return `${capitalised(review.verdict)}. Best was ${review.best}`;
}

function statusInPlay(match: Match, stall?: Stall): Status {
  const { cursor, user, players } = match;
  const toMove = `${capitalised(cursor.game.turn)} to move`;
  const last = cursor.move?.notation;
  if (!user) return [toMove, players ? "" : "Try moves for either side"];
  if (!match.isDamasTurn) {
    return ["Your move", last ? `Dama played ${last}` : `You play ${capitalised(user)}`];
  }
  if (stall === "failed") return ["Dama could not move", ""];
  if (stall) return ["Dama's turn", "This game was moved in another tab"];
  return ["Dama is thinking…", last ? `You played ${last}` : ""];
}

function statusOf(match: Match, stall?: Stall): Status {
  const { cursor, isLive } = match;
  const game = match.gameAt(cursor);
  const outcome = game.outcome();
  const user = isLive ? match.user : undefined;
  if (outcome && (outcome.final || isLive || cursor === match.end)) {
    return [resultOf(outcome, user), reasonOf(game, outcome, user)];
  }
  if (isLive) return statusInPlay(match, stall);

  const after =
    cursor.move && `After ${numberOf(cursor)} ${cursor.move.notation}${marksOf(cursor.notes)}`;
  const result = cursor === match.fileEnd && resultOfFile(match);
  if (result) return [result, after ?? ""];
  const toMove = `${capitalised(game.turn)} to move${match.variation ? ", in a variation" : ""}`;
  return [after ?? "At the start", verdictOf(cursor) ?? toMove];
}

let latest: Status | undefined;

export function showStatus(match: Match, stall?: Stall): void {
  const heading = headingOf(match);
  element("players").replaceChildren(playersLine(heading));
  say("title", heading.about);

  const status = (latest = statusOf(match, stall));
  const [headline, detail] = status;
  say("status", headline);
  say("detail", typeof detail === "string" ? detail : "");
  void Promise.resolve(detail).then((text) => {
    if (latest === status) say("detail", text);
  });
  element("retry").hidden = !(stall === "failed" || (stall && match.isDamasTurn));
  say("retry", stall === "elsewhere" ? "Go on here" : "Try again");
}
