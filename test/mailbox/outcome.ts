import { DRAW_COUNTS, equalPieces, isComplete } from "./counts.js";
import { occurrences, type Ply, restingKing } from "./history.js";
import { type Choices, choicesIn } from "./moves.js";
import { opponent } from "./position.js";
import type { Rules } from "./rules.js";
import { whiteLeadInSpace } from "./space.js";
import type { Color } from "./variants.js";

export interface Outcome {
  winner: Color | null;
  reason: string;
  final: boolean;
}

export interface Verdict {
  choices: Choices;
  outcome: Outcome | null;
}

const end = (winner: Color | null, reason: string): Outcome => ({ winner, reason, final: true });
const claim = (winner: Color | null, reason: string): Outcome => ({ winner, reason, final: false });

function leader(whiteLead: number): Color | null {
  if (whiteLead === 0) return null;
  return whiteLead > 0 ? "white" : "black";
}

/** What the player to move may do, and how the game stands. */
export function judge(rules: Rules, ply: Ply): Verdict {
  const outcome = suddenEnd(rules, ply);
  if (outcome) return { choices: { moves: [], starts: [] }, outcome };
  const choices = choicesIn(rules, ply.position, restingKing(rules, ply));
  return { choices, outcome: choices.moves.length > 0 ? claimAt(rules, ply) : blocked(rules, ply) };
}

/** The ends that come whether or not the player to move has a move. */
export function suddenEnd(rules: Rules, { position: { turn }, armies, last }: Ply): Outcome | null {
  const waiting = opponent(turn);
  if (rules.kingLossEndsGame && last?.move.takesKing) return end(waiting, "king-lost");
  if (rules.firstKingWins) {
    const crowned = [waiting, turn].find((color) => armies[color].kings > 0);
    if (crowned) return end(crowned, "first-king");
  }
  const bare = [turn, waiting].find((color) => armies[color].pieces === 0);
  return bare ? end(rules.giveaway ? bare : opponent(bare), "no-pieces") : null;
}

export function blocked(
  rules: Rules,
  { position: { turn }, armies: { white, black } }: Ply,
): Outcome {
  if (rules.giveaway) return end(turn, "blocked");
  if (rules.blocked === "loses") return end(opponent(turn), "blocked");
  if (rules.blocked === "draws") return end(null, "blocked");
  return end(leader(white.pieces - black.pieces) ?? leader(white.kings - black.kings), "blocked");
}

export function isBareDraw(rules: Rules, { armies: { white, black } }: Ply): boolean {
  return rules.onePieceEachDraws && white.pieces === 1 && black.pieces === 1;
}

function claimAt(rules: Rules, ply: Ply): Outcome | null {
  if (occurrences(ply) >= 3) {
    if (rules.gridlock === "draws") return claim(null, "repetition");
    return claim(leader(whiteLeadInSpace(rules.board, ply.position)), "gridlock");
  }
  if (isBareDraw(rules, ply)) return claim(null, "equal-pieces");
  if (rules.equalPiecesDraw !== null && isComplete(equalPieces(rules.equalPiecesDraw), ply)) {
    return claim(null, "equal-pieces");
  }
  const counted = DRAW_COUNTS[rules.variant].some((count) => isComplete(count, ply));
  return counted ? claim(null, "move-count") : null;
}
