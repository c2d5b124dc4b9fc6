/**
 * A referee with clocks, and a bot.
 * @module dama-engine/play
 */

export { createBot } from "../play/bot.js";
export { createReferee } from "../play/referee.js";
export type {
  Bot,
  BotOptions,
  Referee,
  RefereeOptions,
  RefereeSetup,
  SavedClock,
  TimeControl,
  TurnOptions,
} from "../play/types.js";
