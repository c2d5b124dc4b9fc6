// The packed package as a Cloudflare Worker.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { recipe } from "../browser/project.js";
import { app } from "./project.js";

const folder = app("workerd", {
  "manual.js": recipe("mjs", "docs/tools.md"),
  "main.js": `import { createEngine, DamaError } from "dama-engine";
    import { readPdn } from "dama-engine/pdn";
    import manual from "./manual.js";

    export default {
      async fetch(request) {
        if (request.method === "GET") return manual.fetch(request);
        if (request.method === "PUT") {
          const [game] = await readPdn(new Uint8Array(await request.arrayBuffer()));
          return Response.json([game.tags.White, await readPdn(1).catch((e) => e instanceof DamaError)]);
        }
        const { position, options, stillClock } = await request.json();
        if (stillClock) performance.now = () => 0;
        const engine = await createEngine({ worker: false });
        try {
          return Response.json(await engine.search(position, options));
        } finally {
          delete performance.now;
          await engine.dispose();
        }
      },
    };`,
});
const modules = new Set(["bundle.js"]);
let server, url;

/** As wrangler does: one script, with its conditions, and each `.wasm` import left as a module. */
function bundle() {
  const leaveWasm = ({ path, resolveDir }) => {
    modules.add(basename(path));
    copyFileSync(join(resolveDir, path), join(folder, basename(path)));
    return { path: `./${basename(path)}`, external: true };
  };
  return esbuild.build({
    entryPoints: [join(folder, "main.js")],
    outfile: join(folder, "bundle.js"),
    bundle: true,
    format: "esm",
    keepNames: true,
    conditions: ["workerd", "worker", "browser"],
    plugins: [{ name: "wasm", setup: (on) => on.onResolve({ filter: /\.wasm$/ }, leaveWasm) }],
  });
}

beforeAll(async () => {
  await bundle();
  const listed = [...modules].map(
    (name) => `(name = "${name}", ${name.endsWith(".js") ? "esModule" : "wasm"} = embed "${name}")`,
  );
  app("workerd", {
    "config.capnp": `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [(name = "main", worker = (modules = [${listed}], compatibilityDate = "2024-09-23"))],
        sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]
      );`,
  });
  const binary = createRequire(import.meta.url)("workerd").default;
  server = spawn(binary, ["serve", "config.capnp", "--control-fd=3"], {
    cwd: folder,
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  });
  url = `http://127.0.0.1:${JSON.parse((await once(server.stdio[3], "data"))[0]).port}/`;
}, 60_000);
afterAll(() => server?.kill());

const send = async (method, body) => (await fetch(url, { method, body })).json();
const search = (position, options, stillClock?) =>
  send("POST", JSON.stringify({ position, options, stillClock }));

test("the manual's Worker answers with a move", async () => {
  const answer = await fetch(`${url}?variant=english&fen=B:W14:B9`);
  expect((await answer.json()).move.notation).toBe("9x18");
});

test("it plays by house rules", async () => {
  const position = { variant: "international", rules: { capture: "optional" } };
  expect((await search(position, { depth: 8 })).depth).toBe(8);
});

test("it has the built-in tables", async () => {
  const english = await search({ variant: "english", fen: "W:WK1,K27:BK2,K26" }, { depth: 6 });
  expect(english.tableHits).toBeGreaterThan(0);
  const italian = await search({ variant: "italian", fen: "W:WK1:BK32" }, { nodes: 1e6 });
  expect([italian.proven, italian.tableHits > 0]).toEqual(["win", true]);
});

test("a search runs out of time where the clock stands still, as on Cloudflare's servers", async () => {
  const { timeMs, nodes } = await search({ variant: "english" }, { timeMs: 20 }, true);
  expect(timeMs % 0.25).toBe(0);
  expect(nodes).toBeGreaterThan(50_000);
  expect(nodes).toBeLessThan(150_000);
});

test("it reads PDN bytes, and has one DamaError", async () => {
  const bytes = Buffer.from('[White "René Müller"]\n1. 32-28 *', "latin1");
  expect(await send("PUT", bytes)).toEqual(["René Müller", true]);
});

test("it takes under half of the 64 MiB that a Worker may have", () => {
  const all = Buffer.concat([...modules].map((name) => readFileSync(join(folder, name))));
  console.log(`${all.length} bytes, ${gzipSync(all).length} gzipped`);
  expect(all.length).toBeLessThan(32 * 2 ** 20);
});
