// `dama-engine/board`, on every runtime.

import { defineElement } from "../board/element.js";

export { toSvg } from "../board/svg.js";
export type {
  Arrow,
  BoardColors,
  BoardEventMap,
  BoardWords,
  DamaBoard,
  SvgOptions,
} from "../board/types.js";

defineElement();
