import { defineConfig } from "vitest/config";
import { SHARED } from "../config.js";

export default defineConfig({
  root: import.meta.dirname,
  test: { include: ["*.spec.ts"], globalSetup: "install.ts", ...SHARED, testTimeout: 120_000 },
});
