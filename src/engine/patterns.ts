// The large part of the evaluation, and its loading.

import { hasFile, loadData, unlessDamaged } from "../data/load.js";
import type { Ruleset } from "../house-rules.js";

/** Nothing if the rules' net has no patterns. A file that cannot be fetched is left out, as tables are. */
export function loadPatterns({ net, board }: Ruleset): Promise<Uint8Array | undefined> | undefined {
  if (!hasFile(`${net}.patterns`)) return undefined;
  return loadData(`${net}.patterns`, { kind: "patterns", board }).catch(unlessDamaged);
}
