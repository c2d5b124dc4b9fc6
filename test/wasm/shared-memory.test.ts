// How the leading thread hands its memory to the helpers.

import { expect, test, vi } from "vitest";
import { serve } from "../../src/engine/serve.js";

function open(rank) {
  const port = { postMessage: vi.fn(), close: vi.fn() };
  const hash = { use: "search", bytes: 2 ** 20, hashBytes: 2 ** 20 };
  const info = { rank, threads: 2, signals: new SharedArrayBuffer(1024) };
  const reply = new Promise((resolve) => {
    serve(resolve)({ kind: "open", body: { hash, info, ports: [port] } });
  });
  return { port, reply };
}

test("only the helper closes the channel, since Firefox loses the memory if the leader does", async () => {
  const [leader, helper] = [open(0), open(1)];
  helper.port.onmessage({ data: leader.port.postMessage.mock.lastCall[0] });
  for (const { reply } of [leader, helper]) expect((await reply).kind).toBe("answer");
  expect(leader.port.close).not.toHaveBeenCalled();
  expect(helper.port.close).toHaveBeenCalled();
});

test("a helper that cannot take the memory says what to change", async () => {
  const { port, reply } = open(1);
  port.onmessageerror();
  expect(await reply).toMatchObject({
    code: "UNSUPPORTED_RUNTIME",
    message: expect.stringContaining("threads: 1"),
  });
});
