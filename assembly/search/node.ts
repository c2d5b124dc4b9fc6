// What every node of a search shares.

import { State } from "../board/state";
import { Ply } from "./score";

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
