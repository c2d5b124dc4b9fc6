// `dama json`

import { checkThreads } from "../../engine/options.js";
import type { Engine } from "../../engine/types.js";
import { CALLS } from "../../json/calls.js";
import { JsonServer } from "../../json/server.js";
import { command } from "../flags/command.js";
import { EXIT, numberFlag } from "../flags/flags.js";
import { ENGINE_HELP, withEngine } from "../flags/with-engine.js";
import { print } from "../terminal/output.js";

const HELP = `Usage: dama json [options]

Serves the library to a program in any language. A request is one line of JSON on stdin, and
each answer is one on stdout, with the request's id:

  {"id":1,"call":"search","setup":{"variant":"english"},"options":{"depth":8}}

The calls are ${Object.keys(CALLS).join(", ")}.

  --concurrency N   how many calls run at once, each with its own hash table; 1 by default
${ENGINE_HELP}`;

export const jsonCommand = command(HELP, async (flags) => {
  const concurrency = numberFlag(flags.concurrency, "concurrency", checkThreads) ?? 1;
  const serve = (engine: Engine): Promise<void> =>
    new JsonServer(CALLS, engine, concurrency, print).serve(process.stdin.setEncoding("utf8"));
  await withEngine(flags, serve, concurrency);
  return EXIT.ok;
});
