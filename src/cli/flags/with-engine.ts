import { createEngine } from "../../engine/node.js";
import type { Engine } from "../../engine/types.js";
import type { CommandFlags } from "./command.js";
import { engineOptionsFrom } from "./engine-options.js";

export const THREADS_HELP = `  --threads N       how many threads work; 1 by default`;
export const ENGINE_HELP = `  --hash MB         the hash table's size; 16 by default
  --tables DIR      more endgame tables, from "dama tables build"; none turns all off
  --evaluation E    full (default), or small, which has no tables of patterns
${THREADS_HELP}`;

export async function withEngine<T>(
  flags: CommandFlags,
  use: (engine: Engine) => Promise<T>,
  concurrency = 1,
): Promise<T> {
  const engine = await createEngine({ ...engineOptionsFrom(flags), concurrency });
  try {
    return await use(engine);
  } finally {
    await engine.dispose();
  }
}
