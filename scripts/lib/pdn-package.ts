import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./compile.js";
import type * as Dama from "../../src/entries/node.js";
import type * as Pdn from "../../src/entries/pdn.js";
import { DamaError } from "../../src/errors.js";

export type PdnPackage = typeof Dama & typeof Pdn;

/** The main entry and the PDN entry of one build. */
export async function loadPdnPackage(folder = "dist"): Promise<PdnPackage> {
  const files = ["node.js", "node-pdn.js"].map((name) => resolve(ROOT, folder, name));
  if (!files.every(existsSync)) {
    throw new DamaError("INVALID_OPTION", `there is no build in ${folder}; run "npm run build"`);
  }
  const entries = await Promise.all(
    files.map((file) => import(pathToFileURL(file).href) as Promise<object>),
  );
  return Object.assign({}, ...entries) as PdnPackage;
}
