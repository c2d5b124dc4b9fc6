import { describe, expect, test } from "vitest";
import { dama } from "../helpers.js";

const words = (line) => line.split(" ");

test.each(["search", "perft", "bench", "play", "hub", "variants"])(
  "dama %s has help",
  async (command) => {
    const { stdout, status } = await dama([command, "--help"]);
    expect([stdout.startsWith(`Usage: dama ${command}`), status]).toEqual([true, 0]);
  },
);

test.each([
  ["frobnicate", /unknown command "frobnicate"/],
  ["search --colour red", /--colour/],
  ["search --variant chess", /--variant.*"chess"/],
  ["search --time -5", /--time.*-5/],
  ["search --depth deep", /--depth.*"deep"/],
  ["search --fen W:W99:B1", /99 is not a square/],
  ["search --moves 32-22", /32-22 is not a legal move/],
  ["search --rules flying", /unknown option "flying"/],
  ["search --rules {flying", /not JSON/],
  ["search --hash 99999", /--hash.*2048/],
  ["search --threads 0", /--threads.*0/],
  ["perft --hash none", /--hash.*"none"/],
  ["perft --check --fen W:W31:B1", /no published counts/],
  ["perft --check --depth 30", /no published counts for depth 30/],
  ["play --side red", /--side.*"red"/],
])("dama %s is bad input", async (line, message) => {
  const { stdout, stderr, status } = await dama(words(line));
  expect([stdout, status]).toEqual(["", 2]);
  expect(stderr).toMatch(message);
});

describe("dama search", () => {
  test("prints the board, the best line and the speed", async () => {
    const { stdout } = await dama(words("search --variant russian --fen W:Wh6:Bg7,c5,d2"));
    expect(stdout).toMatch(/\| {3}\. {3}\. {3}\. {3}w \|/);
    expect(stdout).toMatch(/best line +White wins in 1 ply +h6:e1\n.*nodes\/s/);
  });

  test.each(["capture=optional,giveaway=false", '{"capture":"optional"}'])(
    "takes the rules %s",
    async (rules) => {
      const args = [
        ...words("search --depth 2 --multipv 99 --json --rules"),
        rules,
        "--moves",
        "32-28 19-23",
      ];
      expect(JSON.parse((await dama(args)).stdout).lines.length).toBeGreaterThan(1);
    },
  );

  test("takes a number of threads", async () => {
    const { stdout } = await dama(words("search --depth 8 --threads 2 --json"));
    expect(JSON.parse(stdout)).toMatchObject({ depth: 8, threads: 2 });
  });

  test("ends on Ctrl-C with its best move", async () => {
    const watch = (child, { stdout }) => stdout || child.kill("SIGINT");
    const { stdout, status } = await dama(words("search --time Infinity --json"), { watch });
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ aborted: true, move: { captured: [] } });
  });
});

describe("dama perft", () => {
  test("divides", async () => {
    const { stdout } = await dama(words("perft --variant english --depth 2 --divide"));
    expect(stdout).toMatch(/^11-15 +7$/m);
    expect(stdout).toMatch(/^perft\(2\) = 49 /m);
  });

  test("with a hash table and threads refuses a count past 2^53", async () => {
    const line = "perft --variant english --fen W:WK29:BK4 --depth 64 --hash 4 --threads 2";
    const { stderr, status } = await dama(words(line));
    expect([stderr, status]).toEqual(["dama: perft at depth 64 is past 2^53\n", 2]);
  });

  test("checks each depth against the published count", async () => {
    const { stdout, status } = await dama(
      words("perft --check --depth 8 --duplicates kept --json"),
    );
    expect(status).toBe(0);
    expect(JSON.parse(stdout).checks.at(-1)).toEqual({
      depth: 8,
      nodes: 6483971,
      published: 6483971,
    });
  });
});

test("dama bench gives rates and a signature", async () => {
  const [row] = JSON.parse((await dama(words("bench --variant russian --json"))).stdout).results;
  expect(Object.keys(row)).toEqual([
    "variant",
    "perftLeavesPerSecond",
    "searchNodesPerSecond",
    "signature",
  ]);
  expect(row.signature).toBeGreaterThan(1000);
});

test("dama variants lists the variants and the house rules", async () => {
  expect((await dama(["variants"])).stdout).toMatch(/frysk[^]*equalPiecesDraw/);
});

describe("dama play", () => {
  test("explains a refusal, and plays a game to its end", async () => {
    const { stdout, status } = await dama(words("play --fen W:W23:B28"), {
      input: "23-18\n23x32\n",
    });
    expect(stdout).toMatch(/A capture is compulsory: 23x32[^]*White wins/);
    expect(status).toBe(0);
  });

  test("answers, takes back and accepts a resignation", async () => {
    const input = "11-15\nundo\nfen\nhint\nresign\n";
    const { stdout } = await dama(words("play --variant english --depth 3"), { input });
    expect(stdout).toMatch(/Dama plays \d+-\d+[^]*B:W21,22,23,24,25[^]*White wins: Black resigned/);
  });
});
