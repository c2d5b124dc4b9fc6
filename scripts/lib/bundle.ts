// Bundles the package's entry points, for browsers, workerd and Node.

import { chmodSync, copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { ROOT } from "./compile.js";

/** Entry points with one source for every runtime. Each shares its chunks with the main one. */
const SIDE_ENTRIES = ["pdn", "review", "study", "play", "board", "viewer"];

/** The files of a runtime's entry points, the main one first. */
export function entryNames(runtime: string): string[] {
  return [runtime, ...SIDE_ENTRIES.map((name) => `${runtime}-${name}`)];
}

/** The list of assets is written later, and stays a file. `wrapper` is a source to put in front of it. */
function linkAssets(list: string, wrapper?: string): Plugin {
  const front = wrapper && join(ROOT, wrapper);
  return {
    name: "link-assets",
    setup(bundler) {
      bundler.onResolve({ filter: /\/assets\.js$/ }, ({ importer }) =>
        front && importer !== front
          ? { path: front }
          : { path: `./assets/${list}`, external: true },
      );
    },
  };
}

/** The package has the detector of encodings among its assets. */
const OWN_DETECTOR: Plugin = {
  name: "own-detector",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/installed\.js$/ }, () => ({
      path: join(ROOT, "src/wasm/load.ts"),
    }));
  },
};

const FOR_NODE: BuildOptions = {
  platform: "node",
  external: ["pure-rand"],
  plugins: [linkAssets("index.js", "src/data/node-assets.ts")],
  // The loader is bundled so that it can be kept from this name. To read it, Node loads all of `fetch`.
  define: { Response: "undefined" },
};

/** One script, for a page that has its cores inside it, reads only text and starts no engine. */
const FOR_PAGE: BuildOptions = {
  minify: true,
  external: ["*/engine/browser.js", "*/review/review.js"],
  banner: { js: "// Dama (MIT), with @assemblyscript/loader (Apache-2.0)" },
  plugins: [
    {
      name: "page-assets",
      setup(bundler) {
        bundler.onResolve({ filter: /\/assets\.js$/ }, () => ({
          path: join(ROOT, "src/annotate/page-assets.ts"),
        }));
      },
    },
  ],
};

/** What the build holds a copy of, and the package that has its licence's text. */
const INCLUDED = [
  { name: "@assemblyscript/loader", textIn: "assemblyscript", file: "LICENSE-loader.txt" },
  { name: "chardetng-wasm", textIn: "chardetng-wasm", file: "LICENSE-chardetng.txt" },
];

function writeNotices(out: string): void {
  const notices = INCLUDED.map(({ name, textIn, file }) => {
    const manifest = readFileSync(join(ROOT, "node_modules", name, "package.json"), "utf8");
    const { license, version } = JSON.parse(manifest) as Record<string, string>;
    copyFileSync(join(ROOT, "node_modules", textIn, "LICENSE"), join(out, file));
    return `This folder includes ${name} ${version} (${license}).\nIts licence is in ${file}.\n`;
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
      ...options,
      plugins: [OWN_DETECTOR, ...(options.plugins ?? [linkAssets("index.js")])],
    });
  const entriesFor = (runtime: string, main = runtime): Record<string, string> =>
    Object.fromEntries(entryNames(runtime).map((name, at) => [name, SIDE_ENTRIES[at - 1] ?? main]));

  // A page can load these with no bundler, so they hold the dependencies, with their licences.
  await bundle(entriesFor("browser"), {
    splitting: true,
    chunkNames: "browser-[hash]",
    minify: true,
  });
  await bundle({ "browser-worker": "browser-worker" }, { format: "iife", minify: true });
  await bundle(entriesFor("workerd", "browser"), {
    splitting: true,
    chunkNames: "workerd-[hash]",
    minify: true,
    plugins: [linkAssets("workerd.js")],
    inject: ["src/entries/workerd-timers.ts"],
  });
  await bundle({ "annotated-page": "annotated-page" }, FOR_PAGE);
  writeNotices(out);

  await bundle({ ...entriesFor("node"), cli: "cli" }, { ...FOR_NODE, splitting: true });
  await bundle({ "node-worker": "node-worker", "tables-worker": "tables-worker" }, FOR_NODE);
  chmodSync(join(out, "cli.js"), 0o755);
}
