// Other programs, named on the command line. Hub has no perft, so that is a command of its own.

import { execSync } from "node:child_process";
import type { Work } from "../../src/measure/workload.js";
import type { Game, Variant } from "../../src/entries/node.js";
import { DamaError, messageOf, show } from "../../src/errors.js";
import { checkVariant } from "../../src/game/setup.js";
import { HubSearcher } from "./hub-searcher.js";

export const PEER_HELP = `A peer is "rapid-draughts", or one of these; give both to measure both:
  NAME:VARIANT:hub=COMMAND     a shell command that speaks Hub 2, whose last info line gives its
                               nodes. Parameters may come first: book=false,hub=COMMAND
  NAME:VARIANT:perft=COMMAND   a shell command that is given a FEN and a depth as two more
                               arguments, and prints the leaves and the seconds on its last line`;

export interface Peer {
  name: string;
  variant: Variant;
  searcher?: HubSearcher;
  perftCommand?: string;
}

export function readPeers(texts: readonly string[]): Peer[] {
  const peers = new Map<string, Peer>();
  for (const text of texts) {
    const form = /^([^:]+):([^:]+):((?:[^,=]+=[^,]*,)*?)(hub|perft)=(.+)$/s;
    const [, name, variantName, settings = "", kind, command] = form.exec(text) ?? [];
    if (!name || !command || (settings && kind === "perft")) {
      throw new DamaError("INVALID_OPTION", `${show(text)} is not a peer\n${PEER_HELP}`);
    }
    if (/^Dama( \((other|saved)\))?$/.test(name)) {
      throw new DamaError("INVALID_OPTION", `a peer cannot be named ${show(name)}`);
    }
    const variant = checkVariant(variantName, `the variant of ${name}`);
    const peer = peers.get(`${name}:${variant}`) ?? { name, variant };
    peers.set(`${name}:${variant}`, peer);
    const parameters = Array.from(settings.matchAll(/([^,=]+)=([^,]*),/g), ([, key, value]) => {
      return { name: key, value };
    });
    if (kind === "perft") peer.perftCommand = command;
    else peer.searcher = new HubSearcher(name, command, parameters);
  }
  return [...peers.values()];
}

/** `expected` are Dama's counts with duplicates merged and kept. A peer must give one of them. */
export function peerPerft(peer: Peer, game: Game, depth: number, expected: number[]): Work {
  const fail = (why: string): DamaError =>
    new DamaError("ENGINE_FAILED", `${peer.name}, at depth ${depth} from ${game.fen()}: ${why}`);
  let output: string;
  try {
    output = execSync(`${peer.perftCommand ?? ""} "${game.fen()}" ${depth}`, { encoding: "utf8" });
  } catch (error) {
    throw fail(messageOf(error));
  }
  const line = output.slice(output.trimEnd().lastIndexOf("\n") + 1).trim();
  const [count = NaN, seconds = NaN] = line.split(/\s+/).map(Number);
  if (!(count >= 0 && seconds > 0)) throw fail(`${show(line)} is not leaves and seconds`);
  if (!expected.includes(count)) throw fail(`it counts ${count}, and Dama ${String(expected[0])}`);
  return { count, timeMs: seconds * 1000 };
}
