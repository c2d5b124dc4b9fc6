// The players of a match, and how the command line names them.

import { loadPackage, type Package, readOrRefuse } from "../../scripts/lib/package-copy.js";
import { Trainer } from "../../scripts/lib/trainer.js";
import { defined, wholeFrom } from "../../src/checks.js";
import { numberFlag } from "../../src/cli/flags.js";
import { checkLevel, checkThreads, checkTime } from "../../src/engine/options.js";
import type { Game, Move, SearchOptions, Setup, Variant } from "../../src/entries/node.js";
import { DamaError, show } from "../../src/errors.js";
import { rulesetOf } from "../../src/house-rules.js";
import { pick, seededRandom } from "../random.js";
import { HubPlayer } from "./hub-player.js";

export type Limits = Pick<SearchOptions, "timeMs" | "nodes" | "depth" | "clock">;

export interface Player {
  /** `seed` is the game's own, for players that choose at random. */
  newGame(game: Game, seed: number): Promise<void>;
  /** The game has a legal move. */
  choose(game: Game, limits: Limits): Promise<Move | string>;
  close(): Promise<void>;
}

/** Games that run side by side each get a player of their own. */
export type PlayerMaker = () => Promise<Player>;

export const PLAYER_HELP = `A player is "random", or settings joined by commas:
  build=DIR         a built checkout, or a copy of its dist/; this one by default
  net=FILE          another net; "material" counts pieces and nothing else
  time=MS, nodes=N, depth=N   its own limit, in place of the match's
  level=N           a level, in place of the match's limit
  threads=N         how many threads it searches on; 1 by default
  hub=COMMAND       a shell command that speaks Hub 2. It comes last, and settings
                    before it are sent as its parameters: book=false,hub=./scan hub`;

const SETTINGS = ["build", "net", "time", "nodes", "depth", "level", "threads"];

function randomPlayer(): Promise<Player> {
  let random = seededRandom(0);
  return Promise.resolve({
    newGame: (_game, seed) => Promise.resolve(void (random = seededRandom(seed))),
    choose: (game) => Promise.resolve(pick(game.moves(), random)),
    close: () => Promise.resolve(),
  });
}

async function enginePlayer(dama: Package, own: SearchOptions, threads = 1): Promise<Player> {
  const engine = await dama.createEngine({ threads });
  // A game of the player's own package spares it a replay before every move.
  let mirror: Game;
  let plies = 0;
  return {
    async newGame(game, seed) {
      mirror = await dama.createGame(game.toJSON());
      if (own.level) own = { ...own, seed };
      plies = 0;
      await engine.search(mirror, { depth: 1 });
      await engine.clear();
    },
    async choose(game, limits) {
      const history = game.history();
      for (const move of history.slice(plies)) mirror.play(move);
      plies = history.length;
      const { move } = await engine.search(mirror, Object.keys(own).length ? own : limits);
      return move ?? "none";
    },
    close: () => engine.dispose(),
  };
}

/** `owner` is the variant whose net it replaces. */
async function netBytes(name: string, owner: Variant): Promise<Uint8Array> {
  return name === "material" ? Trainer.materialNet(owner) : readOrRefuse(name);
}

export async function playerFrom(text: string, game: Setup): Promise<PlayerMaker> {
  if (text === "random") return randomPlayer;
  const [, settingsText = text, command] = /^(.*?)(?:^|,)hub=(.+)$/s.exec(text) ?? [];
  const settings: Record<string, string> = {};
  for (const pair of settingsText.split(",").filter(Boolean)) {
    const [name = "", ...value] = pair.split("=");
    if ((!command && !SETTINGS.includes(name)) || !value.length) {
      throw new DamaError("INVALID_OPTION", `${show(pair)} is not a setting\n${PLAYER_HELP}`);
    }
    settings[name] = value.join("=");
  }
  if (command) return () => Promise.resolve(new HubPlayer(command, settings));

  const own = defined({
    timeMs: numberFlag(settings.time, "time", checkTime),
    nodes: numberFlag(settings.nodes, "nodes", wholeFrom(1)),
    depth: numberFlag(settings.depth, "depth", wholeFrom(1)),
    level: numberFlag(settings.level, "level", checkLevel),
  });
  const threads = numberFlag(settings.threads, "threads", checkThreads);
  const replaces = rulesetOf(game.variant, game.rules).net;
  const net = settings.net && { replaces, bytes: await netBytes(settings.net, replaces) };
  const dama = await loadPackage(settings.build, net || undefined);
  return () => enginePlayer(dama, own, threads);
}
