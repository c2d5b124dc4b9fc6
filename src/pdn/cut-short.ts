import type { PdnProblem } from "./types.js";

/** Whether a line of moves ends early at this problem. The other kinds lose nothing. */
export const cutsShort = ({ kind }: PdnProblem): boolean =>
  kind === "illegal-move" || kind === "unread";
