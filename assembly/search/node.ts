// What every node of a search shares.

import { State } from "../board/state";
import { Depth, Ply } from "./score";

let root: State = changetype<State>(0);

/** While true, nothing is pruned or reduced, so that a win's distance is exact. */
export let exhaustive: bool = false;

export function setRoot(state: State): void {
  root = state;
}

export function setExhaustive(on: bool): void {
  exhaustive = on;
}


@inline
export function plyOf(state: State): Ply {
  return state.pliesAfter(root);
}

/**
 * The two kinds of node, as a type parameter. Nearly all nodes are twigs: close to
 * the horizon, and off the principal variation. They never ask the host, so their
 * code carries nothing for suspension, and they keep out of the main hash table.
 */
export class Trunk {}
export class Twig {}
export const TWIG_DEPTH: Depth = 3;


@inline
export function isTrunk<Kind>(): bool {
  return idof<Kind>() == idof<Trunk>();
}
