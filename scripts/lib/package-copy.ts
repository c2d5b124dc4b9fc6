// Loads a built package: this checkout's, another's, or a copy of one with another net.

import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { replaceAsset } from "./assets.js";
import { ROOT } from "./compile.js";
import { holds } from "../../src/data/format.js";
import type * as Dama from "../../src/entries/node.js";
import type * as Pdn from "../../src/entries/pdn.js";
import type * as Review from "../../src/entries/review.js";
import { DamaError } from "../../src/errors.js";
import type { Variant } from "../../src/types.js";

interface Entries {
  main: typeof Dama;
  pdn: typeof Pdn;
  review: typeof Review;
}

/** The main entry point of a build, with the exports of one more. */
export type Package<Entry extends keyof Entries = "main"> = typeof Dama & Entries[Entry];

export function readOrRefuse(file: string): Buffer {
  if (!existsSync(file)) throw new DamaError("INVALID_OPTION", `there is no file ${file}`);
  return readFileSync(file);
}

/** Copies a built checkout or its dist/ for the life of this process, so a rebuild cannot change a run. */
export function copyPackage(
  folder: string = ROOT,
  net?: { replaces: Variant; bytes: Uint8Array },
): string {
  const dist = [join(folder, "dist"), folder].find((dir) => existsSync(join(dir, "node.js")));
  if (!dist) {
    throw new DamaError("INVALID_OPTION", `${folder} holds no build; run "npm run build" there`);
  }
  const copy = mkdtempSync(join(ROOT, "build", "copy-"));
  process.on("exit", () => {
    rmSync(copy, { recursive: true, force: true });
  });
  cpSync(resolve(dist), copy, { recursive: true });
  if (!net) return copy;
  // The package's patterns come with a net of their own, which would hide the one that is asked for.
  const hasPatterns = holds(net.bytes, "patterns");
  if (!hasPatterns) replaceAsset(copy, `${net.replaces}.net`, net.bytes);
  replaceAsset(copy, `${net.replaces}.patterns`, hasPatterns ? net.bytes : undefined);
  return copy;
}

export async function importPackage<Entry extends keyof Entries = "main">(
  copy: string,
  entry?: Entry,
): Promise<Package<Entry>> {
  const load = (file: string): Promise<object> => import(pathToFileURL(join(copy, file)).href);
  const more = entry && entry !== "main" ? await load(`node-${entry}.js`) : {};
  return { ...(await load("node.js")), ...more } as Package<Entry>;
}

export async function loadPackage<Entry extends keyof Entries = "main">(
  folder?: string,
  entry?: Entry,
): Promise<Package<Entry>> {
  return importPackage(copyPackage(folder), entry);
}
