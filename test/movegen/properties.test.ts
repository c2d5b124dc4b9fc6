import { createEngine, createGame, DamaError, type Game, VARIANTS } from "dama-engine";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { numbers } from "../mailbox/board.js";
import { compareGame, keyOfDama, type Moment, picker } from "../mailbox/compare.js";
import { type Count, DRAW_COUNTS, isComplete } from "../mailbox/counts.js";
import { firstPly, plyAfter, restingKing } from "../mailbox/history.js";
import { choicesIn, keyOf } from "../mailbox/moves.js";
import { judge } from "../mailbox/outcome.js";
import { branchesAt, type Duplicates, perft } from "../mailbox/perft.js";
import type { Style } from "../mailbox/players.js";
import { armiesOf, createPosition, fenOf, flipped, positionAfter } from "../mailbox/position.js";
import { continuationOf, type Route, routeAlong, routesOf } from "../mailbox/routes.js";
import { boardOf, contradictsItself, type HouseRules, rulesOf } from "../mailbox/rules.js";
import {
  anyHouseRules,
  endingSetUp,
  games,
  houseScenarios,
  type Kind,
  KINDS,
  type Scenario,
  scenarios,
  seeds,
} from "../mailbox/scenarios.js";
import { arrange, blockade } from "../mailbox/set-up.js";
import { type Variant, VARIANT_NAMES } from "../mailbox/variants.js";

const SEED = 20_240_601;
/** Beyond this, perft is compared at a lower depth. */
const PERFT_NODES = 1000;
/** Beyond this, a position's routes are sampled. */
const ROUTES = 60;

const engine = await createEngine({ worker: false, hashMb: 1 });
afterAll(() => engine.dispose());

/** Every scenario is compared with the mailbox at every ply, whatever else is checked on the way. */
async function forAll(
  arbitrary: fc.Arbitrary<Scenario>,
  numRuns: number,
  checks: {
    atEveryPly?: (moment: Moment) => void;
    atTheEnd?: (moment: Moment, scenario: Scenario) => void | Promise<void>;
  } = {},
): Promise<void> {
  const property = fc.asyncProperty(arbitrary, async (scenario) => {
    const moment = await compareGame(createGame, scenario, { visit: checks.atEveryPly });
    await checks.atTheEnd?.(moment, scenario);
  });
  await fc.assert(property, { seed: SEED, numRuns, includeErrorInReport: true });
}

/** In any variant, half of the time under house rules. */
function anywhere(...kinds: Kind[]): fc.Arbitrary<Scenario> {
  const official = (kind: Kind) =>
    fc.oneof(...VARIANT_NAMES.map((variant) => scenarios(variant, games(variant, kind))));
  return fc.oneof(...kinds.flatMap((kind) => [official(kind), houseScenarios(kind)]));
}

const anyGame = anywhere(...KINDS);
const anyPosition = anywhere("random", "king-heavy").map((scenario) => ({ ...scenario, plies: 0 }));

function endings(variant: Variant, style: Style, plies: number, house: HouseRules = {}) {
  const game = endingSetUp.map((setUp) => ({ setUp, style, plies }));
  return scenarios(variant, game, fc.constant(house));
}

/** All the routes, or where they are too many, a random sample. */
function someRoutes({ choices, pick }: Moment): Route[] {
  const routes: Route[] = [];
  for (const route of routesOf(choices)) {
    if (routes.push(route) > ROUTES) break;
  }
  if (routes.length <= ROUTES) return routes;
  return routes.flatMap(() => {
    const path: number[] = [];
    for (;;) {
      const next = continuationOf(choices, path)?.next ?? [];
      const cell = next[pick(next.length)];
      if (!cell) return routeAlong(choices, path) ?? [];
      path.push(cell.number);
    }
  });
}

const ascending = (squares: number[]): number[] => squares.toSorted((a, b) => a - b);

const stateOf = (game: Game): string =>
  JSON.stringify([game.fen(), game.turn, game.outcome(), game.moves().map(keyOfDama).sort()]);

test("the mailbox plays every variant", () => {
  expect(VARIANT_NAMES.toSorted()).toEqual(Object.keys(VARIANTS).sort());
});

describe.each(VARIANT_NAMES)("%s", (variant) => {
  test("squares are numbered, named and placed as the rules say", () => {
    const { layout, cells } = boardOf(variant);
    expect(VARIANTS[variant]).toMatchObject({
      size: layout.columns,
      rows: layout.rows,
      columns: layout.columns,
      firstMover: layout.firstMover,
      squares: cells.map(({ number, name, row, column }) => ({ number, name, row, column })),
    });
  });

  test.each([
    ["games from the start", "start", 4],
    ["sparse endings", "ending", 8],
    ["random set-ups", "random", 80],
    ["king-heavy positions", "king-heavy", 120],
  ] as const)("moves and outcomes follow the rules in %s", async (_, kind, runs) => {
    await forAll(scenarios(variant, games(variant, kind)), runs);
  });

  for (const count of DRAW_COUNTS[variant]) {
    test(`${count.moves} moves with ${count.name} draw`, () => playUntilDrawnBy(variant, count));
  }
});

/** Compares games until a few have been drawn by this count alone, on the ply that completes it. */
async function playUntilDrawnBy(variant: Variant, count: Count): Promise<void> {
  const board = boardOf(variant);
  const others = DRAW_COUNTS[variant].filter((other) => other !== count);
  const game = fc.record({
    setUp: endingSetUp.filter((setUp) => {
      // Only the material is judged here: play takes the kings to the long diagonal.
      const position = arrange(board, setUp, () => 0);
      const { white, black } = armiesOf(board, position);
      const onLongDiagonal = true;
      return count.runsWhile({
        white: { ...white, onLongDiagonal },
        black: { ...black, onLongDiagonal },
      });
    }),
    style: fc.constantFrom<Style>("kings only", "a man now and then", "long diagonal"),
    plies: fc.constant(2 * count.moves + 6),
  });

  let drawn = 0;
  function visit({ ply, outcome }: Moment): void {
    if (outcome?.reason !== "move-count" || !ply.last) return;
    const alone = !others.some((other) => isComplete(other, ply));
    if (alone && isComplete(count, ply) && !isComplete(count, ply.last.before)) drawn++;
  }
  for (const scenario of fc.sample(scenarios(variant, game), { seed: SEED, numRuns: 150 })) {
    await compareGame(createGame, scenario, { visit, tryPlainMoves: false });
    if (drawn >= 2) break;
  }
  expect(drawn).toBeGreaterThanOrEqual(2);
}

describe("rules that need the game's history", () => {
  test("a third occurrence is a claim in every variant that has kings", async () => {
    for (const variant of VARIANT_NAMES.filter((name) => !rulesOf(name).firstKingWins)) {
      const reasons = new Set<string | undefined>();
      await forAll(endings(variant, "back and forth", 16), 8, {
        atEveryPly: ({ outcome }) => void reasons.add(outcome?.reason),
      });
      expect(reasons, variant).toContain("repetition");
    }
  });

  test("in turkish, men that step to and fro repeat a position", async () => {
    let repeated = 0;
    await forAll(endings("turkish", "back and forth", 16), 20, {
      atEveryPly: ({ ply, outcome }) =>
        void (outcome?.reason === "repetition" && !ply.last?.move.byKing && repeated++),
    });
    expect(repeated).toBeGreaterThan(5);
  });

  test.each(["frisian", "frysk"] as const)(
    "in %s, a player with a man makes at most three plain moves in a row with one king",
    async (variant) => {
      let limited = 0;
      await forAll(endings(variant, "same piece", 24), 40, {
        atEveryPly: ({ rules, ply }) => void (restingKing(rules, ply) && limited++),
      });
      expect(limited).toBeGreaterThan(10);
    },
  );
});

describe("house rules", () => {
  test.each(["turkish", "dameo", "spantsiretti"] as const)(
    "moves and outcomes obey them on the board of %s",
    async (variant) => {
      await forAll(houseScenarios("random", [variant]), 100);
      await forAll(houseScenarios("king-heavy", [variant]), 100);
    },
  );

  test.each([
    ["games from the start", "start", 40],
    ["sparse endings", "ending", 100],
    ["random set-ups", "random", 1000],
    ["king-heavy positions", "king-heavy", 1500],
  ] as const)("moves and outcomes obey them in %s", async (_, kind, runs) => {
    await forAll(houseScenarios(kind), runs);
  });

  test.each<[string, HouseRules, Style, string, (string | null)[]]>([
    [
      "more space wins a gridlock",
      { gridlock: "space" },
      "back and forth",
      "gridlock",
      ["white", "black"],
    ],
    ["equal pieces draw after 5 moves", { equalPiecesDraw: 3 }, "peaceful", "equal-pieces", [null]],
    ["losing a king loses", { kingLossEndsGame: true }, "random", "king-lost", ["white", "black"]],
  ])("%s", async (_, house, style, reason, winners) => {
    const seen = new Set<string | null>();
    const variants = VARIANT_NAMES.filter((name) => !contradictsItself(name, house));
    const arbitrary = fc.oneof(...variants.map((name) => endings(name, style, 14, house)));
    await forAll(arbitrary, 100, {
      atEveryPly: ({ outcome }) => void (outcome?.reason === reason && seen.add(outcome.winner)),
    });
    expect([...seen]).toEqual(expect.arrayContaining(winners));
  });

  test("a blocked player loses, draws or is counted out, as chosen", async () => {
    const seen = new Set<string>();
    const variants = fc.constantFrom(...VARIANT_NAMES);
    const turns = fc.constantFrom("white", "black");
    const property = fc.asyncProperty(variants, turns, seeds, async (variant, turn, seed) => {
      const ply = firstPly(rulesOf(variant), blockade(rulesOf(variant), turn, picker(seed)));
      for (const blocked of ["loses", "draws", "counts"] as const) {
        const rules = { blocked, giveaway: false };
        const { outcome } = judge(rulesOf(variant, rules), ply);
        const game = await createGame({ variant, rules, fen: ply.fen });
        expect(game.outcome(), `${blocked} at ${ply.fen}`).toEqual(outcome);
        if (outcome?.reason !== "blocked") continue;
        const result = outcome.winner === game.turn ? "won" : outcome.winner ? "lost" : "drawn";
        seen.add(`${blocked}: ${result}`);
      }
    });
    await fc.assert(property, { seed: SEED, numRuns: 300 });
    expect([...seen].sort()).toEqual([
      "counts: drawn",
      "counts: lost",
      "counts: won",
      "draws: drawn",
      "loses: lost",
    ]);
  });

  test("exactly the combinations that contradict themselves are refused", async () => {
    const variants = fc.constantFrom(...VARIANT_NAMES);
    const property = fc.asyncProperty(variants, anyHouseRules, async (variant, rules) => {
      const code = await createGame({ variant, rules }).then(
        () => null,
        (error: unknown) => (error instanceof DamaError ? error.code : error),
      );
      expect(code).toBe(contradictsItself(variant, rules) ? "INVALID_OPTION" : null);
    });
    await fc.assert(property, { seed: SEED, numRuns: 400 });
  });
});

describe.each(["merged", "kept"] as const)("perft with duplicates %s", (duplicates: Duplicates) => {
  /** The mailbox's counts from depth 1, for as long as they are small enough. */
  function countsAt({ rules, ply }: Moment): number[] {
    const counts: number[] = [];
    for (const depth of [1, 2, 3]) {
      const nodes = perft(rules, ply, depth, duplicates, PERFT_NODES);
      if (nodes === Infinity) break;
      counts.push(nodes);
    }
    return counts;
  }

  test("counts the legal lines to depth 3, whatever the draws and the king limit", async () => {
    const limited = endings("frisian", "same piece", 6);
    await forAll(fc.oneof({ arbitrary: anyPosition, weight: 8 }, anyGame, limited), 400, {
      async atTheEnd(moment) {
        for (const [index, expected] of countsAt(moment).entries()) {
          const { nodes } = await engine.perft(moment.game, index + 1, { duplicates });
          expect(nodes, `depth ${index + 1} at ${moment.ply.fen}`).toBe(expected);
        }
      },
    });
  });

  test(`divides into a row for each ${duplicates === "kept" ? "route" : "move"}`, async () => {
    await forAll(anyPosition, 300, {
      async atTheEnd({ game, rules, ply }) {
        const tooMany = (depth: number) =>
          perft(rules, ply, depth, duplicates, PERFT_NODES) === Infinity;
        fc.pre(!tooMany(1));
        const depth = tooMany(2) ? 1 : 2;

        const expected = [...branchesAt(rules, ply, duplicates)].map(({ move, path }) => {
          const nodes = perft(rules, plyAfter(rules, ply, move), depth - 1, duplicates);
          return `${keyOf(move)} by ${path}: ${nodes}`;
        });
        const { divide = [] } = await engine.perft(game, depth, { duplicates, divide: true });
        const rows = divide.map(({ move, nodes }) => {
          return `${keyOfDama(move)} by ${duplicates === "kept" ? move.path : null}: ${nodes}`;
        });
        expect(rows.sort(), ply.fen).toEqual(expected.sort());
      },
    });
  });

  test("is the same with the board turned round and the colours swapped", async () => {
    await forAll(anyPosition, 300, {
      async atTheEnd({ game, rules, ply }, { variant, house }) {
        const fen = fenOf(rules.board, flipped(rules.board, ply.position));
        for (const depth of [1, 2, 3]) {
          const { nodes } = await engine.perft(game, depth, { duplicates });
          const other = await engine.perft({ variant, rules: house, fen }, depth, { duplicates });
          expect(other.nodes, `depth ${depth} at ${ply.fen}`).toBe(nodes);
          if (nodes > PERFT_NODES) break;
        }
      },
    });
  });
});

test("a Frisian man has 5,696 routes that make only 6 moves", async () => {
  const fen = "W:W50:B18,22,23,24,27,29,32,33,34,38,40,42,43,44,K49";
  const game = await createGame({ variant: "frisian", fen });
  const rules = rulesOf("frisian");
  const pieces = new Map(game.pieces().map((piece) => [piece.square, piece]));
  const position = createPosition(rules.board, "white", (cell) => pieces.get(cell.number) ?? null);
  for (const [duplicates, nodes] of [
    ["merged", 6],
    ["kept", 5696],
  ] as const) {
    expect(perft(rules, firstPly(rules, position), 1, duplicates)).toBe(nodes);
    expect(await engine.perft(game, 1, { duplicates })).toMatchObject({ nodes });
  }
});

describe("entering a move", () => {
  const positions = fc.oneof({ arbitrary: anyPosition, weight: 19 }, anyGame);

  test("continuations offers exactly the legal routes", async () => {
    await forAll(positions, 400, {
      atTheEnd(moment) {
        const { game, rules, choices, pick } = moment;
        const moves = new Map(game.moves().map((move) => [keyOfDama(move), move]));
        const paths = new Map<string, number[]>([["", []]]);
        for (const route of someRoutes(moment)) {
          const path = numbers(route.path);
          for (let length = 1; length <= path.length; length++) {
            paths.set(path.slice(0, length).join(), path.slice(0, length));
          }
          const astray = [
            ...path.slice(0, pick(path.length + 1)),
            1 + pick(rules.board.cells.length),
          ];
          paths.set(astray.join(), astray);
        }

        const found = [...paths.values()].map((path) => {
          const { next, captured, move } = game.continuations(path);
          const possible = next.length > 0 || move !== null;
          return { path, next: ascending(next), captured: possible ? captured : [], move };
        });
        const expected = [...paths.values()].map((path) => {
          const { next = [], captured = [], move = null } = continuationOf(choices, path) ?? {};
          return {
            path,
            next: ascending(numbers(next)),
            captured: numbers(captured),
            move: move && moves.get(keyOf(move)),
          };
        });
        expect(found, game.fen()).toEqual(expected);
      },
    });
  });

  test("every route typed in full plays its move", async () => {
    await forAll(positions, 400, {
      atTheEnd(moment) {
        const { game, rules, ply, pick } = moment;
        const moves = new Map(game.moves().map((move) => [keyOfDama(move), move]));
        for (const { path, move } of someRoutes(moment)) {
          const text = path.map((cell) => cell.name).join("-x:".charAt(pick(3)));
          expect([game.play(text), game.fen()], `${text} at ${ply.fen}`).toEqual([
            moves.get(keyOf(move)),
            fenOf(rules.board, positionAfter(ply.position, move)),
          ]);
          game.undo();
        }
      },
    });
  });

  test("every move's notation plays that move", async () => {
    await forAll(positions, 400, {
      atTheEnd({ game }) {
        const moves = game.moves();
        const played = moves.map(({ notation }) => {
          const move = game.play(notation);
          game.undo();
          return move;
        });
        expect(played, game.fen()).toEqual(moves);
      },
    });
  });

  test("an illegal move is refused with a DamaError, and changes nothing", async () => {
    await forAll(positions, 400, {
      atTheEnd(moment) {
        const { game, rules, ply, choices, pick } = moment;
        const { cells } = rules.board;
        const before = stateOf(game) + JSON.stringify(game);
        function expectRefusal(move: Parameters<Game["play"]>[0]): void {
          let refusal: unknown = "none";
          try {
            game.play(move);
          } catch (error) {
            refusal = error instanceof DamaError ? error.code : error;
            if (/no-such-move|precedence/.test(error.reason)) expect(error.rule).toBeDefined();
          }
          expect(refusal, `${JSON.stringify(move)} at ${ply.fen}`).toBe("ILLEGAL_MOVE");
        }

        // The nearest misses are the moves that laxer rules would allow, and unfinished captures.
        const lax = {
          ...rules,
          captureIsOptional: true,
          precedence: [],
          menCaptureKings: true,
          mayTurnBack: true,
          menStepSideways: true,
          linesAdvance: true,
        };
        const ends = [
          ...choicesIn(lax, ply.position).moves.map(({ from, to }) => [from, to]),
          ...someRoutes(moment).map(({ path }) => path.slice(0, 2)),
          ...cells.map((cell) => [cell, cells[pick(cells.length)]]).slice(-4),
        ].filter(([from, to]) => !choices.moves.some((m) => m.from === from && m.to === to));
        for (let tries = Math.min(ends.length, 12); tries > 0; tries--) {
          const [from, to] = ends.splice(pick(ends.length), 1).flat();
          expectRefusal(`${from?.name}-${to?.name}`);
        }

        const legal = new Set(choices.moves.map(keyOf));
        for (const move of game.moves().slice(0, 3)) {
          const captured = move.captured.length > 0 ? move.captured.slice(1) : [move.to];
          const forged = { ...move, captured };
          if (!legal.has(keyOfDama(forged))) expectRefusal(forged);
        }
        expect(stateOf(game) + JSON.stringify(game)).toBe(before);
      },
    });
  });
});

describe("round trips", () => {
  test("undo retraces a game, with each position's moves and outcome", async () => {
    const states = new WeakMap<Game, string[]>();
    await forAll(anyGame, 100, {
      atEveryPly: ({ game }) => void states.set(game, [...(states.get(game) ?? []), stateOf(game)]),
      atTheEnd({ game }) {
        const history = game.history();
        for (const state of states.get(game)?.reverse() ?? []) {
          expect(stateOf(game)).toBe(state);
          expect(game.undo()).toEqual(history.pop() ?? null);
        }
      },
    });
  });

  test("a FEN gives the same position back", async () => {
    await forAll(anyGame, 100, {
      async atTheEnd({ game }, { variant, house }) {
        const copy = await createGame({ variant, rules: house, fen: game.fen() });
        expect([copy.fen(), copy.turn]).toEqual([game.fen(), game.turn]);
        expect(copy.pieces()).toEqual(game.pieces());
      },
    });
  });

  test("toJSON gives the same game back through JSON text, however it ended", async () => {
    await forAll(anyGame, 150, {
      async atTheEnd({ game, outcome, pick }) {
        const ending = outcome?.final ? null : pick(4);
        if (ending === 0) game.resign(game.turn);
        if (ending === 1) game.agreeDraw();

        const copy = await createGame(JSON.parse(JSON.stringify(game)));
        expect(stateOf(copy)).toBe(stateOf(game));
        expect(copy.history()).toEqual(game.history());
        expect(copy.toJSON()).toEqual(game.toJSON());
      },
    });
  });
});
