// `dama-engine/pdn`, on every runtime.

export { readPdn, readPdnGames } from "../pdn/read/read.js";
export type { PdnGame, PdnNode, PdnProblem, ReadPdnOptions } from "../pdn/types.js";
export { writePdn } from "../pdn/write/write.js";
