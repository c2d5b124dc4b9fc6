// `dama-engine/play`, on every runtime.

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
