// A Frisian king's count of plain moves. PDN's FEN has no field for it, so it is written beside
// the FEN: in the tag KingMoves, or in a command after a set-up.

const COUNTS = String.raw`\+\d{1,3}\+\d{1,3}`;
const WHOLE_COUNTS = new RegExp(`^${COUNTS}$`);
export const COUNTS_COMMAND = String.raw`\{\[%kingmoves (${COUNTS})\]\}`;

export const areCounts = (text = ""): boolean => WHOLE_COUNTS.test(text);

/** Dama's FEN, as the standard's and the counts that it ends with. */
export function splitCounts(fen: string): [fen: string, counts: string | undefined] {
  const fields = fen.split(":");
  return [fields.slice(0, 3).join(":"), fields[3]];
}

export function joinCounts(fen: string, counts: string | undefined): string {
  return areCounts(counts) ? `${fen.trimEnd().replace(/\.$/, "")}:${counts as string}` : fen;
}

export function writeSetUp(whole: string): string {
  const [fen, counts] = splitCounts(whole);
  return `/FEN "${fen}"/${counts ? ` {[%kingmoves ${counts}]}` : ""}`;
}
