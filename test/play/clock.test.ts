import { createEngine } from "dama-engine";
import { expect, onTestFinished, test, vi } from "vitest";
import { open } from "../helpers.js";

test("a low clock is built up again from the increment", async () => {
  // Time passes only when it is read, so every machine gives the same figures.
  let now = 0;
  const spy = vi.spyOn(performance, "now").mockImplementation(() => now++);
  onTestFinished(() => spy.mockRestore());
  const engine = await createEngine({ worker: false, hashMb: 1 });
  const game = await open("international");
  const clock = { remainingMs: 60, incrementMs: 20 };
  for (let ply = 0; ply < 40; ply++) {
    const start = now;
    const { move } = await engine.search(game, { clock });
    clock.remainingMs += clock.incrementMs - (now - start);
    game.play(move);
  }
  await engine.dispose();
  expect(clock.remainingMs).toBeGreaterThan(150);
});
