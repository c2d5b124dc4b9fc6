// Bundles the package's entry points, for browsers and for Node.

import { chmodSync, copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { ROOT } from "./compile.js";

/** Entry points with one source for every runtime. Each shares its chunks with the main one. */
export const SIDE_ENTRIES = ["pdn", "review", "board"];

const linkAssets: Plugin = {
  name: "link-assets",
  setup(bundler) {
    bundler.onResolve({ filter: /\/assets\.js$/ }, () => ({
      path: "./assets/index.js",
      external: true,
    }));
  },
};

export async function bundleEntries(out: string): Promise<void> {
  const bundle = (entries: Record<string, string>, options: BuildOptions): Promise<unknown> =>
    build({
      absWorkingDir: ROOT,
      entryPoints: Object.entries(entries).map(([name, source]) => ({
        in: `src/entries/${source}.ts`,
        out: name,
      })),
      outdir: out,
      bundle: true,
      format: "esm",
      target: "es2022",
      plugins: [linkAssets],
      ...options,
    });
  const entriesFor = (runtime: string): Record<string, string> => ({
    [runtime]: runtime,
    ...Object.fromEntries(SIDE_ENTRIES.map((name) => [`${runtime}-${name}`, name])),
  });

  // A page can load these with no bundler, so they hold the loader, and its licence goes with them.
  await bundle(entriesFor("browser"), {
    splitting: true,
    chunkNames: "browser-[hash]",
    minify: true,
  });
  await bundle({ "browser-worker": "browser-worker" }, { format: "iife", minify: true });
  const loader = join(ROOT, "node_modules/@assemblyscript/loader/package.json");
  const { license, version } = JSON.parse(readFileSync(loader, "utf8")) as Record<string, string>;
  const notice = `The browser*.js files include @assemblyscript/loader ${version} (${license}).`;
  writeFileSync(join(out, "NOTICE.txt"), `${notice}\nIts licence is in LICENSE-loader.txt.\n`);
  copyFileSync(join(ROOT, "node_modules/assemblyscript/LICENSE"), join(out, "LICENSE-loader.txt"));

  await bundle(
    { ...entriesFor("node"), cli: "cli" },
    {
      platform: "node",
      packages: "external",
      splitting: true,
    },
  );
  await bundle({ "node-worker": "node-worker" }, { platform: "node", packages: "external" });
  chmodSync(join(out, "cli.js"), 0o755);
}
