// The part of the endings that a position can still reach.

import { count } from "../board/bits";
import { BOARD, SIZE } from "../board/geometry";
import { crowningRow, Far, Near } from "../board/side";
import { State } from "../board/state";
import { Scope, Side } from "../contract";
import { manTargets } from "../movegen/plain";
import { DISTANCE_BYTES, VALUES_BYTES } from "./ending";
import {
  armyOf,
  canBecome,
  countOf,
  groupRowsOf,
  MAN_SQUARES,
  Material,
  materialAt,
  nextMaterial,
  piecesOf,
  rowKindOf,
  rowSquaresOf,
  rowsOf,
} from "./material";
import { narrowMen } from "./placings";
import { WORK_BYTES } from "./retrograde";
import { reachableSet } from "./tablebase";


@inline
function menOf(root: State, side: Side): Bitboard {
  return (root.side == side ? root.own : root.enemy) & ~root.kings;
}

/** Where a side's men can stand before they capture or are crowned. */
function reachOf(root: State, side: Side, scope: Scope): Bitboard {
  const open = BOARD ^ (side == Side.Near ? crowningRow<Near>() : crowningRow<Far>());
  let men = scope == Scope.AnyPlacing ? open : menOf(root, side);
  for (let row = 0; row < SIZE && scope != Scope.ToManMove; row++) {
    men |= side == Side.Near ? manTargets<Near>(men, open) : manTargets<Far>(men, open);
  }
  return men;
}

/** The material after this one that is in scope; 0 comes before the first, and after the last. */
function nextInScope(from: Material, material: Material, scope: Scope): Material {
  if (scope < Scope.ToEnd) return material ? 0 : from;
  do material = nextMaterial(material);
  while (piecesOf(material) <= piecesOf(from) && !canBecome(from, material));
  return piecesOf(material) <= piecesOf(from) ? material : 0;
}

/** A man that has captured may be anywhere. */
@inline
function isNarrow(from: Material, material: Material, side: Side): bool {
  return armyOf(material, side ^ 1) == armyOf(from, side ^ 1);
}

function measure(root: State, scope: Scope, inBytes: bool): f64 {
  const from = materialAt(root);
  const nearReach = count(reachOf(root, Side.Near, scope));
  const farReach = count(reachOf(root, Side.Far, scope));
  let total: f64 = 0;
  let groupRows: f64 = 0;
  for (
    let material = nextInScope(from, 0, scope);
    material;
    material = nextInScope(from, material, scope)
  ) {
    const near = isNarrow(from, material, Side.Near) ? nearReach : MAN_SQUARES;
    const far = isNarrow(from, material, Side.Far) ? farReach : MAN_SQUARES;
    const positions =
      <f64>rowSquaresOf(material, near, far) / countOf(material, rowKindOf(material));
    total +=
      2 * rowsOf(material, near, far) * (inBytes ? VALUES_BYTES + DISTANCE_BYTES : positions);
    groupRows = max(groupRows, groupRowsOf(material));
  }
  return inBytes ? total + 2 * groupRows * WORK_BYTES : total;
}

export function reachableBytes(root: State, scope: Scope): f64 {
  return measure(root, scope, true);
}

/** It counts those too in which two pieces share a square. */
export function reachablePositions(root: State, scope: Scope): f64 {
  return measure(root, scope, false);
}

export function listReachableSet(root: State, scope: Scope): void {
  const from = materialAt(root);
  narrowMen(Side.Near, reachOf(root, Side.Near, scope));
  narrowMen(Side.Far, reachOf(root, Side.Far, scope));
  const set = reachableSet();
  set.clear(piecesOf(from));
  set.isPartial = <i32>(scope < Scope.ToEnd);
  for (
    let material = nextInScope(from, 0, scope);
    material;
    material = nextInScope(from, material, scope)
  ) {
    set.add(material, isNarrow(from, material, Side.Near), isNarrow(from, material, Side.Far));
  }
}
