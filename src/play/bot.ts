// `createBot`: an engine with a player's manners. It judges by `wdl`, which means the same in
// every variant, as a score does not.

import { defined } from "../checks.js";
import type { Engine, Line, SearchOptions } from "../engine/types.js";
import { DamaError } from "../errors.js";
import type { Game } from "../game/game.js";
import { otherColor, VARIANTS } from "../notation/squares.js";
import { checkBotOptions, checkEngine, checkReferee, checkTurnOptions } from "./options.js";
import type { Bot, BotOptions, Referee } from "./types.js";

/** A level misjudges on purpose, so its outlook comes from a search at full strength. */
const OUTLOOK_NODES = 20_000;
/** That search has this share of the clock, and the move's has the rest. */
const OUTLOOK_SHARE = 0.25;
/** No search is given this last part of the clock, or half of a shorter one, which is for the delays of a busy machine. */
const RESERVE_MS = 500;
/** One search can be wrong, so short of a proof the bot waits until this many turns running agree. */
const TURNS_TO_BE_SURE = 3;
const PLIES_BETWEEN_OFFERS = 20;
/** Engines draw most level openings too, so a game is dead only with pieces on this share of all the squares, light and dark, or less. */
const ENDING_SHARE = 1 / 8;

/** What a bot has seen of one game. A take-back leaves later plies behind, to be written over. */
interface Memory {
  outlooks: Map<number, Line>;
  offeredAt: number;
}

function isEnding(game: Game): boolean {
  const { rows, columns } = VARIANTS[game.variant];
  return game.pieces().length <= rows * columns * ENDING_SHARE;
}

const isLost = ({ wdl }: Line): boolean => wdl.loss > 0.98;
const isDrawn = ({ wdl }: Line): boolean => wdl.draw > 0.95;

function isSure({ outlooks }: Memory, ply: number, holds: (outlook: Line) => boolean): boolean {
  const turns = outlooks.get(ply)?.proven ? 1 : TURNS_TO_BE_SURE;
  const recent = Array.from({ length: turns }, (_, back) => outlooks.get(ply - 2 * back));
  return recent.every((outlook) => outlook && holds(outlook));
}

function welcomesDraw(game: Game, { wdl, proven }: Line): boolean {
  return wdl.win < 0.05 && (wdl.loss > 0.5 || !!proven || isEnding(game));
}

/** A share of the mover's clock as it now stands, if there is one. */
function clockOf(referee: Referee, share: number): Pick<SearchOptions, "clock"> {
  const { clock } = referee.toJSON();
  if (!clock) return {};
  const reserveMs = Math.min(RESERVE_MS, clock.baseMs / 2);
  const spareMs = Math.max(referee.remaining(referee.game.turn) - reserveMs, 0);
  const incrementMs = Math.min(clock.incrementMs ?? 0, spareMs);
  return { clock: { remainingMs: spareMs * share, incrementMs: incrementMs * share } };
}

/** One bot can play both sides, and any number of games. */
export function createBot(engine: Engine, options: BotOptions = {}): Bot {
  checkEngine(engine, "the engine");
  const { resigns = true, ...style } = checkBotOptions(options, "the bot options");
  const memories = new WeakMap<Referee, Memory>();

  function act(referee: Referee, game: Game, choice: Line, outlook: Line): void {
    const { turn } = game;
    const ply = game.history().length;
    const memory = memories.get(referee) ?? { outlooks: new Map(), offeredAt: -Infinity };
    memories.set(referee, memory);
    memory.outlooks.set(ply, outlook);

    if (referee.drawOffer === otherColor(turn)) {
      if (welcomesDraw(game, outlook)) referee.offerDraw(turn);
    } else if (ply - memory.offeredAt >= PLIES_BETWEEN_OFFERS) {
      if (isSure(memory, ply, isDrawn) && welcomesDraw(game, outlook)) {
        memory.offeredAt = ply;
        referee.offerDraw(turn);
      }
    }
    if (referee.outcome()) return;
    if (resigns && isSure(memory, ply, isLost)) referee.resign(turn);
    else if (choice.pv[0]) referee.move(turn, choice.pv[0]);
  }

  return {
    async takeTurn(referee, given = {}) {
      const { game } = checkReferee(referee, "the referee");
      const { signal } = checkTurnOptions(given, "the turn options");
      const search = async (limits: SearchOptions): Promise<Line> => {
        const result = await engine.search(game, { ...limits, ...defined({ signal }) });
        signal?.throwIfAborted();
        return result;
      };
      signal?.throwIfAborted();
      if (game.outcome()) return;

      const share = style.level ? 1 - OUTLOOK_SHARE : 1;
      const choice = await search({ seed: Math.random(), ...style, ...clockOf(referee, share) });
      const outlook = style.level
        ? await search({ nodes: OUTLOOK_NODES, ...clockOf(referee, OUTLOOK_SHARE) })
        : choice;
      if (JSON.stringify(referee.game) !== JSON.stringify(game)) return;
      try {
        act(referee, game, choice, outlook);
      } catch (error) {
        // The flag can fall between any two calls.
        if (!(error instanceof DamaError && error.reason === "game-over")) throw error;
      }
    },
  };
}
