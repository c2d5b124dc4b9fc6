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

/** What the browser build holds a copy of, and the package that has its licence's text. */
const INCLUDED = [
  { name: "@assemblyscript/loader", textIn: "assemblyscript", file: "LICENSE-loader.txt" },
  { name: "jschardet", textIn: "jschardet", file: "LICENSE-jschardet.txt" },
];

function writeNotices(out: string): void {
  const notices = INCLUDED.map(({ name, textIn, file }) => {
    const manifest = readFileSync(join(ROOT, "node_modules", name, "package.json"), "utf8");
    const { license, version } = JSON.parse(manifest) as Record<string, string>;
    copyFileSync(join(ROOT, "node_modules", textIn, "LICENSE"), join(out, file));
    return `The browser*.js files include ${name} ${version} (${license}).\nIts licence is in ${file}.\n`;
  });
  writeFileSync(join(out, "NOTICE.txt"), notices.join("\n"));
}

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

  // A page can load these with no bundler, so they hold the dependencies, with their licences.
  await bundle(entriesFor("browser"), {
    splitting: true,
    chunkNames: "browser-[hash]",
    minify: true,
  });
  await bundle({ "browser-worker": "browser-worker" }, { format: "iife", minify: true });
  writeNotices(out);

  await bundle(
    { ...entriesFor("node"), cli: "cli" },
    {
      platform: "node",
      packages: "external",
      splitting: true,
    },
  );
  await bundle(
    { "node-worker": "node-worker", "tables-worker": "tables-worker" },
    { platform: "node", packages: "external" },
  );
  chmodSync(join(out, "cli.js"), 0o755);
}
