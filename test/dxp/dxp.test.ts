import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Duplex, Readable } from "node:stream";
import { createEngine, createGame } from "dama-engine";
import { readPdn } from "dama-engine/pdn";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { pick, seededRandom } from "../../src/match/random.js";
import { Connection } from "../../src/dxp/connection.js";
import { readMessage, readMessages, writeMessage } from "../../src/dxp/messages.js";
import { DxpSession } from "../../src/dxp/session.js";
import { readAddress } from "../../src/dxp/socket.js";
import { minutesHolding } from "../../src/dxp/terms.js";
import { Player } from "../../src/play/player.js";
import { splitAt } from "../../src/play/wire.js";
import { jsonLines, listener } from "./helpers.js";
import { mutate } from "../fuzz/mutate.js";
import { dama } from "../helpers.js";

const NAME = "Tester".padEnd(32);
const ACCEPTED = `A${"Dama".padEnd(32)}0`;

/** `pieces` maps squares to letters; `terms` are the follower's colour, the minutes and the moves. */
function request(terms, turn?, pieces?) {
  const squares = Array.from({ length: 50 }, (_, at) => pieces?.[at + 1] ?? "e").join("");
  return `R01${NAME}${terms}${turn ? `B${turn}${squares}` : "A"}`;
}

/** White's only move is 35-30, and Black then takes its last piece with 24x35. */
const SHORT_GAME = request("Z001000", "W", { 35: "w", 24: "z" });

const SAMPLES = [
  request("W005075"),
  request("Z999000", "Z", { 1: "W", 17: "z", 33: "w", 50: "Z" }),
  `A${NAME}2`,
  "M0000322800",
  "M001228190123",
  "M999946460408122328",
  "E21",
  "Cgood luck",
  "B012Z",
  "K1",
];

const library = { createEngine, createGame };
const player = new Player(library, { hashMb: 1, worker: false });
afterAll(() => player.close());

/** A session on a line that is only memory. `next` gives what Dama says, a message at a time. */
function session({ role = (own) => own.follow(), games = Infinity, ...options } = {}) {
  const said = new Readable({ read() {}, encoding: "latin1" });
  const line = new Duplex({
    read() {},
    write: (chunk, _encoding, done) => (said.push(chunk), done()),
  });
  const played = [];
  const own = new DxpSession(new Connection(line), player, {
    ...{ start: { variant: "international" }, name: "Dama", limits: { depth: 2 } },
    ...{ gamesLeft: () => games - played.length, onGame: (game) => played.push(game) },
    ...{ onRefusal() {}, ...options },
  });
  const over = role(own).finally(() => said.push(null));
  const messages = splitAt(said, "\0", 1000);
  const next = async () => (await messages.next()).value;
  const send = (...texts) => line.push(texts.map((text) => `${text}\0`).join(""), "latin1");
  const hangUp = async () => (line.push(null), await over, played);
  return { line, send, next, hangUp, over, messages };
}

describe("a DXP message", () => {
  test.each(SAMPLES)("%s is written as it was read", (text) => {
    expect(writeMessage(readMessage(text))).toBe(`${text}\0`);
  });

  test.each([
    ["0.5", 0.5],
    [".25", 0.25],
    ["2.5", 2.5],
    ["090", 90],
  ])("has the minutes %s", (field, minutes) => {
    const text = request(`W${field}000`);
    expect(readMessage(text).minutes).toBe(minutes);
    expect(writeMessage(readMessage(text))).toBe(`${text}\0`);
  });

  test("may give a move's seconds as a decimal", () => {
    expect(readMessage("M01.5322800").seconds).toBe(1.5);
  });

  test("rounds a time up to minutes that it can name", () => {
    const seconds = [0.6, 0.7, 15, 16, 30, 60, 61, 599, 601, 1e6];
    expect(seconds.map((each) => minutesHolding(1000 * each))).toEqual([
      0.1, 0.1, 0.25, 0.3, 0.5, 1, 1.1, 10, 11, 999,
    ]);
  });

  test("gives a capture's victims in any order, and Dama writes them ascending", () => {
    const message = readMessage("M00123910023314");
    expect(message).toEqual({
      type: "move",
      seconds: 12,
      move: { from: 39, to: 10, captured: [33, 14] },
    });
    expect(writeMessage(message)).toBe("M00123910021433\0");
  });

  test("keeps any name or chat within one message of 128 bytes", () => {
    const text = "é\0E11\0\x1b".repeat(40);
    expect(writeMessage({ type: "chat", text })).toMatch(/^C[ -~]{126}\0$/);
    expect(writeMessage({ type: "answer", name: text, answer: "accepted" })).toMatch(
      /^A[ -~]{32}0\0$/,
    );
  });

  test("is read alike wherever the stream is cut, however it is damaged", async () => {
    const random = seededRandom(1);
    const read = async (...chunks) => {
      const all = [];
      for await (const message of readMessages(chunks)) all.push(message);
      return JSON.stringify(all);
    };
    const types = new Set();
    for (let round = 0; round < 100; round++) {
      const clean = [0, 1, 2].map(() => `${pick(SAMPLES, random)}\0`).join("");
      const stream = mutate(clean, SAMPLES, random).slice(0, 400);
      const whole = await read(stream);
      for (const { type } of JSON.parse(whole)) types.add(type);
      const cuts = [await read(...stream.split(""))];
      for (let at = 0; at <= stream.length; at++)
        cuts.push(await read(stream.slice(0, at), stream.slice(at)));
      expect(new Set(cuts), JSON.stringify(stream)).toEqual(new Set([whole]));
    }
    expect(types.size).toBe(8);
  });
});

describe("as the follower, Dama", () => {
  test("plays from a position, and answers the end of the game once", async () => {
    const { send, next, hangUp } = session();
    send(SHORT_GAME, "Cgood luck", "M0000353000");
    expect([await next(), await next()]).toEqual([
      ACCEPTED,
      expect.stringMatching(/^M\d{4}24350130$/),
    ]);
    send("E10");
    expect(await next()).toBe("E00");
    expect(await hangUp()).toMatchObject([
      { result: "win", reason: "no-pieces", opponent: "Tester" },
    ]);
    expect(await next()).toBeUndefined();
  });

  test("ends a game that it has lost, and says when it wants no more", async () => {
    const { send, next, over } = session({ games: 1 });
    send(SHORT_GAME.replace("Z001", "W001"));
    expect([await next(), (await next()).slice(5)]).toEqual([ACCEPTED, "353000"]);
    send("M000024350130");
    expect(await next()).toBe("E11");
    send("E01");
    await over;
    expect(await next()).toBeUndefined();
  });

  test("ends a game at its count of moves, with no result", async () => {
    const { send, next, hangUp } = session();
    send(request("W001001"));
    expect([await next(), await next()]).toEqual([ACCEPTED, expect.stringMatching(/^M/)]);
    send("M0000162100");
    expect(await next()).toBe("E00");
    expect(await hangUp()).toMatchObject([{ result: null, brokenOff: false }]);
  });

  test.each([
    ["win", "E30"],
    ["draw", "E20"],
  ])("gives no result for a %s that the board does not show", async (claim, end) => {
    const { send, next, hangUp } = session();
    send(request("W001000"));
    expect([await next(), await next()]).toEqual([ACCEPTED, expect.stringMatching(/^M/)]);
    send(end);
    expect(await next()).toBe("E00");
    expect(await hangUp()).toMatchObject([
      { result: null, reason: expect.stringContaining(`called it a ${claim}`) },
    ]);
  });

  test("takes moves back, even in mid-search, and refuses to go forward", async () => {
    const { send, next, hangUp } = session({ limits: {} });
    send(request("Z999000"), "M0000322800", "B002W", "B001W", "M0000312600", "E10");
    expect([await next(), await next(), await next(), await next()]).toEqual([
      ACCEPTED,
      "K2",
      "K0",
      "E00",
    ]);
    const [{ game, result, reason }] = await hangUp();
    expect([game.toJSON().moves, result, reason]).toEqual([["31-26"], "win", "resignation"]);
  });

  test.each([
    [`R02${NAME}W001000A`, "1", /version 02/],
    ["R01short", "2", /cannot read/],
    [request("W001000", "W", Array(51).fill("w")), "2", /too many pieces/],
  ])("refuses the request %s, and says why", async (text, code, why) => {
    const { send, next, hangUp } = session();
    send(text, SHORT_GAME);
    expect([await next(), (await next()).at(-1), await next()]).toEqual([
      expect.stringMatching(why),
      code,
      ACCEPTED,
    ]);
    await hangUp();
  });

  test.each([
    ["an illegal move", ["M0000322200"], /32-22 is illegal/],
    ["a square off the board", ["M0000329900"], /32-99 is illegal/],
    ["a move out of turn", ["M0000322800", "M0000312700"], /31-27 came out of turn/],
    ["a wrong count of victims", ["M000032280223"], /cannot read/],
    ["an unknown message", ["X"], /cannot read the message "X"/],
    ["an oversized message", ["C".repeat(100_000)], /more than 127 characters/],
  ])("ends a game at %s, says why, and plays another", async (_name, texts, why) => {
    const { send, next, hangUp } = session({ limits: {} });
    send(request("Z999000"), ...texts);
    expect([await next(), await next(), await next()]).toEqual([
      ACCEPTED,
      expect.stringMatching(why),
      "E00",
    ]);
    send("E00", SHORT_GAME);
    expect(await next()).toBe(ACCEPTED);
    expect(await hangUp()).toMatchObject([
      { result: null, brokenOff: true, reason: expect.stringMatching(why) },
      { result: null, brokenOff: true, reason: "the opponent closed the connection" },
    ]);
  });

  test("says only what DXP allows, and ends every game, whatever it hears and however that is cut", async () => {
    const random = seededRandom(2);
    const script = [SHORT_GAME, "B001W", "Chello", "M0000353000", "E10"]
      .map((text) => `${text}\0`)
      .join("");
    const reasons = new Set();
    for (let round = 0; round < 6; round++) {
      const stream = round ? mutate(script, SAMPLES, random).slice(0, 200) : script;
      for (let at = 0; at < stream.length; at++) {
        const { line, hangUp, messages } = session();
        line.push(stream.slice(0, at), "latin1");
        await new Promise(setImmediate);
        line.push(stream.slice(at), "latin1");
        const played = await hangUp();
        const said = [];
        for await (const text of messages) said.push(text);
        expect(said.filter((text) => readMessage(text).type === "bad")).toEqual([]);
        expect(said.filter((text) => text === ACCEPTED)).toHaveLength(played.length);
        for (const { reason } of played) reasons.add(reason.slice(0, 10));
      }
    }
    expect(reasons.size).toBeGreaterThan(1);
  });
});

describe("as the initiator, Dama", () => {
  const role = (own) => own.initiate({ color: "black", minutes: 3, moves: 75 });

  test("changes colour after each game, and stops when told to", async () => {
    const { send, next, over } = session({ role });
    const asked = (color) => `R01${"Dama".padEnd(32)}${color}003075A`;
    expect(await next()).toBe(asked("W"));
    send(`A${NAME}0`, "E20");
    expect([await next(), await next()]).toEqual(["E00", asked("Z")]);
    send(`A${NAME}0`);
    expect(await next()).toMatch(/^M/);
    send("E11");
    expect(await next()).toBe("E01");
    await over;
  });

  test.each([
    [`A${NAME}3`, /all games refused/],
    [request("W001000"), /one must follow/],
  ])("names the cause when its request gets %s", async (text, why) => {
    const { send, over } = session({ role });
    send(text);
    await expect(over).rejects.toThrow(why);
  });
});

test.each([
  ["localhost:1234", "localhost", 1234],
  ["1234", "127.0.0.1", 1234],
  ["localhost", "localhost", 27531],
  ["[::1]:80", "::1", 80],
])("the address %s is understood", (text, host, port) => {
  expect(readAddress(text, "--connect")).toEqual({ host, port });
});

describe("dama dxp", () => {
  test("listens on through garbage and a dropped line, and then plays whole games that both sides record alike", async () => {
    const folder = mkdtempSync(join(tmpdir(), "dama-test-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const { address, port, printed } = await listener("--games", "3", "--depth", "1");
    const rude = connect(port, "127.0.0.1");
    rude.write(`${"x".repeat(1_000_000)}\0${SHORT_GAME}\0`);
    for (let heard = ""; !heard.includes("\0A");) heard += (await once(rude, "data"))[0];
    rude.resetAndDestroy();

    const file = join(folder, "games.pdn");
    const flags = ["--connect", address, "--depth", "3", "--ponder", "--json", "--pdn", file];
    flags.push("--minutes", "2.5");
    const { stdout, status } = await dama(["dxp", ...flags]);
    const [ours, [dropped, ...theirs]] = [jsonLines(stdout), (await printed()).games];
    expect([status, dropped.brokenOff, ours.map((each) => each.color)]).toEqual([
      0,
      true,
      ["white", "black"],
    ]);
    const moves = ours.map(({ game }) => game.moves);
    expect(theirs.map(({ game }) => game.moves)).toEqual(moves);
    const opposite = { win: "loss", draw: "draw", loss: "win" };
    expect(theirs.map((each) => each.result)).toEqual(ours.map((each) => opposite[each.result]));
    expect((await readPdn(readFileSync(file, "utf8"))).map(({ setup }) => setup.moves)).toEqual(
      moves,
    );
  });

  test.each([
    ["--listen 0 --variant english", /10x10/],
    ["--listen 0 --minutes 3", /for the initiator/],
  ])("refuses the flags %j", async (flags, why) => {
    expect(await dama(["dxp", ...flags.split(" ")])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(why),
    });
  });
});
