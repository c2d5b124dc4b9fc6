import { spawn } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createEngine, createGame, DamaError } from "dama-engine";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { contentsOf } from "../src/data/format.js";
import { VARIANT_ROWS } from "../src/variants.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const readNet = (name, kind = "net") =>
  contentsOf(name, readFileSync(`${ROOT}nets/${name}.${kind}`), {
    kind,
    board: VARIANT_ROWS[name].board,
  });

/** A copy of dist/ for one test to spoil. */
export function copyOfPackage() {
  const copy = join(mkdtempSync(`${ROOT}build/copy-`), "dist");
  onTestFinished(() => rmSync(join(copy, ".."), { recursive: true }));
  cpSync(`${ROOT}dist`, copy, { recursive: true });
  return copy;
}

export const open = (variant, fen?, rules?, moves?) => createGame({ variant, fen, rules, moves });

export const notations = (game) =>
  game
    .moves()
    .map((move) => move.notation)
    .sort();

/** The DamaError that something throws or rejects with. */
export async function refusal(run) {
  let thrown;
  try {
    await run();
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(DamaError);
  return thrown;
}

/** One engine for a file's tests. */
export function sharedEngine(options = {}) {
  const holder = { engine: undefined };
  beforeAll(async () => {
    holder.engine = await createEngine(options);
  });
  afterAll(() => holder.engine.dispose());
  return holder;
}

/** Runs Node to its end. `watch` sees the child and all that it has printed so far. */
export function runNode(
  args,
  { input = "", cwd = ROOT, watch = undefined, keepOpen = false } = {},
) {
  const child = spawn(process.execPath, args, { cwd });
  const result = { stdout: "", stderr: "", status: null };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (data) => {
      result[stream] += data;
      watch?.(child, result);
    });
  }
  if (input !== null) child.stdin[keepOpen ? "write" : "end"](input);
  return new Promise((resolve) => child.on("close", (status) => resolve({ ...result, status })));
}

export const dama = (args, options?) => runNode([`${ROOT}dist/cli.js`, ...args], options);
export const script = (file, args, options?) =>
  runNode(["--import", "tsx", file, ...args], options);
