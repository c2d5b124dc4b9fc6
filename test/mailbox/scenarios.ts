import fc from "fast-check";
import { type Style, STYLES } from "./players.js";
import { boardOf, contradictsItself, type HouseRules } from "./rules.js";
import { type Color, type Variant, VARIANT_NAMES } from "./variants.js";

/** A game to play: plain data, so that fast-check can shrink and print it. */
export interface Scenario {
  variant: Variant;
  house: HouseRules;
  /** Null for the variant's start. */
  setUp: SetUp | null;
  style: Style;
  plies: number;
  /** Decides where the pieces stand and which moves are played. */
  seed: number;
}

interface Force {
  men: number;
  kings: number;
}

export interface SetUp {
  turn: Color;
  mover: Force;
  waiter: Force;
  /** Keeps the waiting side off the edge, where it can be jumped: this makes long captures. */
  exposed: boolean;
  /** Keeps men far from crowning, so that they last through a long count. */
  menAtHome: boolean;
}

export type Game = Pick<Scenario, "setUp" | "style" | "plies">;

// fast-check favours small numbers, which would make most boards nearly empty.
const between = (min: number, max: number): fc.Arbitrary<number> =>
  fc.noBias(fc.integer({ min, max }));

export const seeds = fc.noShrink(between(1, 2 ** 31 - 1));

const turn = fc.constantFrom<Color>("white", "black");
const style = fc.constantFrom(...STYLES);

function force(fewest: number, most: number, kingShares: readonly number[]): fc.Arbitrary<Force> {
  return fc.tuple(between(fewest, most), fc.constantFrom(...kingShares)).map(([pieces, share]) => {
    const kings = Math.ceil(pieces * share);
    return { men: pieces - kings, kings };
  });
}

function setUp(mover: fc.Arbitrary<Force>, waiter: fc.Arbitrary<Force>): fc.Arbitrary<SetUp> {
  return fc.record({ turn, mover, waiter, exposed: fc.boolean(), menAtHome: fc.boolean() });
}

export const endingSetUp = fc.oneof(
  setUp(force(1, 5, [0.2, 0.5, 0.7, 1]), force(1, 1, [1, 1, 1, 0])),
  setUp(force(1, 1, [1, 1, 1, 0]), force(1, 5, [0.2, 0.5, 0.7, 1])),
  setUp(force(1, 4, [0, 0.2, 0.5, 1]), force(1, 4, [0, 0.2, 0.5, 1])),
);

export const KINDS = ["start", "ending", "random", "king-heavy"] as const;
export type Kind = (typeof KINDS)[number];

export function games(variant: Variant, kind: Kind): fc.Arbitrary<Game> {
  const most = boardOf(variant).layout.mostPieces;
  const randomly = fc.constant<Style>("random");
  switch (kind) {
    case "start":
      return fc.record({ setUp: fc.constant(null), style: randomly, plies: between(0, 200) });
    case "ending":
      return fc.record({ setUp: endingSetUp, style, plies: between(0, 160) });
    case "random": {
      const army = force(0, most, [0, 0, 0.1, 0.3]);
      const plies = fc.oneof({ arbitrary: between(0, 3), weight: 9 }, between(0, 80));
      return fc.record({ setUp: setUp(army, army), style: randomly, plies });
    }
    case "king-heavy": {
      const mover = fc.oneof(force(1, 3, [0.5, 1]), force(1, most, [0.7, 1]));
      const waiter = force(1, most, [0, 0.3, 0.5, 1]);
      return fc.record({ setUp: setUp(mover, waiter), style: randomly, plies: between(0, 2) });
    }
  }
}

/** Some of these contradict themselves. */
export const anyHouseRules: fc.Arbitrary<HouseRules> = fc
  .record({
    capture: sometimes(fc.constantFrom("compulsory", "optional")),
    menCaptureBackward: sometimes(fc.boolean()),
    menCaptureKings: sometimes(fc.boolean()),
    flyingKings: sometimes(fc.boolean()),
    kingLanding: sometimes(fc.constantFrom("anywhere", "adjacent")),
    kingCapturesFirst: sometimes(fc.boolean()),
    majorityCapture: sometimes(fc.boolean()),
    giveaway: sometimes(fc.boolean()),
    blocked: sometimes(fc.constantFrom("loses", "draws", "counts")),
    kingLossEndsGame: sometimes(fc.boolean()),
    gridlock: sometimes(fc.constantFrom("draws", "space")),
    equalPiecesDraw: sometimes(fc.oneof(between(1, 4), between(1, 20))),
  })
  .map((all) => Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null)));

function sometimes<T>(value: fc.Arbitrary<T>): fc.Arbitrary<T | null> {
  return fc.noBias(fc.oneof(fc.constant(null), value));
}

export function scenarios(
  variant: Variant,
  game: fc.Arbitrary<Game>,
  house: fc.Arbitrary<HouseRules> = fc.constant({}),
): fc.Arbitrary<Scenario> {
  return fc
    .tuple(house, game, seeds)
    .map(([house, game, seed]) => ({ variant, house, ...game, seed }));
}

/** In any of the variants, under random house rules. */
export function houseScenarios(kind: Kind, variants = VARIANT_NAMES): fc.Arbitrary<Scenario> {
  const inVariant = (variant: Variant): fc.Arbitrary<Scenario> => {
    const house = anyHouseRules.filter((rules) => !contradictsItself(variant, rules));
    return scenarios(variant, games(variant, kind), house);
  };
  return fc.oneof(...variants.map(inVariant));
}
