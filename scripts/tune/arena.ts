// Quick, repeatable games between two sets of margins. They are counted in nodes, and are
// adjudicated, so they say nothing of speed: a match has the last word.

import { LineWord, MAX_PLY, Result, RESULT_MASK } from "../../assembly/contract.js";
import { Numbering, otherColor } from "../../src/notation/squares.js";
import { type Mover, type Playable, playOut } from "../../src/play/loop.js";
import type { Color, Variant } from "../../src/types.js";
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

/** A game as bare states, whose moves are places in the core's list. The first mover is called White. */
class CoreGame implements Playable<number> {
  turn: Color = "white";

  /** `states` are the position, after those that it could repeat. */
  constructor(
    private readonly referee: Trainer,
    public states: State[],
  ) {}

  moves(): number[] {
    this.referee.core.writeStates(this.states);
    return [...Array(this.referee.exports.listLegalMoves()).keys()];
  }

  /** With White's points. */
  outcome(): { points: number } | undefined {
    this.referee.core.writeStates(this.states);
    const points = POINTS[this.referee.exports.outcome() & RESULT_MASK];
    if (points === undefined) return undefined;
    return { points: this.turn === "white" ? points : 1 - points };
  }

  play(move: number): void {
    const { core, exports } = this.referee;
    const { states } = this;
    core.writeStates(states);
    exports.listLegalMoves();
    exports.previewMove(move);
    const next = core.readState(states.length);
    exports.selectState(states.length);
    this.states = exports.repeatablePlies() ? [...states, next] : [next];
    this.turn = otherColor(this.turn);
  }
}

/** The first player's points. */
async function playGame(
  [first, second]: [Trainer, Trainer],
  start: State,
  budget: Budget,
): Promise<number> {
  const game = new CoreGame(first, [start]);
  const adjudicator = new Adjudicator(first.variant);
  const moveMs = budget.nodes / NODES_PER_MS;
  let verdict: number | undefined;

  function moverOf(player: Trainer): Mover<number> {
    const { core, exports, tablePieces } = player;
    const clock = budget.clock
      ? { remainingMs: CLOCK_MOVES * moveMs, incrementMs: INCREMENT_SHARE * moveMs, movesToGo: 0 }
      : undefined;
    const nodes = clock ? Infinity : budget.nodes;
    const limits = { depth: MAX_PLY, timeMs: Infinity, nodes, clock, lines: 1, tablePieces };
    exports.forget(HASH_BYTES);
    return () => {
      const rootMoves = game.moves();
      if (rootMoves.length === 1) return 0;
      core.writeRequest({ states: game.states, rootMoves, ...limits }, HASH_BYTES);
      exports.search();
      if (clock) clock.remainingMs += clock.incrementMs - exports.nodesSearched() / NODES_PER_MS;
      const line = new Int16Array(core.bytes.buffer, exports.rootLinesAddress());
      verdict = adjudicator.hear(game.turn === "white", opinionOf(player, line));
      return line[LineWord.Moves];
    };
  }

  const isOver = (): boolean => verdict !== undefined;
  await playOut(game, [moverOf(first), moverOf(second)], { plies: LONGEST_GAME, isOver });
  return verdict ?? game.outcome()?.points ?? 0.5;
}

/** Plays an opening from both sides, and returns `a`'s share of the points. */
export async function playPair(
  a: Trainer,
  b: Trainer,
  fen: string,
  budget: Budget,
): Promise<number> {
  const start = a.setUp(fen);
  return (
    ((await playGame([a, b], start, budget)) + 1 - (await playGame([b, a], start, budget))) / 2
  );
}
