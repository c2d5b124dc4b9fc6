// The package for `require`, where that cannot load an ES module: Node before 20.19.

import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type BuildOptions } from "esbuild";
import { SIDE_ENTRIES } from "./bundle.js";

/** Converts the Node build in `out`. */
export async function writeCommonJs(out: string): Promise<void> {
  const options: BuildOptions = {
    absWorkingDir: out,
    bundle: true,
    format: "cjs",
    platform: "node",
    target: "node20",
    packages: "external",
    // Cores and nets stay where they are, behind `import()`.
    plugins: [
      {
        name: "lazy-assets",
        setup(bundler) {
          bundler.onResolve({ filter: /^\.\// }, ({ kind, path, importer }) =>
            kind === "dynamic-import" && importer === join(out, "assets", "index.js")
              ? { path: `./assets/${path.slice(2)}`, external: true }
              : undefined,
          );
        },
      },
    ],
  };
  await build({ ...options, entryPoints: ["node-worker.js"], outfile: "node-worker.cjs" });

  // CommonJS has no shared chunks, and all entry points must have the same `DamaError`.
  const entries = ["node", ...SIDE_ENTRIES.map((name) => `node-${name}`)];
  const contents = entries.map((name) => `export * as "${name}" from "./${name}.js";`).join("\n");
  await build({
    ...options,
    stdin: { contents, resolveDir: out },
    outfile: "node-shared.cjs",
    define: { "import.meta.url": "ownUrl" },
    banner: { js: `"use strict";\nconst ownUrl = require("node:url").pathToFileURL(__filename);` },
  });
  for (const name of entries) {
    writeFileSync(
      join(out, `${name}.cjs`),
      `module.exports = require("./node-shared.cjs")["${name}"];\n`,
    );
  }
}

/** TypeScript takes a declaration's module format from the nearest package.json. */
export function copyTypesForCommonJs(out: string): void {
  cpSync(join(out, "types"), join(out, "types-cjs"), { recursive: true });
  writeFileSync(join(out, "types-cjs", "package.json"), `{ "type": "commonjs" }\n`);
}
