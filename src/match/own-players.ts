// The players that need no other program: Dama, and random moves.

import manifest from "../../package.json" with { type: "json" };
import type { EngineOptions, SearchOptions } from "../engine/types.js";
import type { Library, Start } from "../play/library.js";
import { Player } from "../play/player.js";
import type { Move } from "../types.js";
import type { Contestant } from "./contestant.js";
import { pick, seededRandom } from "./random.js";

export function randomPlayer(): Contestant {
  let random = seededRandom(0);
  return {
    name: "random",
    newGame: (_game, seed) => Promise.resolve(void (random = seededRandom(seed))),
    choose: (game) => Promise.resolve(pick(game.moves(), random)),
    close: () => Promise.resolve(),
  };
}

/** A level or limits in `own` take the place of the match's limits. */
export function damaPlayer(
  library: Library,
  options: EngineOptions,
  { level, book = false, ...own }: SearchOptions,
  settings: string,
): Contestant {
  const player = new Player(library, options, book ? { book } : {});
  const hasOwn = level !== undefined || Object.keys(own).length > 0;
  let start: Start;
  return {
    name: `Dama ${manifest.version} ${settings}`.trim(),
    async newGame(game, seed) {
      start = game.toJSON();
      if (level) player.style = { ...player.style, level, seed };
      await player.warmUp(start);
      await player.setPosition(start);
    },
    async choose(game, limits) {
      await player.setPosition(start, game.history());
      const running = await player.think(hasOwn ? own : limits);
      return (await running.result).move as Move;
    },
    close: () => player.close(),
  };
}
