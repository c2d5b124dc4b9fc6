// `dama-engine/pdn`, on every runtime.

export { writePdn } from "../pdn/write.js";
