import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readPdn } from "dama-engine/pdn";
import { afterAll, expect, test } from "vitest";
import { dama } from "../helpers.js";

const folder = mkdtempSync(join(tmpdir(), "dama-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (line, input?, ...more) => dama([...line.split(" "), ...more], { input });
const json = async (line, input?) => JSON.parse((await run(`${line} --json`, input)).stdout);

test("a board of ten files and eight ranks is drawn from the player's side", async () => {
  const { stdout } = await run("play --variant spantsiretti --fen B:Wa1:BKj8");
  const rows = stdout.match(/^ \|.*/gm);
  expect([rows.length, rows[0], rows[7]]).toEqual([
    8,
    " |   .   .   .   .   w |     i1  g1  e1  c1  a1",
    " | B   .   .   .   .   |   j8  h8  f8  d8  b8",
  ]);
});

test("dama play draws all 64 squares, and plays Turkish to its end", async () => {
  const { stdout } = await run("play --variant turkish --fen W:Wa2,d4:Bd5", "a2-a3\nd4d6\n");
  expect(stdout).toContain(" | . . . w . . . . |   a4 b4 c4 d4 e4 f4 g4 h4\n");
  expect(stdout).toMatch(/compulsory: d4xd6[^]*White wins/);
});

test("dama variants tells the boards apart, and has one row for English", async () => {
  const { stdout } = await run("variants");
  expect(stdout).toMatch(/^turkish .* 8x8 +16 +white +64 from a1 to h8$/m);
  expect(stdout).toMatch(/^spantsiretti .* 10x8 +15 +white +40 from a1 to j8$/m);
  expect(stdout).toContain("checkers and american mean english");
  expect(Object.keys(await json("variants"))).toHaveLength(24);
});

test.each([
  ["turkish", 7, 6],
  ["dameo", 4, 1],
  ["spantsiretti", 6, 0],
  ["filipino", 6, 6],
  ["jamaican", 6, 6],
])("perft of %s is checked to depth %i, of which %i are published", async (variant, ...depths) => {
  const { stdout, status } = await run(`perft --check --variant ${variant} --depth ${depths[0]}`);
  const count = (pattern) => stdout.match(pattern)?.length ?? 0;
  expect([status, count(/ {2}ok\b/g), count(/ok$/gm)]).toEqual([0, ...depths]);
});

test("perft on 64 squares has a default depth that it can check", async () => {
  const { checks } = await json("perft --check --variant turkish");
  expect(checks.at(-1)).toEqual({ depth: 5, nodes: 85090, published: 85090 });
});

test.each([
  ["perft --check --variant german", /no published counts for german/],
  ["perft --check --variant spantsiretti --duplicates kept", /spantsiretti with duplicates kept/],
  ["dxp --listen 0 --variant turkish", /10x10 board, and turkish is not/],
  ["dxp --listen 0 --variant spantsiretti", /10x10 board, and spantsiretti is not/],
])("dama %s is refused", async (line, message) => {
  const { stderr, status } = await run(line);
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
});

test.each(["turkish", "dameo", "spantsiretti", "jamaican"])(
  "a match of %s is played over Hub, saved and annotated",
  async (variant) => {
    const [openings, pdn] = ["txt", "pdn"].map((kind) => join(folder, `${variant}.${kind}`));
    const opening = { turkish: "a3-a4", dameo: "a1-d4", spantsiretti: "i3-j4", jamaican: "a3-b4" };
    writeFileSync(openings, opening[variant]);
    const { stdout } = await run(
      `match --json --variant ${variant} --nodes 500 --games 2 --b random`,
      "",
      ...["--a", "hub=node dist/cli.js hub", "--openings", openings, "--pdn", pdn],
    );
    expect(JSON.parse(stdout)).toMatchObject({ wins: 2, draws: 0, losses: 0 });
    const text = readFileSync(pdn, "utf8");
    const annotated = await readPdn((await run("annotate - --depth 2", text)).stdout);
    expect(annotated.flatMap(({ problems }) => problems)).toEqual([]);
    expect(annotated.map(({ setup }) => setup)).toEqual((await readPdn(text)).map((g) => g.setup));
    expect(annotated[0].tags.WhiteAccuracy).toMatch(/^\d/);
  },
);

test("Turkish tables are built and checked", async () => {
  const out = join(folder, "tables");
  await run("tables build --variant turkish --pieces 2 --threads 1 --out", "", out);
  expect((await run("tables check --threads 1", "", out)).stdout).toContain("every value is right");
});

test("a Turkish problem is solved, with its duals", async () => {
  const { stdout } = await run("solve --variant turkish --fen W:WKd1:Bd3,e5,f4,e3 --depth 4");
  expect(stdout).toMatch(/^confirmed: /);
  expect(stdout.match(/d1x\w+/g).sort()).toEqual(["d1xa3", "d1xb3", "d1xc3", "d1xd3"]);
});

test.each(["checkers", "american"])("every command takes %s for english", async (variant) => {
  expect((await json(`perft --check --depth 5 --variant ${variant}`)).nodes).toBe(7361);
  const [game] = await json(`annotate - --depth 1 --variant ${variant}`, "1. 11-15 *");
  expect(game.setup.variant).toBe("english");
  const request = JSON.stringify({ id: 1, call: "position", setup: { variant } });
  expect(JSON.parse((await run("json", request)).stdout).result.turn).toBe("black");
  const { stdout } = await run("hub", `set-param name=variant value=${variant}\nhub\n`);
  expect(stdout).toContain("param name=variant value=english ");
});
