import { defineConfig } from "vitest/config";

export default defineConfig({
  root: import.meta.dirname,
  test: { include: ["*.spec.ts"], globalSetup: "install.ts", maxWorkers: 2, testTimeout: 120_000 },
});
