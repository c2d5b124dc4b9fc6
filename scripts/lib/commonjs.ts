// The package for `require`, where that cannot load an ES module: Node before 20.19, and Jest.

import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { entryNames } from "./bundle.js";

/** Jest's jsdom hides these globals. */
const BANNER = `"use strict";
const { TextDecoder, TextEncoder } = require("node:util");
const { MessageChannel } = require("node:worker_threads");
const { setImmediate } = require("node:timers");`;

/** Cores and nets stay where they are, behind `import()`. */
function lazyAssets(out: string): Plugin {
  return {
    name: "lazy-assets",
    setup(bundler) {
      bundler.onResolve({ filter: /^\.\// }, ({ kind, path, importer }) =>
        kind === "dynamic-import" && importer === join(out, "assets", "index.js")
          ? { path: `./assets/${path.slice(2)}`, external: true }
          : undefined,
      );
    },
  };
}

/** Converts the Node build in `out`. */
export async function writeCommonJs(out: string): Promise<void> {
  const options: BuildOptions = {
    absWorkingDir: out,
    bundle: true,
    format: "cjs",
    platform: "node",
    target: "node20",
    packages: "external",
  };
  await build({ ...options, entryPoints: ["node-worker.js"], outfile: "node-worker.cjs" });

  // CommonJS has no shared chunks, and all entry points must have the same `DamaError`.
  // Each is run only when it is asked for, since the board defines an element.
  const entries = entryNames("node");
  const contents = entries.map((name) => `exports["${name}"] = () => require("./${name}.js");`);
  await build({
    ...options,
    plugins: [lazyAssets(out)],
    stdin: { contents: contents.join("\n"), resolveDir: out },
    outfile: "node-shared.cjs",
    define: { "import.meta.url": "ownUrl" },
    banner: { js: `${BANNER}\nconst ownUrl = require("node:url").pathToFileURL(__filename).href;` },
  });

  const write = (name: string, value: string): void => {
    writeFileSync(join(out, `${name}.cjs`), `module.exports = ${value};\n`);
  };
  for (const name of entries) {
    const forBrowser = name.replace("node", "browser");
    write(name, `require("./node-shared.cjs")["${name}"]()`);
    // Jest's jsdom asks for the package just as a bundler does, which sees only the second file.
    write(
      forBrowser,
      `typeof jest === "object" ? jest.requireActual("./${name}.cjs") : require("./${forBrowser}.js")`,
    );
  }
}

/** TypeScript takes a declaration's module format from the nearest package.json. */
export function copyTypesForCommonJs(out: string): void {
  cpSync(join(out, "types"), join(out, "types-cjs"), { recursive: true });
  writeFileSync(join(out, "types-cjs", "package.json"), `{ "type": "commonjs" }\n`);
}
