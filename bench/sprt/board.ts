// Two builds in one thread, which play adjudicated pairs of games at fixed nodes.

import { importPackage } from "../../scripts/lib/package-copy.js";
import { Adjudicator, type Opinion } from "../../scripts/tune/adjudicator.js";
import type { Engine, SearchResult } from "../../src/engine/types.js";
import { DamaError } from "../../src/errors.js";
import type { Game } from "../../src/game/game.js";
import type { Contestant } from "../../src/match/contestant.js";
import type { GameResult } from "../../src/match/play-game.js";
import { type PairPlan, playPair, tableFor } from "../../src/match/play-pair.js";
import type { Library } from "../../src/play/library.js";
import type { Move, Setup } from "../../src/types.js";

export interface Side {
  /** The folder of its copy of the package. */
  copy: string;
  /** Left out unless it was asked for, as a build that has one evaluation refuses the option. */
  evaluation?: "small" | "full";
  nodes: number;
}

export interface Terms {
  setup: Setup;
  a: Side;
  b: Side;
}

export interface Searcher {
  library: Library;
  engine: Engine;
}

export interface Board {
  a: Searcher;
  b: Searcher;
  /** A's points in each game. A fault of either player throws, as it spoils the test. */
  playPair(fen: string, onGame?: PairPlan["onGame"]): Promise<number[]>;
}

/** The hash table is cleared for each game, so it is no larger than a few moves fill. */
const NODES_PER_HASH_MB = 10_000;
const MOST_HASH_MB = 256;

async function openSearcher({ copy, evaluation }: Side, hashMb: number): Promise<Searcher> {
  const library = await importPackage(copy);
  const options = { hashMb, worker: false, ...(evaluation && { evaluation }) };
  return { library, engine: await library.createEngine(options) };
}

function opinionOf({ score, proven, wdl }: SearchResult, game: Game, last?: Move): Opinion {
  const points = wdl.win + wdl.draw / 2;
  return {
    score,
    logits: Math.log(points / (1 - points)),
    isProvenDraw: proven === "draw",
    stage: () => ({
      pieces: game.pieces().length,
      kingsMove: !!last && !last.captured.length && !last.crowns && !!game.pieceAt(last.to)?.king,
    }),
  };
}

export async function openBoard(terms: Terms): Promise<Board> {
  const nodes = Math.max(terms.a.nodes, terms.b.nodes);
  const hashMb = Math.min(Math.ceil(nodes / NODES_PER_HASH_MB), MOST_HASH_MB);
  const [a, b] = [await openSearcher(terms.a, hashMb), await openSearcher(terms.b, hashMb)];
  let adjudicator: Adjudicator;
  let verdict: GameResult | undefined;

  function contestant(name: string, { library, engine }: Searcher, { nodes }: Side): Contestant {
    /** An engine would replay another copy's game from its start at every move. */
    let own: Game;
    let plies: number;
    return {
      name,
      async newGame(game) {
        [own, plies] = [await library.createGame(game.toJSON()), 0];
        [adjudicator, verdict] = [new Adjudicator(game.variant), undefined];
        await engine.clear();
      },
      async choose(game) {
        const history = game.history();
        for (const move of history.slice(plies)) own.play(move);
        plies = history.length;
        const result = await engine.search(own, { nodes });
        const forWhite = adjudicator.hear(
          own.turn === "white",
          opinionOf(result, own, history.at(-1)),
        );
        if (forWhite !== undefined) {
          const winner = forWhite === 0.5 ? null : forWhite ? "white" : "black";
          verdict = { winner, reason: "adjudication" };
        }
        return result.move as Move;
      },
      close: () => engine.dispose(),
    };
  }

  const table = tableFor(contestant("A", a, terms.a), contestant("B", b, terms.b));
  const plan: PairPlan = {
    ...{ library: b.library, setup: terms.setup, control: { limits: {} }, seed: 0 },
    adjudicate: () => verdict,
  };
  return {
    a,
    b,
    async playPair(fen, onGame) {
      const pair = await playPair({ ...plan, ...(onGame && { onGame }) }, table, 0, fen);
      const [fault] = pair?.faults ?? [];
      if (pair && !fault) return pair.points;
      throw new DamaError("ENGINE_FAILED", `${fault?.player}: ${fault?.kind}: ${fault?.detail}`);
    },
  };
}
