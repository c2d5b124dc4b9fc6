// `npm run demo`: serves the demo page, or writes it as static files.

import { join, resolve } from "node:path";
import { build, context } from "esbuild";
import { atMost, wholeFrom } from "../src/checks.js";
import { EXIT, numberFlag, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import { DamaError, messageOf } from "../src/errors.js";
import { ROOT } from "./lib/compile.js";
import { demoOptions } from "./lib/demo.js";

const HELP = `Usage: npm run demo -- [options]

Serves the demo page to this machine, and rebuilds it at each reload.

  --port N      the first free one from 8000 by default
  --out DIR     write static files there, and serve nothing`;

async function main(): Promise<number> {
  const flags = readFlags(process.argv.slice(2), { port: STRING, out: STRING }, HELP);
  if (!flags) return EXIT.ok;
  if (flags.out) {
    await build(demoOptions(resolve(flags.out)));
    console.log(`The demo is in ${flags.out}`);
    return EXIT.ok;
  }
  const host = "127.0.0.1";
  const port = numberFlag(flags.port, "port", atMost(65535, wholeFrom(1)));
  const bundler = await context({ ...demoOptions(join(ROOT, "build/demo")), write: false });
  try {
    const server = await bundler.serve({ host, ...(port && { port }) });
    console.log(`The demo is at http://${host}:${server.port}/`);
  } catch (error) {
    await bundler.dispose();
    throw new DamaError("INVALID_OPTION", `cannot serve (try another --port): ${messageOf(error)}`);
  }
  return EXIT.ok;
}

await runMain("demo", main);
