// All that the board says, in phrases that a site can replace.

import { RULE_WORDS } from "../breaches.js";
import type { DamaError } from "../errors.js";
import type { Game } from "../game/game.js";
import { otherColor } from "../notation/squares.js";
import type { Color, Move, Outcome, Piece } from "../types.js";
import { namesOf } from "./layout.js";
import type { BoardWords } from "./types.js";

const MOVES_IN_A_PHRASE = 8;

/** A square's name stays as it is. */
const sentence = (text: string): string =>
  text.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase());

const ENGLISH = {
  board: "Draughts board",
  keys: "Arrow keys go from square to square, Enter picks a piece or a landing, and Escape puts the piece back",
  position: "{color} to move. {pieces}",
  white: "White",
  black: "Black",
  "white-man": "white man",
  "white-king": "white king",
  "black-man": "black man",
  "black-king": "black king",
  empty: "empty",
  movable: "can move",
  chosen: "chosen",
  target: "can land here",
  premove: "next move",
  clock: "{color}'s clock",

  moved: "{color} played {move}",
  took: "taking {squares}",
  crowned: "crowned",
  "next-landing": "The capture goes on: land on {squares}",
  "premove-dropped": "Your next move could not be played",
  wrong: "That move does not win",
  solved: "Solved",

  "light-square": "Pieces stay on the dark squares",
  "not-your-turn": "Wait for your opponent's move",
  "not-your-piece": "That piece is {color}'s, and it is {turn}'s turn",
  "cannot-move": "That piece has no move",
  "other-must-capture": "Another piece must capture: {moves}",
  "which-route": "More than one capture ends there. Choose each landing in turn",
  over: "The game is over. {result}",
  failed: "Dama could not go on: {message}",
  "not-loaded": "a part of it did not load",
  "not-supported": "it cannot run in this browser",
  retry: "Try again",

  "must-capture": "A capture is compulsory: {moves}",
  "unfinished-capture": "A capture must be played to its end: {moves}",
  "capture-precedence": "Another capture comes first: {moves}",
  "king-limit": "That king has made three plain moves in a row",
  "no-such-move": "That piece cannot move so",
  "legal-here": "{rule}. Legal here: {moves}",
  ...Object.fromEntries(Object.entries(RULE_WORDS).map(([rule, text]) => [rule, sentence(text)])),

  "you-win": "You win: {why}",
  "dama-wins": "Dama wins: {why}",
  wins: "{color} wins: {why}",
  drawn: "Drawn: {why}",
  "end-no-pieces": "{color} has no pieces left",
  "end-blocked": "{color} has no move left",
  "end-first-king": "{color} made the first king",
  "end-king-lost": "{color} lost a king",
  "end-resignation": "{color} resigned",
  "end-time": "{color} ran out of time",
  "end-agreement": "both sides agreed",
  "end-repetition": "the same position came up three times",
  "end-move-count": "too many moves went by without progress",
  "end-equal-pieces": "both sides have as many pieces",
  "end-gridlock": "the position came up three times, and free space decides",
};

type Values = Record<string, string>;

/** Whom an ending's reason is about. In giveaway that is the winner, who has nothing left. */
function subjectOf(game: Game, { winner, reason }: Outcome): Color {
  if (reason === "no-pieces") return otherColor(game.pieces()[0]?.color ?? otherColor(game.turn));
  if (reason === "blocked" || !winner) return game.turn;
  return reason === "first-king" ? winner : otherColor(winner);
}

export const listed = (moves: readonly Move[] = []): string =>
  moves
    .slice(0, MOVES_IN_A_PHRASE)
    .map((move) => move.notation)
    .join(", ") + (moves.length > MOVES_IN_A_PHRASE ? "…" : "");

export class Words {
  readonly all: BoardWords;
  readonly given: BoardWords;

  /** The site's own words outrank the language's, and those the English. */
  constructor(
    given?: BoardWords | null,
    readonly language: BoardWords = {},
  ) {
    this.given = { ...given };
    this.all = { ...ENGLISH, ...language, ...given };
  }

  say(key: keyof typeof ENGLISH | `end-${string}`, values: Values = {}): string {
    return filled(this.all[key] ?? "", values);
  }

  piece(piece: Piece | undefined): string {
    return this.say(piece ? `${piece.color}-${piece.king ? "king" : "man"}` : "empty");
  }

  position(game: Game): string {
    const kinds = new Map<string, number[]>();
    for (const piece of game.pieces()) {
      const kind = this.piece(piece);
      kinds.set(kind, [...(kinds.get(kind) ?? []), piece.square]);
    }
    const lists = [...kinds].map(
      ([kind, at]) => `${kind}: ${namesOf(game.variant, at).join(", ")}`,
    );
    return this.say("position", { color: this.say(game.turn), pieces: lists.join("; ") });
  }

  /** The game's last move. */
  move({ turn, variant }: Game, { notation, captured, crowns }: Move): string {
    return [
      this.say("moved", { color: this.say(otherColor(turn)), move: notation }),
      captured.length && this.say("took", { squares: namesOf(variant, captured).join(", ") }),
      crowns && this.say("crowned"),
    ]
      .filter(Boolean)
      .join(", ");
  }

  /** `person` is the colour of whoever plays Dama, if anyone does. */
  result(game: Game, outcome: Outcome, person?: Color): string {
    const { winner, reason } = outcome;
    const why = this.say(`end-${reason}`, { color: this.say(subjectOf(game, outcome)) });
    if (!winner) return this.say("drawn", { why });
    const key = !person ? "wins" : person === winner ? "you-win" : "dama-wins";
    return this.say(key, { color: this.say(winner), why });
  }

  /** A game's own refusal: the phrase for its rule or else its reason, from the first source that has either. */
  refusal({ rule, reason, moves = [], message }: DamaError): string {
    const sources: BoardWords[] = [this.given, this.language, ENGLISH];
    for (const source of sources) {
      const phrase = source[rule ?? ""] ?? source[reason ?? ""];
      if (!phrase) continue;
      const values = { moves: listed(moves), rule: phrase };
      const addsMoves = moves.length && !phrase.includes("{moves}");
      return filled((addsMoves && source["legal-here"]) || phrase, values);
    }
    return sentence(message);
  }
}

function filled(phrase: string, values: Values): string {
  return phrase.replace(/\{(\w+)\}/g, (whole, name: string) => values[name] ?? whole);
}
