import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { ROOT } from "../helpers.js";

/** `dama dxp` on a free port of loopback. `printed` waits for its end, and gives its games. */
export async function listener(...flags) {
  const args = [`${ROOT}dist/cli.js`, "dxp", "--listen", "0", "--json", "--hash", "1", ...flags];
  const child = spawn(process.execPath, args);
  onTestFinished(() => void child.kill());
  const closed = once(child, "close");
  let stdout = "";
  child.stdout.on("data", (data) => (stdout += data));
  const [greeting] = await once(child.stderr, "data");
  const [, address, port] = /^listening on (127\.0\.0\.1:(\d+))/.exec(greeting);
  const printed = async () => ({ status: (await closed)[0], games: jsonLines(stdout) });
  return { child, address, port: Number(port), printed };
}

export const jsonLines = (text) => (text.match(/.+/g) ?? []).map((line) => JSON.parse(line));
