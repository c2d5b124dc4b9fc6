// Bundles the demo page from the built package, as any site would.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { BuildOptions } from "esbuild";
import { DamaError } from "../../src/errors.js";
import { ROOT } from "./compile.js";

export function demoOptions(outdir: string): BuildOptions {
  if (!existsSync(join(ROOT, "dist/browser.js"))) {
    throw new DamaError("INVALID_OPTION", `there is no build; run "npm run build"`);
  }
  return {
    absWorkingDir: join(ROOT, "demo"),
    entryPoints: [
      ...["index.html", "icon.svg", "style.css", "words.tsv", "main.ts"],
      // Optional: with its file beside the bundle, the worker need not start from a blob.
      { in: "dama-engine/worker", out: "browser-worker" },
    ],
    loader: { ".html": "copy", ".svg": "copy", ".tsv": "copy" },
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    minify: true,
  };
}
