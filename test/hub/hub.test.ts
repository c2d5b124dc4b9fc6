import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { readLine, writeLine } from "../../src/hub/line.js";
import { ROOT } from "../helpers.js";

/** `dama hub`, after its handshake. `until` gives the lines up to one that starts with a word. */
async function hub(...parameters) {
  const child = spawn(process.execPath, [`${ROOT}dist/cli.js`, "hub"]);
  onTestFinished(() => void child.kill());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (...texts) => child.stdin.write(texts.map((text) => `${text}\r\n`).join(""));
  const until = async (word) => {
    const heard = [];
    while (heard.at(-1)?.split(" ")[0] !== word) {
      const { value } = await lines.next();
      if (value === undefined) throw new Error(`no "${word}" after: ${heard.join("\n")}`);
      heard.push(value);
    }
    return heard;
  };
  send("hub", ...parameters, "init");
  return { child, send, until, greeting: await until("ready") };
}

describe("dama hub", () => {
  test("introduces itself, takes Scan's parameters, and writes a capture with its victims", async () => {
    const { send, until, greeting } = await hub(
      "set-param name=book value=false",
      "set-param name=tt-size value=18",
    );
    expect(greeting.join("\n")).toMatch(/^id name=Dama .*\n(param .*\n)+wait\nready$/);
    send(
      `pos pos=W${"b".repeat(20)}${"e".repeat(10)}${"w".repeat(20)} moves="32-28 19-23"`,
      "level move-time=99",
      "go think",
    );
    expect((await until("done")).at(-1)).toMatch(/^done move=28x19x23/);
  });

  test("takes every tt-size that Scan does, and tells the size that it has room for", async () => {
    const { send, until } = await hub();
    send("set-param name=tt-size value=30", "hub");
    const heard = await until("wait");
    expect(heard).toContain("param name=tt-size value=27 type=int min=16 max=30");
    expect(heard.filter((line) => line.startsWith("error"))).toEqual([]);
  });

  test("plays 8x8 from 33 characters, and scores a win near 100", async () => {
    const { send, until } = await hub("set-param name=variant value=english");
    send(`pos pos=W${"e".repeat(17)}beeew${"e".repeat(10)}`, "level depth=4", "go analyze");
    expect((await until("done")).slice(-2).join("\n")).toMatch(
      /score=99.99 .*\ndone move=22x15x18$/,
    );
  });

  test("plays Turkish from 65 characters, where a king may land on a victim's square", async () => {
    const { send, until } = await hub("set-param name=variant value=turkish");
    const rows = "eeeeeeee eeeeeeee eeeeeeee eeeebeee eeeeebee eeebbeee eeeeeeee eeeWeeee";
    const pos = `Wbb${rows.replaceAll(" ", "").slice(2)}`;
    send(`pos pos=${pos} moves="60x44x29x38x44x45 2-3"`, "level depth=1", "go think");
    expect((await until("done")).at(-1)).toMatch(/^done move=44-/);
  });

  test("sees a repetition by Turkish men that step sideways", async () => {
    const { send, until } = await hub("set-param name=variant value=turkish");
    const pos = `W${"e".repeat(8)}${"b".repeat(16)}${"e".repeat(24)}wweeeeee${"e".repeat(8)}`;
    const moves = "50-51 24-32 51-50 32-31 50-51 31-32 51-50 32-31 50-51 31-32";
    send(`pos pos=${pos} moves="${moves}"`, "level depth=3", "go think");
    expect((await until("done")).slice(-2).join("\n")).toMatch(/score=0.00 .*\ndone move=51-50/);
  });

  test("answers ping in mid-search, and stop with one move", async () => {
    const { send, until } = await hub("set-param name=variant value=losing");
    send("pos start", "level infinite", "go analyze");
    await until("info");
    send("ping");
    expect((await until("pong")).filter((line) => line.startsWith("done"))).toEqual([]);
    send("stop", "stop", "ping");
    expect((await until("pong")).filter((line) => line.startsWith("done"))).toEqual([
      expect.stringMatching(/^done move=\d+-\d+/),
    ]);
  });

  test("takes a number of threads, and tells it", async () => {
    const { send, until } = await hub("set-param name=threads value=2");
    send("hub", "pos start", "level depth=10", "go think");
    const heard = (await until("done")).join("\n");
    expect(heard).toMatch(/^param name=threads value=2 type=int min=1 max=256$/m);
    expect(heard).toMatch(/^info depth=10 .*\ndone move=\d+-\d+/m);
  });

  test("ponders past its limit, and goes on with the same search after a hit", async () => {
    const { send, until } = await hub();
    for (const level of ["depth=2", "nodes=50", "move-time=0.02", "time=0.5 inc=0"]) {
      send("new-game", "pos start", `level ${level}`, "go ponder");
      for (let depth = 1; depth <= 5; depth++)
        expect((await until("info")).at(-1)).toContain(`depth=${depth} `);
      send("ponder-hit");
      const heard = await until("done");
      const depths = heard.slice(0, -1).map((line) => Number(/depth=(\d+)/.exec(line)[1]));
      expect(Math.min(...depths)).toBeGreaterThanOrEqual(5);
      expect(heard.at(-1)).toMatch(/^done move=.* ponder=/);
    }
  });

  test("takes what lidraughts' bot bridge sends", async () => {
    const { send, until, greeting } = await hub("set-param name=initial-time value=180");
    expect(greeting.filter((line) => line.startsWith("error"))).toEqual([]);
    send("pos start", "level time=3 inc=-0.1", "go think");
    expect((await until("done")).filter((line) => line.startsWith("error"))).toEqual([]);
    send("pos start", "level time=0 inc=30 depth=6", "go think");
    expect((await until("done")).at(-2)).toMatch(/^info depth=6 /);
  });

  test("plays no move after a pos that it refused, until it has another", async () => {
    const { send, until } = await hub();
    for (const bad of ['pos pos="W', "pos pos=Wxyz", 'pos moves="32-28 19-23 32-22"']) {
      send('pos moves="32-28"', bad, "level depth=1", "go think");
      const error = expect.stringMatching(/^error /);
      expect(await until("done")).toEqual([error, error, "done"]);
    }
    send('pos moves="32-28 19-23"', "go think");
    expect((await until("done")).at(-1)).toMatch(/^done move=28x19x23/);
  });

  test("answers each bad line with an error, and goes on", async () => {
    const { send, until } = await hub();
    const bad = [
      "frobnicate",
      'pos pos="W',
      "pos pos=Wxyz",
      'pos moves="32-22"',
      'pos moves="32x28"',
      `pos pos=W${"w".repeat(50)}`,
      "level depth=0",
      "level move-time=soon",
      "set-param name=variant value=chess",
      "set-param name=tt-size value=99",
      "=",
      "x".repeat(300_000),
    ];
    send("", ...bad, 'pos moves="32-28 19-23" unknown=skipped', "level depth=-1", "ping");
    expect((await until("pong")).slice(0, -1)).toEqual(
      [...bad, "level"].map(() => expect.stringMatching(/^error message=/)),
    );
    send("level time=1 inc=0.1 moves=5", "go think");
    expect((await until("done")).at(-1)).toMatch(/^done move=28x19x23/);
  });

  test.each(["quit", "the end of its input"])("exits in mid-search on %s", async (how) => {
    const { child, send, until } = await hub();
    send("level infinite", "go think");
    await until("info");
    if (how === "quit") send("quit");
    else child.stdin.end();
    expect((await once(child, "exit"))[0]).toBe(0);
  });
});

test("any text stays one value on one line", () => {
  const property = fc.property(fc.string({ unit: "binary-ascii" }), (message) => {
    const line = writeLine("error", { message });
    expect(line).not.toMatch(/[\r\n]/);
    expect([...readLine(line).args].map(([name, value]) => [name, value.length])).toEqual([
      ["message", message.length],
    ]);
  });
  fc.assert(property, { seed: 1 });
});
