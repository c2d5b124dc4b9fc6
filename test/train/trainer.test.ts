import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { generate } from "../../scripts/train/generate.js";
import { learn } from "../../scripts/train/learn.js";
import { quantise } from "../../scripts/train/quantise.js";
import { readRecord } from "../../scripts/train/records.js";
import { rounds } from "../../scripts/train/rounds.js";
import { Trainer } from "../../scripts/train/trainer.js";
import { createPlayer, playPair } from "../../scripts/tune/arena.js";
import { open, ROOT } from "../helpers.js";

const folder = mkdtempSync(join(tmpdir(), "dama-test-"));
const at = (name) => join(folder, name);
afterAll(() => rmSync(folder, { recursive: true }));

let log;
beforeEach(() => void (log = vi.spyOn(console, "log").mockImplementation(() => undefined)));
afterEach(() => log.mockRestore());

const words = (text) => `--variant english ${text}`.trim().split(" ");
const play = (out, more) =>
  generate([...words(`--net material --positions 80000 --nodes 30 ${more}`), "--out", at(out)]);
const fit = (out, more = "") =>
  learn([...words(`--passes 4 ${more}`), "--shards", at("games"), "--out", at(out)]);

describe("the trainer", () => {
  test("makes a shard from its seed alone, and skips those that are there", async () => {
    await play("games", "--shards 3");
    await play("apart", "--seed 3 --shards 1");
    const shard = (name) => readFileSync(at(`${name}/english-3.shard`));
    expect(shard("apart").equals(shard("games"))).toBe(true);

    log.mockClear();
    await play("games", "--shards 4");
    expect(log.mock.calls.join()).toMatch(/^[^,]*english-4.shard: \d+ games, [\d.]+ s$/);
    await expect(play("games", "--leaves 1")).rejects.toThrow(/other settings/);
  });

  test("gives the same model when it is stopped and resumed, and plots a loss that falls", async () => {
    await fit("whole.model");
    log.mockImplementation((line) => {
      if (line.startsWith("part 3 ")) throw new Error("stopped");
    });
    await expect(fit("broken.model")).rejects.toThrow("stopped");
    await expect(quantise([...words(""), "--model", at("broken.model")])).rejects.toThrow(
      /unfinished/,
    );
    await fit("broken.model");
    expect(log).toHaveBeenCalledWith("resuming after part 3 of 10");
    const [whole, broken] = ["whole", "broken"].map((name) =>
      readRecord(at(`${name}.model`), "model", "english"),
    );
    expect(Buffer.compare(broken.body, whole.body)).toBe(0);

    const { losses } = whole.record;
    expect(losses.at(-1).unseen[0]).toBeLessThan(losses[0].unseen[0]);
    expect(readFileSync(at("whole.svg"), "utf8").match(/<polyline/g)).toHaveLength(2);
    await expect(fit("whole.model", "--fade 0.5")).rejects.toThrow(/another run/);
  });

  test("gives a net that beats the material that it learned from, and lists its commands", async () => {
    // From fewer games, the net's lead is small enough to depend on the seed.
    await play("many", "--shards 12");
    await learn([...words("--passes 6"), "--shards", at("many"), "--out", at("many.model")]);
    await quantise([...words(""), "--model", at("many.model"), "--out", at("many.net")]);
    expect(readFileSync(at("many.txt"), "utf8")).toMatch(
      /^.* generate .*--seed 1 --shards 12 .*\n.* learn .*\n$/,
    );
    const [net, material] = [await createPlayer("english"), await createPlayer("english")];
    net.useNet(at("many.net"));
    material.useNet("material");
    const game = await open("english");
    const shares = [];
    for (const move of game.moves()) {
      const fen = (game.play(move), game.fen());
      game.undo();
      for (let nodes = 100; nodes < 500; nodes += 10)
        shares.push(await playPair(net, material, fen, { nodes, clock: false }));
    }
    expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeGreaterThan(0.6);
  });

  test("names a shard that is damaged, and a folder with none", async () => {
    const file = at(`apart/${readdirSync(at("apart"))[0]}`);
    writeFileSync(file, readFileSync(file).subarray(0, -1));
    const from = (shards) => learn([...words(""), "--shards", shards, "--out", at("no.model")]);
    await expect(from(at("apart"))).rejects.toThrow(/english-3.shard: it is cut short/);
    await expect(from(at("none"))).rejects.toThrow(/holds no shards/);
  });

  test("takes a shipped net as a model, and gives back its weights", async () => {
    const trainer = await Trainer.create("english");
    const shipped = trainer.useNet(`${ROOT}nets/english.net`);
    trainer.exports.dequantise();
    const weights = (net) => Buffer.from(net.subarray(-80_000));
    expect(weights(trainer.net(1)).equals(weights(shipped))).toBe(true);
  });

  test.each([
    ["english", "net"],
    ["english", "patterns"],
    ["turkish", "patterns"],
    ["spantsiretti", "patterns"],
  ])("predicts the engine's own arithmetic, for the shipped %s %s", async (variant, kind) => {
    const trainer = await Trainer.create(variant, 2000);
    const { exports } = trainer;
    trainer.learnOnFrom(`${ROOT}nets/${variant}.${kind}`);
    exports.selfPlay(2000, 10, 100);
    // All but one in a hundred are leaves, whose targets are the evaluation.
    expect(exports.loss(exports.label(0, 2000, exports.scorePerLogit(), 0, 0))).toBeLessThan(2e-4);
  });

  test.each([
    ["turkish", 50],
    ["english", 0],
  ])("in %s, learns from the mirror image of %i samples in 100", async (variant, mirrored) => {
    const trainer = await Trainer.create(variant, 100);
    const size = trainer.exports.sampleBytes();
    trainer.learnOnFrom(`${ROOT}nets/${variant}.net`);
    const sample = (...rows) => {
      const bytes = Buffer.alloc(size);
      rows.forEach((row, board) => (bytes[(board * size) / 4 + 1 + (board % 2)] = row));
      return bytes;
    };
    // Own pieces, the enemy's and the kings.
    const plain = sample(0b11000010, 0b00001100, 0b00000010);
    const image = sample(0b01000011, 0b00110000, 0b01000000);
    trainer.samples(0, 100).set(Buffer.alloc(100 * size, plain));
    trainer.exports.learn(100, 0, 0, 0, 1);
    const learned = Array.from({ length: 100 }, (_, index) => trainer.samples(index, index + 1));
    expect(learned.filter((each) => image.equals(each))).toHaveLength(mirrored);
    expect(learned.filter((each) => plain.equals(each))).toHaveLength(100 - mirrored);
  });

  test("takes shipped patterns as a model, and gives back their weights", async () => {
    const trainer = await Trainer.create("english");
    const file = `${ROOT}nets/english.patterns`;
    trainer.learnOnFrom(file);
    const weights = (bytes) => Buffer.from(bytes.subarray(1000));
    expect(weights(trainer.net(1)).equals(weights(readFileSync(file)))).toBe(true);
  });

  test("goes on in rounds from its file alone, and keeps the games of two", async () => {
    const out = at("rounds.patterns");
    const train = (positions) =>
      rounds([
        ...words(`--positions ${positions} --round 2000 --shard 1000 --nodes 10 --jobs 1`),
        ...["--out", out, "--dir", at("rounds")],
      ]);
    cpSync(`${ROOT}nets/english.patterns`, out);
    writeFileSync(`${out}.txt`, "npm run train -- generate --seed 7 --shards 2 --positions 500\n");
    mkdirSync(at("rounds/round-1"), { recursive: true });
    cpSync(at("games"), at("rounds/round-2"), {
      recursive: true,
      filter: (path) => !/-[2-4]\.shard/.test(path),
    });
    await train(3000);
    expect(log).toHaveBeenLastCalledWith(`${out} has learned from 83,000 positions`);
    expect(readdirSync(at("rounds"))).toEqual(["round-2", "round-9"]);
    log.mockClear();
    await train(83_000);
    expect(log).not.toHaveBeenCalled();
  });

  test("trains a net alone in rounds, where the file's name says so", async () => {
    const out = at("alone.net");
    await rounds([
      ...words("--positions 4000 --round 2000 --shard 2000 --nodes 10 --jobs 1"),
      ...["--out", out, "--dir", at("alone")],
    ]);
    expect(log).toHaveBeenLastCalledWith(expect.stringContaining(`${out} has learned from`));
    expect(readFileSync(out).length).toBe(readFileSync(`${ROOT}nets/english.net`).length);
    expect(readFileSync(at("alone.txt"), "utf8")).not.toContain("--patterns");
  });
});
