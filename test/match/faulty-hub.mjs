// A Hub engine that fails in the way that its argument names, as soon as it is asked for a move.
// A "fussy" one only remarks on every line. A second argument lists its variants.

import process from "node:process";
import { createInterface } from "node:readline";

const [fault, variants] = process.argv.slice(2);
const say = (line) => process.stdout.write(`${line}\n`);
const ANSWERS = { hub: 'id name="Faulty \\ engine"\nwait', init: "ready", ping: "pong" };

process.on("SIGTERM", () => undefined);
for await (const line of createInterface({ input: process.stdin })) {
  if (fault === "fussy") say(`error message="heard ${line}"`);
  if (line === "hub" && variants) say(`param name=variant type=enum values="${variants}"`);
  if (line in ANSWERS) say(ANSWERS[line]);
  if (line === "quit" && fault !== "hang") process.exit();
  if (line !== "go think") continue;
  if (fault === "crash") process.exit(1);
  if (fault === "illegal") say("done move=1-2");
  if (fault === "fussy") say("done move=32-28");
  if (fault === "garbled") say('done move="');
}
