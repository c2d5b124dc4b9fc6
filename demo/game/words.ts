// The page's words for players, games and results.

import {
  type Color,
  createGame,
  type Game,
  type Outcome,
  type Piece,
  type Setup,
  VARIANTS,
} from "dama-engine";
import { capitalised } from "../dom.js";
import type { Match } from "./match.js";
import { startOf } from "./tree.js";

type Tags = Record<string, string>;

/** A game in a list or over the board. The first mover comes first, as in a result. */
export interface Heading {
  players: [color: Color, name: string][];
  result: string;
  about: string;
}

export const other = (color: Color): Color => (color === "white" ? "black" : "white");

/** Files write what they do not know with question marks. */
const known = (text = ""): string =>
  /^[\s?*.-]*$/.test(text) ? "" : text.replace(/(\.\?+)+$/, "");

export function namesOf({ user, players }: Match): Record<Color, string> {
  const dama = players?.level ? `Dama, level ${players.level}` : "Dama";
  const nameOf = (color: Color): string => (!user ? "" : color === user ? "You" : dama);
  return { white: nameOf("white"), black: nameOf("black") };
}

export function headingOfFile(tags: Tags, { variant }: Setup, more: string[] = []): Heading {
  const { firstMover } = VARIANTS[variant];
  return {
    players: [firstMover, other(firstMover)].map((at) => [at, known(tags[capitalised(at)])]),
    result: known(tags.Result).replaceAll("1/2", "½").replace("-", "–"),
    about: [...more, known(tags.Event), known(tags.Date)].filter(Boolean).join(" · "),
  };
}

export function headingOf(match: Match): Heading {
  const setup = match.root.game.toJSON();
  const { white, black } = namesOf(match);
  const more = [
    VARIANTS[setup.variant].title,
    Object.keys(setup.rules ?? {}).length ? "house rules" : "",
    setup.fen && !match.tags ? "from a position" : "",
  ];
  return headingOfFile(match.tags ?? { White: white, Black: black }, setup, more);
}

/** What a file's Result tag says, in which the first mover's score comes first. */
export function resultOfFile({ tags, root }: Match): string | undefined {
  const { firstMover } = VARIANTS[root.game.variant];
  const result = tags?.Result?.replaceAll(" ", "") ?? "";
  if (/^[12]-0$/.test(result)) return `${capitalised(firstMover)} wins`;
  if (/^0-[12]$/.test(result)) return `${capitalised(other(firstMover))} wins`;
  return /^(1|1\/2|½)-\1$/.test(result) ? "Drawn" : undefined;
}

export function resultOf({ winner }: Outcome, user?: Color): string {
  if (!winner) return "Drawn";
  if (!user) return `${capitalised(winner)} wins`;
  return winner === user ? "You win" : "Dama wins";
}

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

function armyOf(pieces: Piece[]): string {
  const kings = pieces.filter((piece) => piece.king).length;
  const men = pieces.length - kings;
  return [kings && counted(kings, "king"), men && counted(men, "man", "men")]
    .filter(Boolean)
    .join(" and ");
}

/**
 * Which count drew. The page knows no rules, so it asks: counts begin at a set-up, and the
 * shortest end of the game that is drawn by itself is as long as the count.
 */
async function countOf(game: Game): Promise<string> {
  const setup = game.toJSON();
  const history = game.history();
  const lastMoves = (plies: number): Promise<Game> =>
    createGame({
      ...startOf(setup),
      fen: game.clone(history.length - plies).fen(),
      moves: history.slice(history.length - plies).map((move) => move.notation),
    });
  let [tooFew, enough] = [0, history.length];
  while (enough - tooFew > 1) {
    const plies = (tooFew + enough) >> 1;
    if ((await lastMoves(plies)).outcome()?.reason === "move-count") enough = plies;
    else tooFew = plies;
  }

  const first = history.length - enough;
  const byKings = history
    .slice(first)
    .every((move, at) => game.clone(first + at).pieceAt(move.from)?.king);
  const [few = [], many = []] = (["white", "black"] as const)
    .map((color) => game.pieces().filter((piece) => piece.color === color))
    .sort((a, b) => a.length - b.length);
  const moves = `${Math.ceil(enough / 2)} moves each`;
  if (few.length === 1) return `${moves} with ${armyOf(many)} against ${armyOf(few)}, and no win`;
  return `${moves} ${byKings ? "by kings alone, with no capture" : "with no capture or crowning"}`;
}

export async function reasonOf(game: Game, outcome: Outcome, user?: Color): Promise<string> {
  const { winner, reason } = outcome;
  const who = (color: Color): string =>
    !user ? capitalised(color) : color === user ? "You" : "Dama";
  const has = (color: Color): string => `${who(color)} ${color === user ? "have" : "has"}`;
  const loser = other(winner ?? game.turn);
  const lacking = (color: Color, what: string): string => {
    const isCounted = reason === "blocked" && game.toJSON().rules?.blocked === "counts";
    const twist = color === winner ? ", which wins in giveaway" : "";
    return `${has(color)} no ${what} left${isCounted ? ", so the pieces are counted" : twist}`;
  };
  switch (reason) {
    case "no-pieces":
      return lacking(other(game.pieces()[0]?.color ?? other(game.turn)), "pieces");
    case "blocked":
      return lacking(game.turn, "move");
    case "first-king":
      return `${who(other(loser))} made the first king`;
    case "king-lost":
      return `${who(loser)} lost a king`;
    case "resignation":
      return `${who(loser)} resigned`;
    case "time":
      return `${who(loser)} ran out of time`;
    case "agreement":
      return "Both sides agreed";
    case "repetition":
      return "The same position came up three times";
    case "move-count":
      return countOf(game);
    case "equal-pieces":
      return `Both sides have kept ${counted(game.pieces().length / 2, "piece")}`;
    case "gridlock":
      return `The position came up three times, ${winner ? `and ${has(winner).replace("You", "you")} more space` : "with equal space"}`;
  }
}
