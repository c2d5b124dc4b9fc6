// Fetches and compiles cores and nets, each once.

import { cached, loadData, loadFile } from "../data/load.js";
import { DamaError, messageOf } from "../errors.js";
import type { Build, Ruleset } from "../house-rules.js";
import type { Variant } from "../types.js";
import { VARIANT_ROWS } from "../variants.js";
import { ENDING_BUILDS } from "./endings.js";
import type { Program } from "./jobs.js";
import { Referee } from "./referee.js";

/** A module whose one function has a `v128` local. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11,
];

export function checkRuntime(): void {
  if (typeof WebAssembly !== "object") {
    throw new DamaError("UNSUPPORTED_RUNTIME", "Dama needs WebAssembly, which is missing or off");
  }
  if (!WebAssembly.validate(Uint8Array.from(SIMD_PROBE))) {
    const runtimes = "Node 20, Chrome 92, Firefox 90, Safari 16.4 or later";
    throw new DamaError("UNSUPPORTED_RUNTIME", `Dama needs WebAssembly SIMD, as in ${runtimes}`);
  }
}

/** The end of the memory's import: its name, its kind, and the flags of its limits. */
const MEMORY_IMPORT = "\x06memory\x02\x01";
const SHARED_FLAG = 2;

/** A module takes either a shared memory or a plain one, as one bit in it says. */
function shareMemory(code: Uint8Array): void {
  const start = code.findIndex((_, at) =>
    Array.from(MEMORY_IMPORT).every((char, offset) => code[at + offset] === char.charCodeAt(0)),
  );
  const flags = start + MEMORY_IMPORT.length - 1;
  code[flags] = (code[flags] ?? 0) | SHARED_FLAG;
}

async function compile(name: string, shared: boolean): Promise<WebAssembly.Module> {
  checkRuntime();
  // To TypeScript a module is any object, so it cannot tell the two apart.
  const bytes = (await loadFile(`${name}.wasm`)) as Uint8Array<ArrayBuffer>;
  if ((bytes as unknown) instanceof WebAssembly.Module) return bytes;
  if (shared) shareMemory(bytes);
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    const advice = "a content security policy must allow 'wasm-unsafe-eval' in script-src";
    const message = `cannot compile WebAssembly (${advice}): ${messageOf(cause)}`;
    throw new DamaError("UNSUPPORTED_RUNTIME", message, { cause });
  }
}

export const loadModule = cached((name: string) => compile(name, false));
const loadSharedModule = cached((name: string) => compile(name, true));
const loadNet = (net: Variant): Promise<Uint8Array> =>
  loadData(`${net}.net`, { kind: "net", board: VARIANT_ROWS[net].board });

/** `shared` is whether it will run on a shared memory. */
export async function loadProgram(ruleset: Ruleset, shared = false): Promise<Program> {
  const loadCode = shared ? loadSharedModule : loadModule;
  const [module, net] = await Promise.all([loadCode(ruleset.build), loadNet(ruleset.net)]);
  return { module, ruleset, net };
}

export function loadEndingModule(
  { build, board }: Pick<Ruleset, "build" | "board">,
  shared: boolean,
): Promise<WebAssembly.Module> {
  const name = `${ENDING_BUILDS.includes(build) ? build : board}-tables`;
  return (shared ? loadSharedModule : loadModule)(name);
}

/** The nets of the variants whose rules have been loaded. */
const netsInPlay = new Set<Variant>();

/** A page with one variant is about to need its net, which can arrive while a worker starts. */
export function foreseeNet(): void {
  const [net, another] = netsInPlay;
  if (net && !another) void loadNet(net);
}

/** House rules combine in too many ways to keep a referee for each, so a board's build has its latest. */
const referees = new Map<Build, { rules: string; referee: Referee }>();

export async function loadReferee(ruleset: Ruleset): Promise<Referee> {
  const { build } = ruleset;
  netsInPlay.add(ruleset.net);
  const rules = build === ruleset.board ? JSON.stringify(ruleset) : "";
  const kept = referees.get(build);
  if (kept?.rules === rules) return kept.referee;
  const referee = await Referee.create(await loadModule(build), ruleset);
  referees.set(build, { rules, referee });
  return referee;
}
