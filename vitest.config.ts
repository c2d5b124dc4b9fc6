import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { SHARED } from "./test/config.js";

// The tests run the package as it is built, with the assertions kept in some cores.
const checked = (file: string): string =>
  fileURLToPath(new URL(`build/checked/${file}`, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^dama-engine$/, replacement: checked("node.js") },
      {
        find: /^dama-engine\/(pdn|review|study|play|board|viewer)$/,
        replacement: checked("node-$1.js"),
      },
    ],
  },
  test: {
    include: ["test/**/*.test.ts"],
    ...SHARED,
    testTimeout: 120_000,
    server: { deps: { external: [/\/build\//, /\/dist\//] } },
  },
});
