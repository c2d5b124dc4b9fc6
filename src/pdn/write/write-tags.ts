// The tags that a game is written with: its own, brought into line with its set-up.

import { DamaError, show } from "../../errors.js";
import { outcomeFromPlayers } from "../../game/outcome.js";
import { type Diagram, writeFen } from "../../notation/fen.js";
import { writeRulesText } from "../../notation/rules-text.js";
import type { Numbering } from "../../notation/squares.js";
import type { Setup } from "../../types.js";
import { declaredBy, gameTypeOf, LIDRAUGHTS_TYPES } from "../game-type.js";
import { areCounts, splitCounts } from "../king-counts.js";
import { Layout } from "../read/layout.js";
import { endedBy, terminationOf, writeResult } from "../result.js";
import { TAG_NAME, tagName, writeString } from "../text.js";

type Tags = Record<string, string>;

export function fenText({ turn, pieces }: Diagram, numbering: Numbering): string {
  return writeFen(
    { turn, pieces: [...pieces].sort((one, other) => one.square - other.square) },
    numbering,
  );
}

function withUsualNames(given: Tags): Tags {
  const tags: Tags = {};
  for (const [written, value] of Object.entries(given)) {
    const name = tagName(written);
    if (!TAG_NAME.test(name)) {
      throw new DamaError(
        "INVALID_OPTION",
        `a tag's name is a letter and then letters, digits or _, not ${show(written)}`,
      );
    }
    if (name in tags)
      throw new DamaError(
        "INVALID_OPTION",
        `the tag ${name} is given twice, once as ${show(written)}`,
      );
    tags[name] = value;
  }
  return tags;
}

function nameVariant(tags: Tags, { variant }: Setup, hasMoves: boolean): void {
  const declared = declaredBy(tags.GameType, tags.Variant);
  if (declared.isForeign && !hasMoves) return;
  const gameType = gameTypeOf(variant);
  // A number alone does not tell other programs that a relative's board is mirrored.
  const isUsual = declared.layout
    ? Layout.declared(variant, declared.layout) === Layout.of(variant)
    : !gameType.endsWith(",1");
  const own = LIDRAUGHTS_TYPES[variant];
  const number = /^(\d+)(?:,\S+)?$/.exec(tags.GameType ?? "")?.[1];
  const isRight = own ? Number(number) === own : !!number;
  if (!gameType) delete tags.GameType;
  else if (declared.variant !== variant || !isUsual || !isRight) {
    tags.GameType = gameType;
    // The standard does not have lidraughts' numbers, so the name goes with them.
    if (own && !("Variant" in tags)) tags.Variant = variant;
  }
  if (declaredBy(tags.GameType, tags.Variant).variant !== variant) tags.Variant = variant;
}

/** A game with no moves may have had tags that could not be read, and it keeps them. */
export function writeTags(
  given: Tags,
  setup: Setup,
  fen: string | undefined,
  hasMoves: boolean,
): string[] {
  const tags = withUsualNames(given);
  const { variant, rules, ended } = setup;
  if (ended && JSON.stringify(ended) !== JSON.stringify(endedBy(tags, variant))) {
    // A claim draws, unless gridlock goes by space. Then only a `Game` knows, and has given its Result.
    if (!("claimed" in ended) || rules?.gridlock !== "space")
      tags.Result = writeResult(outcomeFromPlayers(ended).winner, variant);
    tags.Termination = terminationOf(ended);
  }
  nameVariant(tags, setup, hasMoves);
  if (rules) tags.HouseRules = writeRulesText(rules);
  else if (hasMoves) delete tags.HouseRules;
  if (fen) {
    const [standard, counts] = splitCounts(fen);
    tags.FEN = standard;
    if (counts) tags.KingMoves = counts;
    else if (areCounts(tags.KingMoves)) delete tags.KingMoves;
  } else if (hasMoves && tags.FEN?.trim()) delete tags.FEN;
  // Lidraughts reads no tag after one whose name has more than letters, such as P1.
  const isOdd = ([name]: [string, string]): number => Number(/[\d_]/.test(name));
  return Object.entries(tags)
    .sort((one, other) => isOdd(one) - isOdd(other))
    .map(([name, value]) => `[${name} ${writeString(value)}]`);
}
