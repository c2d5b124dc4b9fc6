// What Binaryen does to a module after the compiler.

import binaryen from "assemblyscript/binaryen";
import { NET_ADDRESS } from "../../assembly/contract.js";

/** These fold the constants that inlining leaves, which is three quarters of the code. */
const FIRST_PASSES = [
  ...["remove-unused-module-elements", "remove-unused-names", "merge-blocks"],
  ...["precompute-propagate", "vacuum", "simplify-locals-nostructure", "vacuum", "reorder-locals"],
];
const LAST_PASSES = ["optimize-added-constants-propagate", "coalesce-locals", "vacuum"];
/** These drop the code of other rules from an optimised module, in a quarter of the time of a full run. */
const FOLDING_PASSES = [
  ...["remove-unused-module-elements", "simplify-globals", "precompute-propagate", "vacuum"],
  ...["optimize-instructions", "dce", "remove-unused-brs", "remove-unused-names"],
  ...[
    "precompute-propagate",
    "vacuum",
    "remove-unused-module-elements",
    "inlining",
    "merge-blocks",
  ],
  ...["simplify-locals", "coalesce-locals", "optimize-instructions", "reorder-locals", "vacuum"],
  "inlining-optimizing",
];

/** Function names cost bytes, so only a profiler gets them. */
export const KEEP_NAMES = !!process.env.DAMA_NAMES;

function transform(
  binary: Uint8Array,
  level: number,
  change: (module: binaryen.Module) => void,
): Uint8Array {
  const { Atomics, SIMD128, BulkMemory, BulkMemoryOpt } = binaryen.Features;
  const { MutableGlobals, NontrappingFPToInt, SignExt } = binaryen.Features;
  const module = binaryen.readBinary(binary);
  try {
    // Atomics work on a memory that is not shared, too.
    module.setFeatures(
      Atomics |
        SIMD128 |
        BulkMemory |
        BulkMemoryOpt |
        MutableGlobals |
        NontrappingFPToInt |
        SignExt,
    );
    binaryen.setOptimizeLevel(level);
    binaryen.setShrinkLevel(0);
    // No address is below 1 KB, so a small constant added to one can become the access's offset.
    binaryen.setLowMemoryUnused(true);
    binaryen.setDebugInfo(KEEP_NAMES);
    change(module);
    return module.emitBinary();
  } finally {
    module.dispose();
  }
}

/** `suspends` lets the host suspend the call stack inside `shouldStop`. */
export function optimise(binary: Uint8Array, suspends: boolean): Uint8Array {
  return transform(binary, 2, (module) => {
    binaryen.setPassArgument("asyncify-imports", "host.shouldStop");
    module.runPasses(FIRST_PASSES);
    if (suspends) module.runPasses(["asyncify"]);
    module.optimize();
    module.runPasses(LAST_PASSES);
  });
}

/** Runs the module's start function on these imports, and keeps what it leaves in the globals in its place. */
function preinitialise(module: binaryen.Module, imports: Record<string, number>): void {
  const globals = Array.from({ length: module.getNumGlobals() }, (_, index) =>
    binaryen.getGlobalInfo(module.getGlobalByIndex(index)),
  ).filter(({ base }) => !base || base in imports);
  for (const { name } of globals) module.addGlobalExport(name, `global ${name}`);
  const compiled = new WebAssembly.Module(new Uint8Array(module.emitBinary()));
  const idle = WebAssembly.Module.imports(compiled).map(
    ({ name, kind }) => [name, kind === "function" ? (): number => 0 : 0] as const,
  );
  const abort = (): never => {
    throw new Error("an assertion failed as the module started");
  };
  const pages = Math.ceil(NET_ADDRESS / 2 ** 16);
  const { exports } = new WebAssembly.Instance(compiled, {
    host: { ...Object.fromEntries(idle), ...imports },
    endings: Object.fromEntries(idle),
    env: { abort, memory: new WebAssembly.Memory({ initial: pages, maximum: pages }) },
  });
  const constants = new Map(
    (["i32", "i64", "f32", "f64"] as const).map((name) => [binaryen[name], module[name]]),
  );
  for (const { name, type, mutable } of globals) {
    const { value } = exports[`global ${name}`] as { value: never };
    module.removeExport(`global ${name}`);
    module.removeGlobal(name);
    module.addGlobal(
      name,
      type,
      mutable,
      constants.get(type)?.const(value) ?? module.unreachable(),
    );
  }
  const start = binaryen.getFunctionInfo(module.getStart()).name;
  module.removeFunction(start);
  module.addFunction(start, binaryen.none, binaryen.none, [], module.nop());
}

/** Fixes some imports of an optimised module. "full" takes four times as long as "folding", for a few per cent of speed. */
export function specialise(
  binary: Uint8Array,
  imports: Record<string, number>,
  passes: "none" | "folding" | "full",
): Uint8Array {
  return transform(binary, passes === "full" ? 3 : 2, (module) => {
    preinitialise(module, imports);
    if (passes !== "none") module.runPasses(FOLDING_PASSES);
    if (passes !== "full") return;
    module.optimize();
    // That leaves functions small enough to inline, which is worth 2% of perft.
    binaryen.setOptimizeLevel(2);
    module.optimize();
    module.runPasses(LAST_PASSES);
  });
}
