// Between a match and a PDN game. A page that only plays never loads `dama-engine/pdn`.

import type { PdnGame, PdnNode } from "dama-engine/pdn";
import { Match } from "./match.js";
import { graft, lineFrom, type Node, type Notes, plant } from "./tree.js";
import { namesOf } from "./words.js";

/** By the number that PDN gives each. */
const GLYPHS = ["", "!", "?", "!!", "??", "!?", "?!"];
const VERDICT_GLYPHS: Partial<Record<string, number>> = { inaccuracy: 6, mistake: 2, blunder: 4 };

/** The file's own, or else the review's. */
function glyphsOf({ glyphs = [], review }: Notes): number[] {
  const judged = VERDICT_GLYPHS[review?.verdict ?? ""];
  return judged && !glyphs.length ? [judged] : glyphs;
}

export const marksOf = (notes: Notes): string =>
  glyphsOf(notes)
    .map((glyph) => GLYPHS[glyph] ?? "")
    .join("");

/** Returns the line's last node. */
async function graftLine(from: Node, line: PdnNode[]): Promise<Node> {
  let at = from;
  for (const { move, variations, ...notes } of line) {
    const next = await graft(at, move.notation, notes);
    for (const variation of variations) await graftLine(at, variation);
    at = next;
  }
  return at;
}

export async function fromPdn({ setup, tags, comments, moves }: PdnGame): Promise<Match> {
  const match = new Match(await plant(setup, { comments }));
  match.tags = tags;
  if (!moves.length) return match;
  match.live = undefined;
  match.fileEnd = await graftLine(match.root, moves);
  match.fileEnding = setup.ended;
  return match;
}

function nodeOf({ move, notes }: Node, variations: PdnNode[][]): PdnNode[] {
  const { comments = [], commentsBefore, fen } = notes;
  const rare = { ...(commentsBefore && { commentsBefore }), ...(fen && { fen }) };
  return move ? [{ move, comments, glyphs: glyphsOf(notes), variations, ...rare }] : [];
}

function lineOf(first: Node, last?: Node): PdnNode[] {
  return lineFrom(first, last).flatMap((node) => {
    const [main, ...others] = node.parent?.children ?? [];
    const variations = node === main ? others.map((other) => lineOf(other)) : [];
    // PDN has no place for moves after a game's end, but in a variation that repeats the last.
    const sequels = node === last ? node.children : [];
    const repeated = nodeOf({ ...node, notes: {} }, []);
    for (const sequel of sequels) {
      variations.push([...repeated, ...lineOf({ ...sequel, parent: { ...node, children: [] } })]);
    }
    return nodeOf(node, variations);
  });
}

export async function toPdn(match: Match): Promise<string> {
  const { readPdn, writePdn } = await import("dama-engine/pdn");
  const { root, end, fileEnd, fileEnding } = match;
  const game = fileEnd?.game ?? match.gameAt(end);
  const setup = { ...game.toJSON(), ...(fileEnding && { ended: fileEnding }) };
  const [written] = await readPdn(writePdn([game]));
  const { white, black } = namesOf(match);
  const tags = match.tags ?? {
    ...(match.user && { White: white, Black: black }),
    ...written?.tags,
  };
  const moves = lineOf(root, end === root ? undefined : end);
  const comments = root.notes.comments ?? [];
  return writePdn([{ tags, setup, comments, moves, problems: [] }]);
}
