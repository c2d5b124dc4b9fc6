import { defineConfig } from "vitest/config";
import { SHARED } from "../config.js";

export default defineConfig({
  root: import.meta.dirname,
  test: {
    include: ["*.spec.ts"],
    globalSetup: "install.ts",
    ...SHARED,
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
