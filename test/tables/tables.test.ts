import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createEngine } from "dama-engine";
import sirv from "sirv";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { MAIN_VARIANTS } from "../../scripts/lib/main-variants.js";
import { contentsOf, withHeader } from "../../src/data/format.js";
import { VARIANT_NAMES, VARIANT_ROWS } from "../../src/variants.js";
import { copyOfPackage, dama, refusal, ROOT, runNode } from "../helpers.js";
import { compareTables } from "../mailbox/compare-tables.js";

const scratch = mkdtempSync(join(tmpdir(), "dama-test-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const BUILT_IN = `${ROOT}tables`;
const tables = (args, options?) =>
  runNode([`${ROOT}build/checked/cli.js`, "tables", ...args], options);
const build = (variant, rules, pieces, dir, options?) =>
  tables(
    [
      "build",
      "--variant",
      variant,
      "--rules",
      JSON.stringify(rules),
      "--pieces",
      pieces,
      "--out",
      dir,
    ],
    options,
  );

const isBuiltIn = (dir, file) =>
  readFileSync(join(dir, file)).equals(readFileSync(join(BUILT_IN, file)));

describe("the built-in tables", () => {
  test.each(VARIANT_NAMES)(
    "of %s agree with a plain solver on two pieces, and are small",
    async (variant) => {
      const { positions, differences } = await compareTables(BUILT_IN, variant, {}, 2);
      expect([positions > 1000, differences]).toEqual([true, []]);
      const { board, rules } = VARIANT_ROWS[variant];
      const { file } = JSON.parse(readFileSync(`${BUILT_IN}/tables.json`, "utf8")).tables.find(
        (entry) => entry.board === board && entry.rules === rules,
      );
      const download = gzipSync(readFileSync(join(BUILT_IN, file)).toString("base64")).length;
      expect(download).toBeLessThan(MAIN_VARIANTS.includes(variant) ? 1e6 : 5e5);
    },
  );

  test("are what the command writes, with a king's streaks too", async () => {
    const dir = join(scratch, "frisian");
    await build("frisian", {}, "3", dir);
    expect(isBuiltIn(dir, "frisian-3.tables")).toBe(true);
  });

  test("are not fetched in the middle game, and an engine plays on if they cannot be", async () => {
    const copy = copyOfPackage();
    writeFileSync(
      join(copy, "assets/english-tables.js"),
      `console.log("fetched"); throw new Error("offline");`,
    );
    const code = `const engine = await (await import(${JSON.stringify(join(copy, "node.js"))})).createEngine();
      for (const fen of ["B:W21-32:B1-12", "W:WK1,K27:BK2,K26"]) {
        const { move, tableHits } = await engine.search({ variant: "english", fen }, { depth: 6 });
        console.log(!!move, tableHits);
      }`;
    expect((await runNode(["--input-type=module", "-e", code])).stdout).toBe(
      "true 0\nfetched\ntrue 0\n",
    );
  });
});

test.each([
  ["english-tables.js", "W:WK1,K27:BK2,K26", (text) => text.replace(/(?<=.{900}).{8}/, "ZZZZZZZZ")],
  ["english-tables.js", "W:WK1,K27:BK2,K26", (text) => text.replace(/(?<=.{900})./, "!")],
  ["english-book.js", "B:W21-32:B1-12", (text) => text.replace(/(?<=.{900}).{8}/, "AAAAAAAA")],
])("damage to the built-in %s is an error", async (name, fen, damage) => {
  const copy = copyOfPackage();
  writeFileSync(
    join(copy, "assets", name),
    damage(readFileSync(join(copy, "assets", name), "utf8")),
  );
  const code = `const engine = await (await import(${JSON.stringify(join(copy, "node.js"))})).createEngine();
    await engine.search({ variant: "english", fen: "${fen}" }, { depth: 2, book: true })
      .catch(({ code, message }) => console.log(code, message));`;
  expect((await runNode(["--input-type=module", "-e", code])).stdout).toMatch(
    /^INVALID_DATA cannot use english\.\w+: it is (damaged|cut short)/,
  );
});

describe("a folder of tables", () => {
  const RULES = { capture: "optional", blocked: "counts", kingLossEndsGame: true };
  const POSITION = { variant: "english", rules: RULES, fen: "W:WK29,K30:BK1" };
  const dir = join(scratch, "house");
  let file;
  beforeAll(async () => {
    await build("english", RULES, "3", dir);
    file = readdirSync(dir).find((name) => name.endsWith(".tables"));
  });

  async function searchWith(options) {
    const engine = await createEngine(options);
    onTestFinished(() => engine.dispose());
    return engine.search(POSITION, { depth: 3 });
  }

  function copyWith(name, change) {
    const copy = join(scratch, name);
    cpSync(dir, copy, { recursive: true });
    const bytes = change(readFileSync(join(dir, file)));
    if (bytes) writeFileSync(join(copy, file), bytes);
    else rmSync(join(copy, file));
    return copy;
  }

  test("for house rules agrees with a plain solver", async () => {
    expect(await compareTables(dir, "english", RULES, 3)).toEqual({
      positions: 3488 + 196_032,
      differences: [],
    });
  });

  test("is read from a path or a URL, on every thread, and up to a number of pieces", async () => {
    const server = createServer(sirv(scratch, { dev: true })).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await new Promise((resolve) => server.once("listening", resolve));
    expect((await searchWith({ tables: dir, threads: 2 })).proven).toBe("win");
    expect(
      (await searchWith({ tables: `http://127.0.0.1:${server.address().port}/house` })).proven,
    ).toBe("win");
    expect((await searchWith({ tables: dir, tablePieces: 2 })).proven).toBeNull();
    expect((await searchWith({})).proven).toBeNull();
  });

  test.each([
    ["cut short", (bytes) => bytes.subarray(0, 2000)],
    ["damaged", (bytes) => bytes.map((byte, at) => (at === 3000 ? byte ^ 4 : byte))],
    ["for other rules", () => readFileSync(join(BUILT_IN, "english-4.tables"))],
    ["no such file", () => undefined],
  ])("is refused if its file is: %s", async (cause, change) => {
    const { code, message } = await refusal(() => searchWith({ tables: copyWith(cause, change) }));
    expect([code, message]).toEqual(["INVALID_DATA", expect.stringMatching(`${file}: .*${cause}`)]);
  });

  test("is refused at once if it has no list of its files", async () => {
    expect(await refusal(() => createEngine({ tables: scratch }))).toMatchObject({
      code: "INVALID_DATA",
      message: expect.stringContaining("tables.json"),
    });
  });

  test("passes the check, unless a value is wrong", async () => {
    expect(await tables(["check", dir])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("every value is right"),
    });
    const [{ board, rules }] = JSON.parse(readFileSync(join(dir, "tables.json"), "utf8")).tables;
    const label = { kind: "tables", board, rules };
    const forged = copyWith("forged", (bytes) =>
      withHeader(
        label,
        contentsOf("", bytes, label).map((byte, at, all) => (at > all.length - 50 ? ~byte : byte)),
      ),
    );
    expect(await tables(["check", forged])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("values are wrong"),
    });
  });

  test("is Hub's bb-path, and bb-size 0 turns it off", async () => {
    const score = async (size) => {
      const input = [
        "hub",
        "set-param name=variant value=english",
        `set-param name=rules value="capture=optional,blocked=counts,kingLossEndsGame=true"`,
        `set-param name=bb-path value="${dir}"`,
        `set-param name=bb-size value=${size}`,
        "init",
        `pos pos=WB${"e".repeat(27)}WWee`,
        "level depth=3",
        "go think",
        "",
      ].join("\n");
      const watch = (child, { stdout }) => stdout.includes("done") && child.stdin.end();
      const { stdout } = await runNode([`${ROOT}dist/cli.js`, "hub"], {
        input,
        watch,
        keepOpen: true,
      });
      return Number([...stdout.matchAll(/score=(\S+)/g)].at(-1)[1]);
    };
    expect(await score(3)).toBeGreaterThan(40);
    expect(await score(0)).toBeLessThan(40);
  });
});

test("a file in the first format opens, and its values are right", async () => {
  expect(await tables(["check", `${ROOT}test/fixtures/tables-v1`])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("every value is right"),
  });
});

test("a build that was killed resumes, past checkpoints that are spoiled or of other rules", async () => {
  const dir = join(scratch, "resumed");
  const other = join(scratch, "renamed");
  const checkpoints = join(dir, "english-4.tables.partial");
  const args = ["tables", "build", "--variant", "english", "--pieces", "4", "--out", dir];
  const child = spawn(process.execPath, [`${ROOT}dist/cli.js`, ...args, "--threads", "1"]);
  const closed = once(child, "close");
  await expect
    .poll(() => existsSync(join(checkpoints, "5.sha1")), { interval: 5, timeout: 60_000 })
    .toBe(true);
  child.kill("SIGKILL");
  await closed;
  cpSync(checkpoints, join(other, "russian-4.tables.partial"), { recursive: true });
  await dama(["tables", "build", "--variant", "russian", "--pieces", "4", "--out", other]);
  expect(isBuiltIn(other, "russian-4.tables")).toBe(true);

  writeFileSync(join(checkpoints, "3.values"), readFileSync(join(checkpoints, "3.values")).fill(0));
  expect((await dama(args)).status).toBe(0);
  expect(readdirSync(dir)).toEqual(["english-4.tables", "tables.json"]);
  expect(isBuiltIn(dir, "english-4.tables")).toBe(true);
});

test
  .skipIf(!existsSync("/dev/full"))
  .each(["english-2.tables.partial/1.values", "tables.json.new"])(
  "a full disk at %s is status 2, and names the file",
  async (name) => {
    const dir = mkdtempSync(join(scratch, "full-"));
    mkdirSync(join(dir, "english-2.tables.partial"));
    symlinkSync("/dev/full", join(dir, name));
    expect(await build("english", {}, "2", dir)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`${name}": ENOSPC`),
    });
  },
);

test.each([
  ["international", {}, "6", /would take [\d.]+ GB/],
  ["english", { gridlock: "space" }, "3", /history/],
])("%s %j with %s pieces is refused before any work", async (variant, rules, pieces, message) => {
  const dir = join(scratch, "refused");
  expect(await build(variant, rules, pieces, dir)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(dir)).toBe(false);
});
