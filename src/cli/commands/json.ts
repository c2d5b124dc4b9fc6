// `dama json`

import { createEngine } from "../../engine/node.js";
import { checkThreads } from "../../engine/options.js";
import { CALLS } from "../../json/calls.js";
import { JsonServer } from "../../json/server.js";
import { engineOptionsFrom } from "../flags/engine-options.js";
import { EXIT, numberFlag, readFlags, STRING } from "../flags/flags.js";
import { ENGINE_FLAGS, ENGINE_HELP } from "../flags/with-engine.js";
import { print } from "../terminal/output.js";

const HELP = `Usage: dama json [options]

Serves the library to a program in any language. A request is one line of JSON on stdin, and
each answer is one on stdout, with the request's id:

  {"id":1,"call":"search","setup":{"variant":"english"},"options":{"depth":8}}

The calls are ${Object.keys(CALLS).join(", ")}.

  --concurrency N   how many calls run at once, each with its own hash table; 1 by default
${ENGINE_HELP}`;

const FLAGS = { ...ENGINE_FLAGS, concurrency: STRING };

export async function jsonCommand(args: string[]): Promise<number> {
  const flags = readFlags(args, FLAGS, HELP);
  if (!flags) return EXIT.ok;
  const concurrency = numberFlag(flags.concurrency, "concurrency", checkThreads) ?? 1;
  const engine = await createEngine({ ...engineOptionsFrom(flags), concurrency });
  try {
    await new JsonServer(CALLS, engine, concurrency, print).serve(
      process.stdin.setEncoding("utf8"),
    );
  } finally {
    await engine.dispose();
  }
  return EXIT.ok;
}
