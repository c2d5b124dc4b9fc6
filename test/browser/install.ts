// Packs dist/ as it is, and installs it in a project of its own, as a user would.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PROJECT, ROOT, TARBALL } from "./project.js";

const npm = (cwd, ...args) =>
  execFileSync("npm", [...args, "--ignore-scripts", "--no-update-notifier", "--loglevel=error"], {
    cwd,
    encoding: "utf8",
  });

/** The packed package: the file at `DAMA_TARBALL`, or else a new one in `folder`. */
export function pack(folder) {
  if (process.env.DAMA_TARBALL) return resolve(process.env.DAMA_TARBALL);
  if (!existsSync(join(ROOT, "dist/browser.js"))) throw new Error('run "npm run build" first');
  return join(folder, npm(folder, "pack", ROOT).trim().split("\n").at(-1));
}

export default function install() {
  rmSync(PROJECT, { recursive: true, force: true });
  mkdirSync(PROJECT);
  writeFileSync(join(PROJECT, "package.json"), `{ "type": "module", "private": true }`);
  copyFileSync(pack(PROJECT), TARBALL);
  npm(PROJECT, "install", TARBALL, "--prefer-offline", "--no-audit", "--no-package-lock");
}
