// `dama dxp`

import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import manifest from "../../../package.json" with { type: "json" };
import { atMost, defined, oneOf, wholeFrom } from "../../checks.js";
import { Connection } from "../../dxp/connection.js";
import { LARGEST_TERM } from "../../dxp/messages.js";
import { DxpSession, type PlayedGame, type SessionOptions } from "../../dxp/session.js";
import {
  type Address,
  checkPort,
  connectTo,
  listenOn,
  LOOPBACK,
  readAddress,
  writeAddress,
} from "../../dxp/socket.js";
import { checkDxpVariant, checkMinutes } from "../../dxp/terms.js";
import { checkColor } from "../../game/setup.js";
import { otherColor } from "../../notation/squares.js";
import { isRefusal } from "../../play/library.js";
import { LIBRARY } from "../../play/node-library.js";
import { Player } from "../../play/player.js";
import { GameLog, LOG_HELP } from "../files/game-log.js";
import { command, type CommandFlags } from "../flags/command.js";
import { engineOptionsFrom } from "../flags/engine-options.js";
import { EXIT, misuse, numberFlag } from "../flags/flags.js";
import { BOOK_HELP, limitsFrom, setupFrom } from "../flags/setup-flags.js";
import { ENGINE_HELP } from "../flags/with-engine.js";
import { interruptible } from "../terminal/interrupt.js";

const NAME = `Dama ${manifest.version}`;
const DEFAULT_GAMES = 2;
const DEFAULT_MINUTES = 5;

const HELP = `Usage: dama dxp --listen PORT [options]
       dama dxp --connect HOST:PORT [options]

Plays another 10x10 program over DXP (DamExchange), and prints each game's result.

  --listen PORT     wait for connections; the usual port is 27531, and 0 takes a free one
  --host H          the address to listen on; ${LOOPBACK} by default
  --connect H:P     connect to a program that listens
  --role R          initiator, who asks for games, or follower; whoever connects initiates by default
  --games N         stop after N games; ${DEFAULT_GAMES} for an initiator by default, and no limit for a follower
  --variant V       international by default; the other side must be set to the same
  --rules R         house rules, likewise
  --time MS, --depth N, --nodes N   a limit for each move, beside the clock
  --level N         play at a level from 1 to 10, not at full strength
  --seed N          vary the games, repeatably
${BOOK_HELP}
  --ponder          think in the opponent's time
${ENGINE_HELP}
${LOG_HELP}
  --json            print each game's result as a line of JSON

The initiator sets the terms:
  --minutes N       each side's time for a game, such as 10 or 0.5; ${DEFAULT_MINUTES} by default
  --max-moves N     end a game after N moves each; no limit by default
  --side C          Dama's colour in the first game, white by default; then the sides alternate
  --fen FEN         where the games begin`;

const TERMS = ["minutes", "max-moves", "side", "fen"];

function addressFrom({ listen, connect, host }: CommandFlags): Address {
  const port = numberFlag(listen, "listen", checkPort);
  if (port !== undefined && connect === undefined) {
    // To Node, no host is every interface.
    if (host?.trim() === "") throw misuse("--host is empty");
    return { host: host ?? LOOPBACK, port };
  }
  if (port !== undefined || connect === undefined) throw misuse("give --listen or --connect");
  if (host !== undefined) throw misuse("--host goes with --listen");
  return readAddress(connect, "--connect");
}

/** Nothing for a follower. */
function termsFrom(flags: CommandFlags): Parameters<DxpSession["initiate"]>[0] | undefined {
  const usual = flags.connect === undefined ? "follower" : "initiator";
  if (oneOf("initiator", "follower")(flags.role ?? usual, "--role") === "follower") {
    const term = TERMS.find((name) => name in flags);
    if (term) throw misuse(`--${term} is for the initiator to set, and Dama is the follower`);
    return undefined;
  }
  return {
    color: checkColor(flags.side ?? "white", "--side"),
    minutes: numberFlag(flags.minutes, "minutes", checkMinutes) ?? DEFAULT_MINUTES,
    moves: numberFlag(flags["max-moves"], "max-moves", atMost(LARGEST_TERM, wholeFrom(0))) ?? 0,
  };
}

function report(played: PlayedGame, number: number, log: GameLog, asJson = false): void {
  const { game, color, opponent, result, reason, brokenOff } = played;
  const names = { white: opponent, black: opponent, [color]: NAME };
  const winner = result ? { win: color, draw: null, loss: otherColor(color) }[result] : undefined;
  const verdict = result ?? (brokenOff ? "broken off" : "no result");
  console.log(
    asJson
      ? JSON.stringify({ color, opponent, result, reason, brokenOff, game })
      : `game ${number}, ${color} against ${opponent}: ${verdict} (${reason})`,
  );
  log.add({ game, round: String(number), names, winner, reason });
}

/** Serves every connection until the signal. */
async function listen(
  address: Address,
  serve: (socket: Socket) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const running = new Set<Promise<void>>();
  const server = await listenOn(address, (socket) => {
    const work = serve(socket)
      .catch((error: unknown) => {
        if (!isRefusal(error)) throw error;
        console.error(error.message);
      })
      .finally(() => running.delete(work));
    running.add(work);
  });
  const { port } = server.address() as AddressInfo;
  console.error(`listening on ${writeAddress({ ...address, port })}`);
  if (!signal.aborted) await once(signal, "abort");
  server.close();
  await Promise.all(running);
}

export const dxpCommand = command(HELP, async (flags) => {
  const address = addressFrom(flags);
  const terms = termsFrom(flags);
  const games =
    numberFlag(flags.games, "games", wholeFrom(1)) ?? (terms ? DEFAULT_GAMES : Infinity);
  const engineOptions = engineOptionsFrom(flags);
  const { level, seed, book, ...limits } = limitsFrom(flags);
  const start = setupFrom(flags);
  checkDxpVariant(start.variant);
  await LIBRARY.createGame(start);
  const log = new GameLog(flags.pdn, "DXP");

  const played = { all: 0, brokenOff: 0 };
  const finished = new AbortController();
  const connections = new Set<Connection>();
  const serve = async (socket: Socket): Promise<void> => {
    const connection = new Connection(socket, (text) => {
      console.error(`chat: ${text}`);
    });
    const player = new Player(LIBRARY, engineOptions, defined({ level, seed, book }));
    const options: SessionOptions = {
      ...{ start, name: NAME, limits, ponder: !!flags.ponder },
      gamesLeft: () => games - played.all,
      onGame: (game) => {
        played.brokenOff += Number(game.brokenOff);
        report(game, ++played.all, log, flags.json);
        if (seed !== undefined) player.style = { ...player.style, seed: seed + played.all };
      },
      onRefusal: (why) => {
        console.error(`refused: ${why}`);
      },
    };
    connections.add(connection);
    try {
      const session = new DxpSession(connection, player, options);
      await (terms ? session.initiate(terms) : session.follow());
    } finally {
      connections.delete(connection);
      connection.close();
      await player.close();
      if (played.all >= games) finished.abort();
    }
  };
  finished.signal.addEventListener("abort", () => {
    for (const connection of connections) {
      connection.send({ type: "end", result: null, isLast: true });
      connection.close("Dama was stopped");
    }
  });

  return interruptible(async (signal) => {
    signal.addEventListener("abort", () => {
      finished.abort();
    });
    try {
      if (flags.connect === undefined) await listen(address, serve, finished.signal);
      else await serve(await connectTo(address, signal));
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    if (signal.aborted) return EXIT.interrupted;
    const isShort = played.all < games && games < Infinity;
    if (isShort) console.error(`the opponent left after ${played.all} of ${games} games`);
    if (log.hasFailed) return EXIT.badInput;
    return played.brokenOff || isShort ? EXIT.failedCheck : EXIT.ok;
  });
});
