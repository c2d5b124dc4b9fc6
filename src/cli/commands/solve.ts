// `dama solve`

import { DamaError, show } from "../../errors.js";
import { createGame } from "../../game/game.js";
import { cutsShort } from "../../pdn/cut-short.js";
import type { PdnGame } from "../../pdn/types.js";
import { checkGame } from "../../review/pdn-games.js";
import { checkProblem, hasDuals } from "../../review/problem.js";
import { eachGame, type GameWork } from "../files/each-game.js";
import { PDN_HELP, setupFromFile } from "../files/pdn-file.js";
import { Results } from "../files/results.js";
import { command, type CommandFlags } from "../flags/command.js";
import { EXIT, misuse } from "../flags/flags.js";
import { reviewLimitsFrom, SETUP_HELP } from "../flags/setup-flags.js";
import { ENGINE_HELP, withEngine } from "../flags/with-engine.js";
import { unlessInterrupted } from "../terminal/interrupt.js";
import { describeProblem } from "../terminal/problem-text.js";

const HELP = `Usage: dama solve [FILE] [options]

Checks each problem of a PDN file (- for stdin), or one position: whether its result is the stated
one, whether its solution holds, and which other moves win too. With no Result tag, the side to
move is to win. The exit status is 1 if a problem or a solution is proven wrong, or cannot be read.

${SETUP_HELP}
${PDN_HELP}
  --time MS         for each problem, and again for the file's solution of it
  --depth N         plies, for each search
  --nodes N         positions, for each search; a million if there is no other limit
${ENGINE_HELP}
  --json            print the findings as JSON`;

/** A file's text must not steer the terminal. */
const titleOf = (number: number, { tags }: PdnGame): string =>
  `${number}. ${(tags.Event ?? "").replace(/\p{Cc}/gu, " ")}`.trimEnd();

async function solveFile(file: string, flags: CommandFlags): Promise<number> {
  const counts = { confirmed: 0, refuted: 0, open: 0, skipped: 0 };
  let [duals, faulty] = [0, 0];
  const results = new Results(file, flags);
  const work: GameWork = async (pdn, { engine, limits, number, attempt }) => {
    const checked = await attempt(checkGame(engine, pdn, limits));
    const unread = pdn.problems.filter(cutsShort).map(({ message }) => message);
    const isSkipped = typeof checked === "string";
    const findings = isSkipped ? { verdict: "skipped" as const, reason: checked } : checked;
    counts[findings.verdict]++;
    if (!isSkipped && hasDuals(checked)) duals++;
    if (!isSkipped && (unread.length || (checked.given?.proven && !checked.given.holds))) faulty++;

    const [verdict, ...lines] = isSkipped ? [`skipped: ${checked}`] : describeProblem(checked);
    lines.push(...unread.map((message) => `cut short: ${message}`));
    const text = [`${titleOf(number, pdn)}  ${verdict}`, ...lines].join("\n    ");
    await results.add({ number, tags: pdn.tags, ...findings, unread }, `${text}\n`);
  };
  const summary = (checked: string): string => {
    const verdicts = Object.entries(counts).map(([verdict, count]) => `${count} ${verdict}`);
    return `checked ${checked}: ${verdicts.join(", ")}; ${duals} with duals, ${faulty} with a faulty solution`;
  };
  if (!(await eachGame(file, flags, results, work, summary))) return EXIT.interrupted;
  return counts.refuted || counts.skipped || faulty ? EXIT.failedCheck : EXIT.ok;
}

async function solvePosition(flags: CommandFlags): Promise<number> {
  const limits = reviewLimitsFrom(flags);
  const game = await createGame(await setupFromFile(undefined, flags));
  const checked = await withEngine(flags, (engine) =>
    unlessInterrupted((signal) => checkProblem(engine, game, game.turn, [], { ...limits, signal })),
  );
  if (!checked) return EXIT.interrupted;
  console.log(flags.json ? JSON.stringify(checked) : describeProblem(checked).join("\n"));
  return checked.verdict === "refuted" ? EXIT.failedCheck : EXIT.ok;
}

export const solveCommand = command(HELP, async (flags, file) => {
  const placing = (["fen", "moves", "rules"] as const).find((name) => flags[name] !== undefined);
  if (file === undefined) {
    if (!placing) throw misuse("name a PDN file, or give --fen");
    return solvePosition(flags);
  }
  if (placing)
    throw new DamaError("INVALID_OPTION", `--${placing} cannot go with the PDN file ${show(file)}`);
  return solveFile(file, flags);
});
