// `createReferee`: a game between two sides, with clocks, draw offers and take-backs.

import { finite, invalid } from "../checks.js";
import { DamaError } from "../errors.js";
import { createGame } from "../game/game.js";
import { checkColor } from "../game/setup.js";
import type { Color } from "../types.js";
import { Clocks } from "./clocks.js";
import { checkRefereeOptions, checkRefereeSetup } from "./options.js";
import type { Referee, RefereeOptions, RefereeSetup } from "./types.js";

/** Starts or restores a game. The clocks start with the first move that the referee is given. */
export async function createReferee(
  setup: RefereeSetup,
  options: RefereeOptions = {},
): Promise<Referee> {
  const { clock, drawOffer, ...start } = checkRefereeSetup(setup, "the set-up");
  const { now = () => Date.now() } = checkRefereeOptions(options, "the referee options");
  let game = await createGame(start);
  const [timed, played] = [clock?.leftMs?.length ?? 0, game.history().length];
  if (timed > played) throw invalid("the length of leftMs", `at most ${played}, as moves`, timed);
  const clocks = clock && new Clocks(clock);
  let offer: Color | null = drawOffer ?? null;

  /** Ends the game if a claim stands or a flag has fallen, and returns the time. */
  function settle(time = finite(now(), "what now() returns")): number {
    if (game.outcome()?.final === false) game.claim();
    if (!game.outcome() && clocks?.moverMs(time) === 0) game.timeOut(game.turn);
    if (game.outcome()) {
      clocks?.stop(time);
      offer = null;
    }
    return time;
  }
  settle();

  // Its methods are closures, so they work through a proxy such as Vue's.
  return {
    get game() {
      settle();
      return game.clone();
    },

    get drawOffer() {
      settle();
      return offer;
    },

    move(color, move) {
      const time = settle();
      if (checkColor(color, "color") !== game.turn && !game.outcome()) {
        const message = `it is ${game.turn}'s turn, not ${color}'s`;
        throw new DamaError("ILLEGAL_MOVE", message, { reason: "wrong-turn", moves: [] });
      }
      const made = game.play(move);
      clocks?.press(time);
      if (offer !== color) offer = null;
      settle(time);
      return made;
    },

    offerDraw(color) {
      checkColor(color, "color");
      const time = settle();
      // A game that is over refuses the agreement, and says how it ended.
      if (game.outcome() || (offer && offer !== color)) game.agreeDraw();
      offer = color;
      settle(time);
    },

    resign(color) {
      const time = settle();
      game.resign(color);
      settle(time);
    },

    takeBack(plies = 1) {
      const time = settle();
      const { length } = game.history();
      if (!Number.isInteger(plies) || plies < 1 || plies > length) {
        throw invalid("plies", `a whole number from 1, and at most the ${length} played`, plies);
      }
      game = game.clone(length - plies);
      clocks?.takeBack(plies, time);
      offer = null;
    },

    remaining(color) {
      const time = settle();
      const isMover = checkColor(color, "color") === game.turn;
      return (isMover ? clocks?.moverMs(time) : clocks?.waiterMs) ?? Infinity;
    },

    outcome() {
      settle();
      return game.outcome();
    },

    toJSON() {
      settle();
      return {
        ...game.toJSON(),
        ...(clocks && { clock: clocks.toJSON() }),
        ...(offer && { drawOffer: offer }),
      };
    },
  };
}
