/**
 * Defines `<dama-board>`, and draws diagrams.
 * @module dama-engine/board
 */

import { defineElement } from "../board/element.js";

export type { BoardProps } from "../board/jsx.js";
export { toSvg } from "../board/svg.js";
export * from "../board/types.js";
export type { Solution, SolutionStep } from "../review/types.js";

defineElement();
