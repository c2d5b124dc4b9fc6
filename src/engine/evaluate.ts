// Static scores for a list of positions, which go to a worker in batches, by their rules.

import { STATE_BYTES } from "../../assembly/contract.js";
import { listOf } from "../checks.js";
import { DamaError } from "../errors.js";
import { snapshot } from "../game/game.js";
import { GameRecord } from "../game/record.js";
import { checkSetup } from "../game/setup.js";
import { type Ruleset, rulesetOf } from "../house-rules.js";
import { fenReader } from "../notation/plain-fen.js";
import { Numbering } from "../notation/squares.js";
import type { Setup, Variant } from "../types.js";
import type { State } from "../wasm/jobs.js";
import { loadReferee } from "../wasm/load.js";
import type { Referee } from "../wasm/referee.js";
import { within } from "./abort.js";
import { loadPatterns, MOST_PATIENCE_MS } from "./downloads.js";
import type { Lane } from "./lane.js";
import type { ThreadPool } from "./thread-pool.js";

/** So many states take each thread a few milliseconds. */
const BATCH_STATES = 2048;

type Fixed = Setup | (() => Promise<GameRecord>);
type Given = Setup | GameRecord;
type TrailMaker = (position: Given) => State[] | Promise<State[]>;

const startOf = (position: Given): Pick<Setup, "variant" | "rules"> =>
  position instanceof GameRecord ? position.start : position;

function blamed(error: unknown, at: number): unknown {
  if (error instanceof DamaError) error.message = `positions[${at}]: ${error.message}`;
  return error;
}

/** Fixes games and set-ups as they are now. */
export function fixPositions(given: unknown): Fixed[] {
  return listOf((each) => each, Infinity)(given, "positions").map((position, at) => {
    try {
      const isGame = typeof (position as { toJSON?: unknown } | null)?.toJSON === "function";
      if (isGame) return snapshot(position);
      const setup = checkSetup(position, "the position");
      if (setup.rules) rulesetOf(setup.variant, setup.rules);
      return setup;
    } catch (error) {
      throw blamed(error, at);
    }
  });
}

/** The places of the positions that share their rules. A change of rules costs thousands of scores. */
function groupsOf(positions: readonly Given[]): Iterable<number[]> {
  const groups = new Map<string, number[]>();
  positions.forEach((position, at) => {
    const { variant, rules } = startOf(position);
    const key = rules ? variant + JSON.stringify(rules) : variant;
    if (!groups.get(key)?.push(at)) groups.set(key, [at]);
  });
  return groups.values();
}

/** Gives each position's state, after those that it could repeat. A bare FEN needs no game. */
function trailMaker(referee: Referee, variant: Variant): TrailMaker {
  const numbering = new Numbering(variant);
  const read = fenReader(numbering);
  const trailOf: TrailMaker = (position) => {
    if (position instanceof GameRecord) return position.recentStates();
    const { fen, moves, ended } = position;
    if (fen && !moves?.length && !ended) return [referee.setUp(read(fen), numbering)];
    return GameRecord.open(position).then(trailOf);
  };
  return trailOf;
}

/** Loads the rules, and waits for patterns as a search to a depth does. Gives whether it has them. */
async function prepare(pool: ThreadPool, lane: Lane, ruleset: Ruleset): Promise<boolean> {
  const large = lane.evaluation === "full" ? loadPatterns(ruleset) : undefined;
  const [patterns] = await Promise.all([
    large && within(MOST_PATIENCE_MS, large),
    pool.load(ruleset),
  ]);
  if (patterns) await pool.loadPatterns(patterns);
  return !!patterns;
}

export async function evaluate(pool: ThreadPool, lane: Lane, fixed: Fixed[]): Promise<number[]> {
  const positions: Given[] = [];
  for (const each of fixed) positions.push(typeof each === "function" ? await each() : each);
  const scores = positions.map(() => 0);

  for (const places of groupsOf(positions)) {
    let at = places[0] as number;
    const { variant, rules } = startOf(positions[at] as Given);
    const ruleset = rulesetOf(variant, rules);
    const trailOf = trailMaker(await loadReferee(ruleset), variant);
    const usesPatterns = await prepare(pool, lane, ruleset);

    for (let done = 0; done < places.length;) {
      const batch: State[] = [];
      const counts: number[] = [];
      try {
        while (done + counts.length < places.length && batch.length < BATCH_STATES) {
          at = places[done + counts.length] as number;
          const made = trailOf(positions[at] as Given);
          const trail = Array.isArray(made) ? made : await made;
          batch.push(...trail);
          counts.push(trail.length);
        }
      } catch (error) {
        throw blamed(error, at);
      }
      const states = new Uint8Array(batch.length * STATE_BYTES);
      batch.forEach((state, slot) => {
        states.set(state, slot * STATE_BYTES);
      });
      for (const score of await pool.evaluate({ states, counts, usesPatterns }))
        scores[places[done++] as number] = score;
    }
  }
  return scores;
}
