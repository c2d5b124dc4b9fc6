import { defined } from "../checks.js";
import { createEngine } from "../engine/node.js";
import { checkHashMb, checkThreads } from "../engine/options.js";
import type { Engine } from "../engine/types.js";
import { type Flags, numberFlag, STRING } from "./flags.js";

export const ENGINE_FLAGS = { hash: STRING, threads: STRING };
export const THREADS_HELP = `  --threads N       how many threads work; 1 by default`;
export const ENGINE_HELP = `  --hash MB         the hash table's size; 16 by default
${THREADS_HELP}`;

export async function withEngine<T>(
  flags: Flags<typeof ENGINE_FLAGS>,
  use: (engine: Engine) => Promise<T>,
): Promise<T> {
  const hashMb = numberFlag(flags.hash, "hash", checkHashMb);
  const threads = numberFlag(flags.threads, "threads", checkThreads);
  const engine = await createEngine(defined({ hashMb, threads }));
  try {
    return await use(engine);
  } finally {
    await engine.dispose();
  }
}
