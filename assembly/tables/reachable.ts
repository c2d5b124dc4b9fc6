// The part of the endings that a position can still reach. With `anyPlacing`, its men may stand anywhere.

import { count } from "../board/bits";
import { BOARD, COLUMNS, ROWS } from "../board/constants";
import { crowningRow, Far, Near } from "../board/side";
import { State } from "../board/state";
import { Side } from "../contract";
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
  menOf,
  nextMaterial,
  piecesOf,
  rowKindOf,
  rowsOf,
  rowSquaresOf,
} from "./material";
import { narrowMen } from "./placings";
import { WORK_BYTES } from "./retrograde";
import { reachableSet } from "./tablebase";

/** Where a side's men can stand before they capture or are crowned. */
function reachOf(root: State, side: Side, anyPlacing: bool): Bitboard {
  const open = BOARD ^ (side == Side.Near ? crowningRow<Near>() : crowningRow<Far>());
  let men = anyPlacing ? open : menOf(root, side);
  for (let steps = 0; steps < ROWS + COLUMNS; steps++) {
    men |= side == Side.Near ? manTargets<Near>(men, open) : manTargets<Far>(men, open);
  }
  return men;
}

/** The material after this one that `from` can become; 0 comes before the first, and after the last. */
function nextReachable(from: Material, material: Material): Material {
  do material = nextMaterial(material);
  while (piecesOf(material) <= piecesOf(from) && !canBecome(from, material));
  return piecesOf(material) <= piecesOf(from) ? material : 0;
}

/** A man that has captured may be anywhere. */
@inline
function isNarrow(from: Material, material: Material, side: Side): bool {
  return armyOf(material, side ^ 1) == armyOf(from, side ^ 1);
}

function measure(root: State, anyPlacing: bool, inBytes: bool): f64 {
  const from = materialAt(root);
  const nearReach = count(reachOf(root, Side.Near, anyPlacing));
  const farReach = count(reachOf(root, Side.Far, anyPlacing));
  let total: f64 = 0;
  let groupRows: f64 = 0;
  for (let material = nextReachable(from, 0); material; material = nextReachable(from, material)) {
    const near = isNarrow(from, material, Side.Near) ? nearReach : MAN_SQUARES;
    const far = isNarrow(from, material, Side.Far) ? farReach : MAN_SQUARES;
    const positions =
      <f64>rowSquaresOf(material, near, far) / countOf(material, rowKindOf(material));
    total +=
      2 * rowsOf(material, near, far) * (inBytes ? VALUES_BYTES + DISTANCE_BYTES : positions);
    groupRows = max(groupRows, groupRowsOf(material, near, far));
  }
  return inBytes ? total + 2 * groupRows * WORK_BYTES : total;
}

export function reachableBytes(root: State, anyPlacing: bool): f64 {
  return measure(root, anyPlacing, true);
}

/** It counts those too in which two pieces share a square. */
export function reachablePositions(root: State): f64 {
  return measure(root, false, false);
}

export function listReachableSet(root: State, anyPlacing: bool): void {
  const from = materialAt(root);
  narrowMen(Side.Near, reachOf(root, Side.Near, anyPlacing));
  narrowMen(Side.Far, reachOf(root, Side.Far, anyPlacing));
  const set = reachableSet();
  set.clear(piecesOf(from));
  for (let material = nextReachable(from, 0); material; material = nextReachable(from, material)) {
    set.add(material, isNarrow(from, material, Side.Near), isNarrow(from, material, Side.Far));
  }
}
