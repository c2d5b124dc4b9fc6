// The settings that choose which build a player is, and with which net.

import { copyPackage, readOrRefuse } from "../scripts/lib/package-copy.js";
import { Trainer } from "../scripts/train/trainer.js";
import { rulesetOf } from "../src/house-rules.js";
import type { Setup } from "../src/types.js";

export const BUILD_SETTINGS = ["build", "net"];

export const BUILD_HELP = `  build=DIR         Dama from a built checkout, or a copy of its dist/; this one by default
  net=FILE          Dama with another net; "material" counts pieces and nothing else`;

/** The folder of the player's own copy of the package. */
export async function copyFor(
  { build, net }: Partial<Record<string, string>>,
  { variant, rules }: Setup,
): Promise<string> {
  if (!net) return copyPackage(build);
  const replaces = rulesetOf(variant, rules).net;
  const bytes =
    net === "material" ? (await Trainer.create(replaces)).materialNet() : readOrRefuse(net);
  return copyPackage(build, { replaces, bytes });
}
