import { isPlainKingMove, type Ply } from "./history.js";
import type { Armies, Army, Move } from "./position.js";
import type { Variant } from "./variants.js";

/** A number of moves a side after which the game is drawn. */
export interface Count {
  name: string;
  moves: number;
  runsWhile: (armies: Armies) => boolean;
  restartedBy: (move: Move) => boolean;
  /** Needed to begin the count, but not to keep it going. */
  beginsWhen?: (armies: Armies) => boolean;
}

const always = (): boolean => true;
const captures = (move: Move): boolean => move.victims.length > 0;
const capturesOrCrowns = (move: Move): boolean => captures(move) || move.crowns;

const isLoneKing = (army: Army): boolean => army.pieces === 1 && army.kings === 1;
const onlyKings = (n: number) => (army: Army) => army.pieces === n && army.kings === n;
const threeWithKing = (army: Army): boolean => army.pieces === 3 && army.kings > 0;

function againstLoneKing(test: (army: Army, lone: Army) => boolean): Count["runsWhile"] {
  return ({ white, black }) =>
    (isLoneKing(black) && test(white, black)) || (isLoneKing(white) && test(black, white));
}

function ending(name: string, moves: number, test: (army: Army, lone: Army) => boolean): Count {
  return {
    name: `${name} against a lone king`,
    moves,
    runsWhile: againstLoneKing(test),
    restartedBy: captures,
  };
}

function kingMoves(moves: number): Count {
  return {
    name: "only kings moving and no capture",
    moves,
    runsWhile: always,
    restartedBy: (move) => !isPlainKingMove(move),
  };
}

function kingsOnBothSides(fewest: number, most: number, moves: number): Count {
  return {
    name: `${fewest} or ${most} pieces and kings on both sides`,
    moves,
    runsWhile: ({ white, black }) => {
      const pieces = white.pieces + black.pieces;
      return white.kings > 0 && black.kings > 0 && pieces >= fewest && pieces <= most;
    },
    restartedBy: capturesOrCrowns,
  };
}

const oneOrTwo = ending("one or two pieces", 5, (army) => army.pieces <= 2 && army.kings > 0);

const spantsiretti = [
  kingMoves(15),
  ending("three or more kings", 15, (army) => army.kings >= 3),
  kingsOnBothSides(4, 5, 30),
  kingsOnBothSides(6, 7, 60),
  oneOrTwo,
];

const russian = [
  ...spantsiretti,
  {
    ...ending("three pieces", 5, (army, lone) => threeWithKing(army) && lone.onLongDiagonal),
    name: "three pieces against a lone king on the long diagonal",
  },
];

const oneKing = ending("one king", 2, onlyKings(1));
const frisian = [ending("two kings", 7, onlyKings(2)), oneKing];
const pool = [kingMoves(40), ending("three kings", 13, onlyKings(3))];
const international = [kingMoves(25), ending("three pieces", 16, threeWithKing), oneOrTwo];

export const DRAW_COUNTS: Record<Variant, readonly Count[]> = {
  english: [kingMoves(40)],
  pool,
  italian: [kingMoves(40)],
  spanish: [kingMoves(40)],
  portuguese: [
    { name: "no capture or crowning", moves: 20, runsWhile: always, restartedBy: capturesOrCrowns },
    {
      ...ending("three kings that took the long diagonal", 12, onlyKings(3)),
      beginsWhen: againstLoneKing((army) => army.onLongDiagonal),
    },
  ],
  russian,
  poddavki: [kingMoves(15)],
  brazilian: russian,
  czech: [kingMoves(15)],
  thai: [kingMoves(40)],
  international,
  killer: [kingMoves(25)],
  antidraughts: [],
  breakthrough: [],
  frisian,
  frysk: frisian,
  turkish: [{ name: "no capture", moves: 50, runsWhile: always, restartedBy: captures }],
  dameo: [kingMoves(25), oneKing],
  spantsiretti,
  german: pool,
  filipino: russian,
  nigerian: international,
  tanzanian: russian,
  jamaican: pool,
};

export function equalPieces(most: number): Count {
  return {
    name: "equal pieces",
    moves: 5,
    runsWhile: ({ white, black }) => white.pieces === black.pieces && white.pieces <= most,
    restartedBy: captures,
  };
}

export function isComplete(count: Count, now: Ply): boolean {
  let ply = now;
  for (let plies = 0; count.runsWhile(ply.armies); plies++) {
    if (plies >= 2 * count.moves && (count.beginsWhen?.(ply.armies) ?? true)) return true;
    if (!ply.last || count.restartedBy(ply.last.move)) break;
    ply = ply.last.before;
  }
  return false;
}
