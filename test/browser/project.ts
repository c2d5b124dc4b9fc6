// The project that has the packed package installed, and the code that its apps run.

import { execFile, spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

export const TOOLS = join(import.meta.dirname, "node_modules");
export const ROOT = join(import.meta.dirname, "../..");
export const PROJECT = join(import.meta.dirname, ".project");
export const TARBALL = join(PROJECT, "dama-engine.tgz");

/** The first block of code in that language on a page of the manual. */
export function recipe(language, page = "docs/embedding.md") {
  const text = readFileSync(join(ROOT, page), "utf8");
  return text.split(`\`\`\`${language}\n`)[1].split("```")[0];
}

/** The README's sample, unchanged, and then a report of the game to `report`. */
export const sample = (report = "document.querySelector('output').append") =>
  `${recipe("js", "README.md")}\n${report}(game.history().map((move) => move.notation).join(" "));`;

/** What that reports once the engine has replied. */
export const SAMPLE_GAME = /^32-28 (1[6-9]|20)-2[1-5]$/m;

export const html = (script = "./main.js") =>
  `<!doctype html><link rel="icon" href="data:,"><output></output><script type="module" src="${script}"></script>`;

/** Writes files to a folder of the project, and returns its path. */
export function app(name, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(PROJECT, name, file)), { recursive: true });
    writeFileSync(join(PROJECT, name, file), text);
  }
  return join(PROJECT, name);
}

/** No tool reports home or looks for updates. */
const env = {
  ...process.env,
  NODE_ENV: "production",
  NO_COLOR: "1",
  DO_NOT_TRACK: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  NEXT_IGNORE_INCORRECT_LOCKFILE: "1",
  DENO_NO_UPDATE_CHECK: "1",
  DENO_DIR: join(PROJECT, ".deno"),
  BUN_RUNTIME_TRANSPILER_CACHE_PATH: "0",
  PORT: "0",
};

/** What a program prints. If it fails, so does this, with all that it printed. */
export async function run(program, args, cwd = PROJECT) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, timeout: 280_000 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export const node = (args, cwd?) => run(process.execPath, args, cwd);

/** Starts a Node server, and waits until it prints its port. */
export function startServer(args, cwd, portPattern) {
  const child = spawn(process.execPath, args, { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  return new Promise((resolve, reject) => {
    let printed = "";
    child.stdout.on("data", (data) => {
      const port = portPattern.exec((printed += data))?.[1];
      if (port) resolve({ url: `http://127.0.0.1:${port}/`, close: () => child.kill() });
    });
    child.on("exit", () => reject(new Error(`the server ended: ${printed}`)));
  });
}
