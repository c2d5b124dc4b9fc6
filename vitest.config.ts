import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// The tests run the package as it is built, with the cores' assertions kept.
const checked = fileURLToPath(new URL("build/checked/node.js", import.meta.url));

export default defineConfig({
  resolve: { alias: [{ find: /^dama-engine$/, replacement: checked }] },
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 120_000,
    server: { deps: { external: [/\/build\//, /\/dist\//] } },
  },
});
