// Quick, repeatable games between two sets of margins. They are counted in nodes, and are
// adjudicated, so they say nothing of speed: a match has the last word.

import { LineWord, MAX_PLY, Result, RESULT_MASK } from "../../assembly/contract.js";
import { Numbering } from "../../src/notation/squares.js";
import type { Variant } from "../../src/types.js";
import type { State } from "../../src/wasm/jobs.js";
import {
  builtInTablesOf,
  HASH_BYTES,
  NODES_PER_MS,
  readTables,
  strongestNetOf,
  Trainer,
} from "../train/trainer.js";
import { Adjudicator, type Opinion } from "./adjudicator.js";
import type { Margins } from "./margins.js";

/** With a clock, a game starts with this many moves' nodes, and each move adds this share of one. */
const CLOCK_MOVES = 30;
const INCREMENT_SHARE = 0.3;
const LONGEST_GAME = 300;

const POINTS: Partial<Record<number, number>> = {
  [Result.Win]: 1,
  [Result.Draw]: 0.5,
  [Result.Loss]: 0,
};

export interface Budget {
  /** For each move. */
  nodes: number;
  /** Whether the players share the nodes out for themselves. */
  clock: boolean;
}

/** A player with the variant's full evaluation and built-in tables. */
export async function createPlayer(variant: Variant): Promise<Trainer> {
  const file = builtInTablesOf(variant);
  const tables = file ? readTables(file, variant) : undefined;
  const player = await Trainer.create(variant, 0, tables);
  player.useNet(strongestNetOf(variant));
  return player;
}

export function setMargins({ exports }: Trainer, margins: Margins): void {
  const globals = exports as unknown as Record<string, WebAssembly.Global>;
  for (const [name, value] of Object.entries(margins))
    (globals[name] as WebAssembly.Global).value = value;
}

/** Of the search that has just ended. `line` is its best. */
function opinionOf({ exports, variant }: Trainer, line: Int16Array): Opinion {
  const score = line[LineWord.Score] ?? 0;
  const stage: Opinion["stage"] = () => {
    const numbering = new Numbering(variant);
    let pieces = 0;
    for (let square = 1; square <= numbering.squareCount; square++)
      if (exports.pieceAt(numbering.index(square))) pieces++;
    return { pieces, kingsMove: exports.repeatablePlies() > 0 };
  };
  const isProvenDraw = !!line[LineWord.IsProvenDraw];
  return { score, logits: score / exports.scorePerLogit(), isProvenDraw, stage };
}

/** The first player's points. */
function playGame(players: [Trainer, Trainer], start: State, { nodes, clock }: Budget): number {
  const moveMs = nodes / NODES_PER_MS;
  const clocks = players.map(() => ({
    remainingMs: CLOCK_MOVES * moveMs,
    incrementMs: INCREMENT_SHARE * moveMs,
    movesToGo: 0,
  }));
  for (const { exports } of players) exports.forget(HASH_BYTES);
  let states = [start];
  const adjudicator = new Adjudicator(players[0].variant);

  for (let ply = 0; ply < LONGEST_GAME; ply++) {
    const player = players[ply % 2] as Trainer;
    const { core, exports, tablePieces } = player;
    core.writeStates(states);
    const points = POINTS[exports.outcome() & RESULT_MASK];
    if (points !== undefined) return ply % 2 ? 1 - points : points;

    const rootMoves = [...Array(exports.listLegalMoves()).keys()];
    let move = 0;
    if (rootMoves.length > 1) {
      const own = clock ? clocks[ply % 2] : undefined;
      const limits = {
        depth: MAX_PLY,
        timeMs: Infinity,
        nodes: own ? Infinity : nodes,
        clock: own,
      };
      core.writeRequest({ states, rootMoves, lines: 1, tablePieces, ...limits }, HASH_BYTES);
      exports.search();
      if (own) own.remainingMs += own.incrementMs - exports.nodesSearched() / NODES_PER_MS;

      const line = new Int16Array(core.bytes.buffer, exports.rootLinesAddress());
      const verdict = adjudicator.hear(ply % 2 === 0, opinionOf(player, line));
      if (verdict !== undefined) return verdict;
      move = line[LineWord.Moves] ?? 0;
      exports.listLegalMoves();
    }
    exports.previewMove(move);
    const next = core.readState(states.length);
    exports.selectState(states.length);
    states = exports.repeatablePlies() ? [...states, next] : [next];
  }
  return 0.5;
}

/** Plays an opening from both sides, and returns `a`'s share of the points. */
export function playPair(a: Trainer, b: Trainer, fen: string, budget: Budget): number {
  const start = a.setUp(fen);
  return (playGame([a, b], start, budget) + 1 - playGame([b, a], start, budget)) / 2;
}
