// How the command line names the players of a match.

import { oneOf } from "../../checks.js";
import { readAddress } from "../../dxp/socket.js";
import { checkDxpVariant, checkMinutes, MINUTE_MS, minutesHolding } from "../../dxp/terms.js";
import { DamaError } from "../../errors.js";
import type { Contestant } from "../../match/contestant.js";
import { DxpPlayer } from "../../match/dxp-player.js";
import { HubPlayer } from "../../match/hub-player.js";
import type { BallotReader } from "../../match/openings-file.js";
import { damaPlayer, randomPlayer } from "../../match/own-players.js";
import type { MatchPlan } from "../../match/run.js";
import type { Library } from "../../play/library.js";
import type { Setup } from "../../types.js";
import { engineOptionsFrom } from "./engine-options.js";
import { numberFlag } from "./flags.js";
import { readSettings, type Settings } from "./lists.js";
import { limitsFrom } from "./setup-flags.js";

/** What runs a match: the command, or a developer's wrapper with more kinds of Dama. */
export interface MatchHost {
  /** How it is run, for the help. */
  usage: string;
  /** The referee's, and by default the players'. One that reads PDN allows a file of ballots. */
  library: () => Promise<Library & Partial<Pick<BallotReader, "readPdnGames">>>;
  /** Settings of a Dama player that choose another library. */
  more?: {
    names: readonly string[];
    help: string;
    library: (settings: Settings, setup: Setup) => Promise<Library>;
  };
}

export const PLAYER_HELP = `A player is "dama" (the default), "random", or settings joined by commas:
  time=MS, nodes=N, depth=N   Dama with its own limit, in place of the match's
  level=N           Dama at a level, in place of the match's limit
  threads=N, hash=MB          Dama's threads, 1 by default, and hash table, 16 MB by default
  tables=DIR        more endgame tables; none turns all off
  evaluation=small  Dama without its tables of patterns
  book=true         Dama with its opening book
  hub=COMMAND       a shell command that speaks Hub 2. It comes last, and settings
                    before it are sent as its parameters: book=false,hub=./scan hub
  dxp=HOST:PORT     a program that listens there for DXP. It comes last, and minutes=N
                    before it sets its clock: minutes=1,dxp=127.0.0.1:27531`;

const DAMA_SETTINGS = [
  "time",
  "nodes",
  "depth",
  "level",
  "threads",
  "hash",
  "tables",
  "evaluation",
  "book",
];
/** Each side's moves in a game, to turn an increment or a time for each move into minutes. */
const MOVES_IN_A_GAME = 60;

/** DXP can only say the minutes for a whole game. A match with no time gives one. */
function minutesFor({ control: { clock, limits } }: Pick<MatchPlan, "control">): number {
  const eachMoveMs = clock ? clock.incrementMs : (limits.timeMs ?? 0);
  return minutesHolding((clock?.baseMs ?? 0) + eachMoveMs * MOVES_IN_A_GAME || MINUTE_MS);
}

export function playerHelp({ more }: MatchHost): string {
  return more ? `${PLAYER_HELP}\n${more.help}` : PLAYER_HELP;
}

/** Games that run side by side each get a player of their own, so this returns a maker. */
export async function playerFrom(
  text: string,
  plan: Pick<MatchPlan, "setup" | "control" | "concurrency">,
  patienceMs: number | undefined,
  host: MatchHost,
): Promise<() => Contestant> {
  if (text === "random") return randomPlayer;
  const help = playerHelp(host);
  const [, before = "", protocol, target = ""] =
    /^(.*?)(?:^|,)\s*(hub|dxp)=(.+)$/s.exec(text) ?? [];
  if (protocol === "hub") {
    const parameters = readSettings(before, help);
    let last: string | undefined;
    const onRemark = (message: string): void => {
      if (message !== last) console.error(`${target}: ${message.replace(/\p{Cc}/gu, " ")}`);
      last = message;
    };
    return () => new HubPlayer(target, parameters, patienceMs, onRemark);
  }
  if (protocol === "dxp") {
    checkDxpVariant(plan.setup.variant);
    if (plan.concurrency > 1) {
      throw new DamaError(
        "INVALID_OPTION",
        "a DXP player takes one game at a time: --concurrency 1",
      );
    }
    const address = readAddress(target, "dxp");
    const given = readSettings(before, help, ["minutes"]).minutes;
    const own = numberFlag(given, "minutes", checkMinutes);
    const minutes = own ?? minutesFor(plan);
    const { clock } = plan.control;
    if (!own && (clock?.baseMs !== Math.round(minutes * MINUTE_MS) || clock.incrementMs)) {
      console.error(`DXP knows only minutes for a whole game: ${target} gets ${minutes}`);
    }
    return () => new DxpPlayer(address, minutes, patienceMs);
  }

  const own = text.replace(/^dama(,|$)/i, "");
  const settings = readSettings(own, help, [...DAMA_SETTINGS, ...(host.more?.names ?? [])]);
  const options = engineOptionsFrom(settings);
  const limits = limitsFrom({
    ...settings,
    book: oneOf("true", "false")(settings.book ?? "false", "book") === "true",
  });
  const library = await (host.more?.library(settings, plan.setup) ?? host.library());
  return () => damaPlayer(library, options, limits, own);
}
