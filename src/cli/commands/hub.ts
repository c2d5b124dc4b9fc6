// `dama hub`

import { createInterface } from "node:readline";
import { rulesetOf } from "../../house-rules.js";
import { HubServer } from "../../hub/server.js";
import { LIBRARY } from "../../play/node-library.js";
import { command } from "../flags/command.js";
import { engineOptionsFrom } from "../flags/engine-options.js";
import { EXIT } from "../flags/flags.js";
import { BOOK_HELP, limitsFrom, setupFrom } from "../flags/setup-flags.js";
import { ENGINE_HELP } from "../flags/with-engine.js";

const HELP = `Usage: dama hub [options]

Speaks the Hub 2 protocol on stdin and stdout, for GUIs, bots and match runners.

  --variant V       until the controller sets another; international by default
  --rules R         house rules, likewise
${ENGINE_HELP}
  --level N         play at a level from 1 to 10, not at full strength
  --seed N          vary the games, repeatably
${BOOK_HELP}`;

export const hubCommand = command(HELP, async (flags) => {
  const { variant, rules = {} } = setupFrom(flags);
  rulesetOf(variant, rules);
  const settings = { variant, rules, engine: engineOptionsFrom(flags), style: limitsFrom(flags) };
  const server = new HubServer(LIBRARY, settings, console.log);
  for await (const line of createInterface({ input: process.stdin, terminal: false })) {
    if (!(await server.receive(line))) break;
  }
  await server.close();
  process.stdin.destroy();
  return EXIT.ok;
});
