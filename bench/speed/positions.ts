// Long perfts from single positions: the start, and those of a file of published counts.

import type { Package } from "../../scripts/lib/package-copy.js";
import { type Check, text } from "../../src/checks.js";
import { depthReaching, type Work } from "../../src/measure/workload.js";
import type { Engine, Game, Variant } from "../../src/entries/node.js";
import { DamaError, show } from "../../src/errors.js";
import { checkVariant } from "../../src/game/setup.js";
import type { Plan } from "./contests.js";
import { readJson } from "./json-file.js";
import { type Peer, peerPerft } from "./peers.js";
import type { Task } from "./rounds.js";

export interface NamedPosition {
  variant: Variant;
  name: string;
  fen?: string;
}

/** In millions a second. */
export const rateOf = ({ count, timeMs }: Work): number => count / timeMs / 1000;

/** Each variant's start, then the file's other positions for it, or only those named. */
export function positionsFor(
  variants: readonly Variant[],
  file: string | undefined,
  names: readonly string[] | undefined,
): NamedPosition[] {
  const listed = file === undefined ? [] : readJson(file);
  if (!Array.isArray(listed)) throw new DamaError("INVALID_OPTION", `${file} must hold a list`);
  const further = (listed as (Partial<NamedPosition> | null)[]).map((entry, at) => {
    const field = <T>(key: keyof NamedPosition, check: Check<T>): T =>
      check(entry?.[key], `${key} in entry ${at + 1} of ${file}`);
    return {
      variant: field("variant", checkVariant),
      name: field("name", text),
      fen: field("fen", text),
    };
  });
  const all = variants.flatMap((variant) => [
    { variant, name: "start" },
    ...further.filter((position) => position.variant === variant),
  ]);
  const missing = names?.find((name) => !all.some((position) => position.name === name));
  if (missing !== undefined) {
    throw new DamaError("INVALID_OPTION", `these variants have no position ${show(missing)}`);
  }
  return all.filter(
    ({ variant, name }, at) =>
      (names?.includes(name) ?? true) &&
      at === all.findIndex((first) => first.variant === variant && first.name === name),
  );
}

/** The first depth with at least `leaves`. */
export function perftDepth(engine: Engine, game: Game, leaves: number): Promise<number> {
  return depthReaching(leaves, async (depth) => (await engine.perft(game, depth)).nodes);
}

export function perftTask(engine: Engine, game: Game, depth: number): Task {
  // Another build of the package does not know this one's games.
  const setup = game.toJSON();
  return async () => {
    const { nodes, timeMs } = await engine.perft(setup, depth);
    return rateOf({ count: nodes, timeMs });
  };
}

/** Returns a function that times the peer's perft, and checks its count against Dama's. */
export async function peerTimer(
  peer: Peer,
  engine: Engine,
  game: Game,
  depth: number,
): Promise<() => Promise<Work>> {
  const expected: number[] = [];
  for (const duplicates of ["merged", "kept"] as const) {
    expected.push((await engine.perft(game, depth, { duplicates })).nodes);
  }
  return () => Promise.resolve(peerPerft(peer, game, depth, expected));
}

/** `engines` are Dama's, by name, with this build's first. */
export async function positionPlan(
  dama: Package,
  engines: [[string, Engine], ...[string, Engine][]],
  peers: readonly Peer[],
  { variant, name, fen }: NamedPosition,
  leaves: number,
): Promise<Plan> {
  const [[, own]] = engines;
  const game = await dama.createGame({ variant, ...(fen !== undefined && { fen }) });
  const depth = await perftDepth(own, game, leaves);
  const tasks: Plan["tasks"] = engines.map(([who, engine]) => [
    who,
    perftTask(engine, game, depth),
  ]);
  for (const peer of peers) {
    if (peer.variant !== variant || !peer.perftCommand) continue;
    const timer = await peerTimer(peer, own, game, depth);
    tasks.push([peer.name, async () => rateOf(await timer())]);
  }
  return { variant, what: `perft(${depth}), ${name}`, unit: "M leaves/s", tasks };
}
