import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { afterAll, describe, expect, test } from "vitest";
import { compareDivides, readDivide } from "../../src/match/divide.js";
import { dama, open, ROOT, sharedEngine } from "../helpers.js";

const folder = mkdtempSync(join(tmpdir(), "dama test $HOME-"));
afterAll(() => rmSync(folder, { recursive: true }));
const generator = join(folder, "perft.cjs");
buildSync({
  entryPoints: [`${ROOT}test/cli/faulty-perft.ts`],
  bundle: true,
  platform: "node",
  outfile: generator,
});

describe("dama perft --against", () => {
  const against = (variant, fault, ...flags) =>
    dama([
      "perft",
      "--variant",
      variant,
      "--against",
      `node "${generator}" ${variant} ${fault}`,
      ...flags,
    ]);

  test.each(["russian", "turkish", "dameo", "spantsiretti"])(
    "passes a right generator of %s",
    async (variant) => {
      expect(await against(variant, "none", "--depth", "3", "--json")).toMatchObject({
        status: 0,
        stdout: '{"mismatch":null}\n',
      });
    },
  );

  test.each([
    ["men-capture-forward-only", "international", "W:W32:B33", { missing: ["33x22"] }],
    ["no-majority", "international", "B:W28,40,45:B12,17,34", { missing: [], extra: ["40x29x34"] }],
    [
      "victims-leave-at-once",
      "international",
      "B:WK46:B8,9,13,19,28",
      { missing: [], extra: expect.arrayContaining(["46x46x28x18x8x9x19"]) },
    ],
    [
      "no-crowning-in-mid-capture",
      "russian",
      "B:Wb6:Bb8,f6",
      { missing: ["b6:h4", "b6:g5"], extra: ["b6xd8xc7"] },
    ],
    [
      "kings-land-adjacent",
      "international",
      "B:WK46:B14",
      { missing: ["46x10", "46x5"], extra: [] },
    ],
  ])("finds the fault %s, and the moves that lead to it", async (fault, variant, fen, expected) => {
    const { status, stdout } = await against(
      variant,
      fault,
      "--fen",
      fen,
      "--depth",
      "4",
      "--json",
    );
    const { mismatch } = JSON.parse(stdout);
    expect([status, mismatch]).toMatchObject([1, expected]);
    expect(mismatch.moves).not.toEqual([]);
    expect((await open(variant, fen, {}, mismatch.moves)).fen()).toBe(mismatch.fen);
  });

  test("names a move that is made wrongly, though every list of moves is right", async () => {
    expect(await against("english", "never-crowns", "--fen", "W:W5:B4")).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(
        /FEN: +W:W5:B4\n[^]*5-1 has 0 at depth 3, .*\n.*how the move is made/,
      ),
    });
  });

  test.each([
    ["cannot be run", undefined, 2, /cannot run/],
    ["fails", "console.error('oops'); process.exit(3)", 1, /failed on W:W31,.* 1: status 3\noops/],
    ["prints only a total", "console.log(9)", 2, /a move and its count on each line/],
  ])("says so when the command %s", async (_name, code, status, why) => {
    const file = join(folder, code ? "broken.cjs" : "absent");
    if (code) writeFileSync(file, code);
    const { stderr, ...rest } = await dama([
      "perft",
      "--against",
      `${code ? "node " : ""}'${file}'`,
    ]);
    expect([rest.status, stderr]).toEqual([status, expect.stringMatching(why)]);
  });
});

describe("another program's counts", () => {
  const shared = sharedEngine({ hashMb: 1, worker: false });

  test.each([
    ["32-28 1234", "32-28"],
    ["  32-28: 1234\r", "32-28"],
    ["32-28:1234", "32-28"],
    ["32-28\t1,234 nodes", "32-28"],
    ["32-28,1234", "32-28"],
    ["32 - 28 = 1234", "32 - 28"],
    ["7. 28x19x23 1234", "28x19x23"],
    ["c3d4: 1234", "c3d4"],
    ["C3:E5:G7 1234", "C3:E5:G7"],
    ["c3:e5: 1234", "c3:e5"],
  ])("are read from %j, among other lines", (line, text) => {
    const output = `perft 5\n12:30:01\n${line}\n\nTotal: 99\nperft(5) = 99  (duplicates merged, 3 ms)\n`;
    expect(readDivide(output)).toEqual([{ text, nodes: 1234 }]);
  });

  /** The man on 48 takes four pieces round a square and comes back, either way round. */
  const RING = "W:W48:B32,33,42,43,1";

  test.each([
    ["merged", ["48x48"], 0, 0],
    ["merged", ["48x37x28x39x48"], 0, 0],
    ["merged", ["48x39x28x37x48"], 0, 0],
    ["merged", ["48x48x32x33x42x43"], 0, 0],
    ["merged", ["48x48", "48x48"], 0, 1],
    ["merged", ["48x48x32x33"], 1, 1],
    ["merged", ["48-99"], 1, 1],
    ["kept", ["48x48", "48x39x28x37x48"], 0, 0],
    ["kept", ["48x48"], 1, 0],
  ])(
    "with duplicates %s, %j leaves %i missing and %i extra",
    async (duplicates, texts, ...counts) => {
      const game = await open("international", RING);
      const { divide } = await shared.engine.perft(game, 1, { duplicates, divide: true });
      const { missing, extra } = compareDivides(
        game,
        divide,
        texts.map((text) => ({ text, nodes: 1 })),
      );
      expect([missing.length, extra.length]).toEqual(counts);
    },
  );
});
