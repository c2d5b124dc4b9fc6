// The page's words for players, games and results.

import { type Color, createGame, type Game, type Outcome, type Piece, VARIANTS } from "dama-engine";
import type { BoardWords } from "dama-engine/board";
import type { PdnProblem } from "dama-engine/pdn";
import { counted, language, t } from "../language.js";
import { type PageGame, type Players, type SavedPageGame, startOf } from "./page-game.js";

type Tags = Record<string, string>;

const PROBLEMS_SHOWN = 3;

/** A game in a list or over the board. The first mover comes first, as in a result. */
export interface Heading {
  players: [color: Color, name: string][];
  result: string;
  about: string;
}

export const other = (color: Color): Color => (color === "white" ? "black" : "white");

export const colorName = (color: Color): string => (color === "white" ? t("White") : t("Black"));

/** Files write what they do not know with question marks. */
const known = (text = ""): string =>
  /^[\s?*.-]*$/.test(text) ? "" : text.replace(/(\.\?+)+$/, "");

function namesOf(players?: Players): Tags {
  if (!players || players.side === "both") return {};
  const [you, dama] = [
    t("You"),
    players.level ? t("Dama, level {n}", { n: players.level }) : "Dama",
  ];
  return players.side === "white" ? { White: you, Black: dama } : { White: dama, Black: you };
}

export function headingOf(
  saved: Partial<SavedPageGame> & Pick<SavedPageGame, "start">,
  first?: string,
): Heading {
  const { firstMover, title } = VARIANTS[saved.start.variant];
  const tags = { ...namesOf(saved.referee && saved.players), ...saved.tags };
  const about = [
    first ?? title,
    Object.keys(saved.start.rules ?? {}).length && t("house rules"),
    saved.start.fen && saved.referee && t("from a position"),
    known(tags.Event),
    known(tags.Date),
    saved.nodes?.some(([, , notes]) => notes.accuracy) && t("reviewed"),
  ];
  const names = { white: known(tags.White), black: known(tags.Black) };
  return {
    players: [firstMover, other(firstMover)].map((color) => [color, names[color]]),
    result: known(tags.Result).replaceAll("1/2", "½").replace("-", "–"),
    about: about.filter(Boolean).join(" · "),
  };
}

/** The game as a file, which is named after its players and its event, or else today. */
export async function exportOf(pageGame: PageGame): Promise<{ name: string; text: string }> {
  const { writePdn } = await import("dama-engine/pdn");
  const pdn = pageGame.study.toPdn();
  const tags = pageGame.referee
    ? { ...namesOf(pageGame.players), Result: "*", ...pdn.tags }
    : pdn.tags;
  const players = headingOf(pageGame.toJSON()).players.map(([, name]) => name);
  const words = [
    players.filter(Boolean).join(" - "),
    known(tags.Event) || (players.some(Boolean) ? "" : pdn.setup.variant),
    pageGame.referee ? new Date().toLocaleDateString("sv") : known(tags.Date),
  ];
  const name = words.join(" ").replace(/[^\p{L}\p{M}\p{N}.,'#-]+/gu, " ");
  return { name: `${name.slice(0, 100).trim()}.pdn`, text: writePdn([{ ...pdn, tags }]) };
}

const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Finds the games whose tags have every word, in any order, and with or without accents. */
export function searchFor(query: string): (tags: Tags) => boolean {
  const words = folded(query).match(/[\p{L}\p{N}]+/gu) ?? [];
  return (tags) => {
    const text = words.length ? folded(Object.values(tags).join(" ")) : "";
    return words.every((word) => text.includes(word));
  };
}

/** A file that names no variant has a choice of its own. */
export const warningsIn = (problems: PdnProblem[] = []): PdnProblem[] =>
  problems.filter(({ message }) => !message.includes("names no variant"));

export function warningsOf(problems?: PdnProblem[]): string {
  const lines = warningsIn(problems).map(({ line, message }) =>
    t("Line {line}: {message}", { line, message }),
  );
  const n = lines.splice(PROBLEMS_SHOWN).length;
  return [...lines, ...(n ? [t("and {n} more", { n })] : [])].join("\n");
}

/** What a file's Result tag says, in which the first mover's score comes first. */
export function resultOfFile({ tags, start }: SavedPageGame): string | undefined {
  const { firstMover } = VARIANTS[start.variant];
  const result = tags?.Result?.replaceAll(" ", "") ?? "";
  if (/^[12]-0$/.test(result)) return resultOf(firstMover);
  if (/^0-[12]$/.test(result)) return resultOf(other(firstMover));
  return /^(1|1\/2|½)-\1$/.test(result) ? resultOf(null) : undefined;
}

export function resultOf(winner: Color | null, user?: Color): string {
  if (!winner) return t("Drawn");
  if (!user) return t("{color} wins", { color: colorName(winner) });
  return winner === user ? t("You win") : t("Dama wins");
}

function armyOf(pieces: Piece[]): string {
  const kings = pieces.filter((piece) => piece.king).length;
  const men = pieces.length - kings;
  return [kings && counted(kings, `{n} kings`), men && counted(men, `{n} men`)]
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
      ...startOf(setup, game.clone(history.length - plies).fen()),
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
  if (byKings) return `${moves} by kings alone, with no capture`;
  const hasCrowned = history.slice(first).some((move) => move.crowns);
  return `${moves} with no capture${hasCrowned ? "" : " or crowning"}`;
}

/** Whom an ending is about. In giveaway that is the winner, who has nothing left. */
function subjectOf(game: Game, { winner, reason }: Outcome): Color {
  if (reason === "no-pieces") return other(game.pieces()[0]?.color ?? other(game.turn));
  if (reason === "blocked" || !winner) return game.turn;
  return reason === "first-king" ? winner : other(winner);
}

/** In the board's words. In English it speaks to the user, and explains the rarer rules. */
export async function reasonOf(game: Game, words: BoardWords, user?: Color): Promise<string> {
  const outcome = game.outcome();
  if (!outcome) return "";
  const { reason, winner } = outcome;
  const subject = subjectOf(game, outcome);
  const said = (name = ""): string => words[`end-${reason}`]?.replace("{color}", name) ?? "";
  if (language !== "en") return said(words[subject]);
  if (reason === "move-count") return countOf(game);
  const name = !user ? colorName(subject) : subject === user ? "You" : "Dama";
  const text = said(name).replace("You has", "You have");
  if (reason === "blocked" && game.toJSON().rules?.blocked === "counts") {
    return `${text}, so the pieces are counted`;
  }
  const isLacking = reason === "blocked" || reason === "no-pieces";
  return isLacking && subject === winner ? `${text}, which wins in giveaway` : text;
}
