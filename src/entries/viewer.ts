/**
 * Defines `<dama-viewer>`, `<dama-moves>` and `<dama-analysis>`.
 * @module dama-engine/viewer
 */

import { defineElement as defineBoard } from "../board/element.js";
import { defineAnalysis } from "../viewer/analysis-element.js";
import { defineMoves } from "../viewer/moves-element.js";
import { defineViewer } from "../viewer/viewer-element.js";

export type { AnalysisProps, MovesProps, ViewerProps } from "../viewer/jsx.js";
export * from "../viewer/types.js";

defineBoard();
defineMoves();
defineAnalysis();
defineViewer();
