import { type Cell, inOneLine } from "./board.js";
import type { Hop, Stage } from "./captures.js";
import type { Choices } from "./moves.js";
import type { Move } from "./position.js";

export interface Route {
  path: Cell[];
  /** In jumping order. */
  captured: Cell[];
  move: Move;
  /** Between two jumps on one line, it rests directly behind the first victim. */
  standard: boolean;
}

/** A route, or the beginning of one. */
interface Walk extends Omit<Route, "move"> {
  stage: Stage;
  last: Hop | null;
}

function begin(stage: Stage): Walk {
  return { path: [stage.at], captured: [], standard: true, stage, last: null };
}

function extend({ path, captured, standard, stage, last }: Walk, hop: Hop): Walk {
  const restedLate =
    last?.victim && last.overshoots && inOneLine(last.victim, stage.at, hop.stage.at);
  return {
    path: [...path, hop.stage.at],
    captured: hop.victim ? [...captured, hop.victim] : captured,
    standard: standard && !restedLate,
    stage: hop.stage,
    last: hop,
  };
}

function routeOf({ path, captured, standard, stage: { move } }: Walk): Route | null {
  return move && { path, captured, standard, move };
}

/** Every legal route, with every square on which a king may rest. Lazy, as there can be millions. */
export function* routesOf({ starts }: Choices): Generator<Route> {
  const walks = starts.map(begin);
  for (let walk = walks.pop(); walk; walk = walks.pop()) {
    const route = routeOf(walk);
    if (route) yield route;
    for (const hop of walk.stage.hops) walks.push(extend(walk, hop));
  }
}

function follow({ starts }: Choices, [from, ...landings]: readonly number[]): Walk | null {
  const start = starts.find((stage) => stage.at.number === from);
  if (!start) return null;
  let walk = begin(start);
  for (const landing of landings) {
    const hop = walk.stage.hops.find(({ stage }) => stage.at.number === landing);
    if (!hop) return null;
    walk = extend(walk, hop);
  }
  return walk;
}

/** The legal route over exactly these squares, if there is one. */
export function routeAlong(choices: Choices, path: readonly number[]): Route | null {
  const walk = follow(choices, path);
  return walk && routeOf(walk);
}

/** Where a path can go next and what it has jumped, or null if no legal route begins so. */
export function continuationOf(
  choices: Choices,
  path: readonly number[],
): { next: Cell[]; captured: Cell[]; move: Move | null } | null {
  if (path.length === 0) return { next: choices.starts.map((s) => s.at), captured: [], move: null };
  const walk = follow(choices, path);
  if (!walk) return null;
  const { stage, captured } = walk;
  return { next: stage.hops.map((hop) => hop.stage.at), captured, move: stage.move };
}
