import { spawn } from "node:child_process";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readPdn } from "dama-engine/pdn";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { listener } from "../dxp/helpers.js";
import { ROOT, runNode } from "../helpers.js";

const CLI = `${ROOT}build/checked/cli.js`;
const game = (event, moves = "") => `[Event "${event}"]\n[GameType "21"]\n${moves} *\n`;

let cwd;
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), "dama-output-"));
});
afterEach(() => rmSync(cwd, { recursive: true }));
const write = (name, text) => writeFileSync(join(cwd, name), text);
const read = (name) => readFileSync(join(cwd, name), "utf8");
const events = async (text) =>
  (await readPdn(text, { strict: true })).map(({ tags }) => tags.Event);

/** Runs a line in which `dama` is the command. */
function shell(line) {
  const script = `node=$0 cli=$1; dama() { "$node" "$cli" "$@"; }; ${line}`;
  const child = spawn("sh", ["-c", script, process.execPath, CLI], { cwd });
  let stderr = "";
  child.stderr.on("data", (data) => (stderr += data));
  return new Promise((resolve) => child.on("close", (status) => resolve({ status, stderr })));
}

test("an interrupted annotate replaces no file, and keeps the finished games beside it", async () => {
  write("a.pdn", "old");
  const running = runNode(
    [CLI, "annotate", "-", "--force", "-o", "a.pdn", "--json", "--time", "60000"],
    {
      cwd,
      input: game("Done") + game("Slow", "11-15"),
      watch: (child, seen) => seen.stdout && !child.killed && child.kill("SIGINT"),
    },
  );
  const { status, stdout, stderr } = await running;
  const partial = readdirSync(cwd).find((name) => name.endsWith(".partial"));
  expect([status, read("a.pdn"), await events(read(partial))]).toEqual([130, "old", ["Done"]]);
  expect(JSON.parse(stdout)).toHaveLength(1);
  expect(stderr).toContain(partial);
});

test("annotate writes a game while its input is still open, and Ctrl-C ends the wait", async () => {
  const child = spawn(process.execPath, [CLI, "annotate", "-"]);
  child.stdin.write(game("Done") + game("Open"));
  child.stdout.once("data", () => child.kill("SIGINT"));
  expect(await new Promise((resolve) => child.on("close", resolve))).toBe(130);
});

describe.skipIf(process.platform === "win32")("in a shell", () => {
  test("a whole successor takes a file's place, its mode and its links", async () => {
    write("a.pdn", game("One", "11-15") + game("Two"));
    chmodSync(join(cwd, "a.pdn"), 0o640);
    symlinkSync("a.pdn", join(cwd, "link.pdn"));
    const { status } = await shell("cat a.pdn | dama annotate - --depth 1 --force -o link.pdn");
    expect([status, await events(read("a.pdn"))]).toEqual([0, ["One", "Two"]]);
    expect(read("a.pdn")).toContain("[%eval");
    expect(statSync(join(cwd, "a.pdn")).mode & 0o777).toBe(0o640);
    expect(lstatSync(join(cwd, "link.pdn")).isSymbolicLink()).toBe(true);
    expect(readdirSync(cwd).sort()).toEqual(["a.pdn", "link.pdn"]);
  });

  test("a file that cannot grow is refused in a line, and keeps whole games or its old content", async () => {
    write("in.pdn", game("Fits") + game("x".repeat(5000)));
    write("old.pdn", "old");
    for (const out of ["new.pdn", "old.pdn"]) {
      const { status, stderr } = await shell(`ulimit -f 1; dama annotate in.pdn --force -o ${out}`);
      expect([status, stderr]).toEqual([2, expect.stringMatching(/^dama: cannot write .*EFBIG/)]);
    }
    expect([await events(read("new.pdn")), read("old.pdn")]).toEqual([["Fits"], "old"]);
  });

  test("a match whose games do not fit names the file, leaves whole games in it, and has status 2", async () => {
    const match = "match --a random --b random --variant english --games 8 --pdn games.pdn";
    const { status, stderr } = await shell(`ulimit -f 4; dama ${match}`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/cannot write "games.pdn": EFBIG/)]);
    expect(read("games.pdn")).toMatch(/\*\n$/);
  });

  test.skipIf(!existsSync("/dev/full"))("a full disk is status 2 in DXP too", async () => {
    const { address } = await listener("--depth", "1", "--games", "1");
    const flags = `--connect ${address} --depth 1 --games 1 --max-moves 1 --pdn /dev/full`;
    const { status, stderr } = await shell(`dama dxp ${flags}`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/"\/dev\/full": ENOSPC/)]);
  });

  test("output that is cut short is a failure", async () => {
    const lines = ["ulimit -f 1; dama variants > cut.txt"];
    if (existsSync("/dev/full")) lines.push("dama perft --depth 1 > /dev/full");
    for (const line of lines) {
      const { status, stderr } = await shell(line);
      expect([status, stderr]).toEqual([
        2,
        expect.stringMatching(/^dama: cannot write to standard output: .*\n$/),
      ]);
    }
  });
});

test("a closed standard error costs no work", async () => {
  write("in.pdn", "1. 11-15 22-18 *\n".repeat(2));
  const child = spawn(
    process.execPath,
    [CLI, "annotate", "in.pdn", "--depth", "1", "-o", "out.pdn"],
    { cwd },
  );
  child.stderr.destroy();
  expect(await new Promise((resolve) => child.on("close", resolve))).toBe(0);
  expect(await events(read("out.pdn"))).toHaveLength(2);
});
