import type { Game } from "../game/game.js";
import { VARIANTS } from "../notation/squares.js";
import { GAME_TYPES } from "./game-type.js";

/** Writes games' variants, start positions and moves. */
export function writePdn(games: readonly Game[]): string {
  return games
    .map((game) => {
      const { variant, fen, moves = [] } = game.toJSON();
      const tags = [
        `[GameType "${GAME_TYPES[variant]}"]`,
        `[Variant "${VARIANTS[variant].title}"]`,
      ];
      if (fen) tags.push(`[FEN "${fen}"]`);
      return `${tags.join("\n")}\n\n${[...moves, "*"].join(" ")}\n`;
    })
    .join("\n");
}
