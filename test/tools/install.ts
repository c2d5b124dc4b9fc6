// Packs dist/ as it is, and unpacks it in a project of its own.

import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pack } from "../browser/install.js";
import { PROJECT, TOOLS } from "./project.js";

export default function install() {
  const installed = join(PROJECT, "node_modules/dama-engine");
  rmSync(PROJECT, { recursive: true, force: true });
  mkdirSync(installed, { recursive: true });
  writeFileSync(join(PROJECT, "package.json"), `{ "private": true }`);
  symlinkSync(join(TOOLS, "@vue"), join(PROJECT, "node_modules/@vue"), "junction");
  execFileSync("tar", ["xzf", pack(PROJECT), "-C", installed, "--strip-components=1"]);
}
