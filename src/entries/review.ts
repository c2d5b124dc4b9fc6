// `dama-engine/review`, on every runtime.

export { reviewGame } from "../review/review.js";
export type { Review, ReviewedMove, ReviewOptions, Verdict } from "../review/types.js";
