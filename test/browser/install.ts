// Packs dist/ as it is, and installs it in a project of its own, as a user would.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT, ROOT, TARBALL } from "./project.js";

export default function install() {
  if (!existsSync(join(ROOT, "dist/browser.js"))) throw new Error('run "npm run build" first');
  rmSync(PROJECT, { recursive: true, force: true });
  mkdirSync(PROJECT);
  writeFileSync(join(PROJECT, "package.json"), `{ "type": "module", "private": true }`);
  const npm = (...args) =>
    execFileSync("npm", [...args, "--ignore-scripts", "--no-update-notifier", "--loglevel=error"], {
      cwd: PROJECT,
      encoding: "utf8",
    });
  renameSync(join(PROJECT, npm("pack", ROOT).trim().split("\n").at(-1)), TARBALL);
  npm("install", TARBALL, "--prefer-offline", "--no-audit", "--no-package-lock");
}
