// `dama perft`

import { defined } from "../../checks.js";
import { checkDuplicates, checkHashMb, checkPerftDepth } from "../../engine/options.js";
import type { PerftResult } from "../../engine/types.js";
import { DamaError } from "../../errors.js";
import { createGame, type Game } from "../../game/game.js";
import { PUBLISHED_COUNTS } from "../../measure/published-counts.js";
import { Numbering } from "../../notation/squares.js";
import { command } from "../flags/command.js";
import { EXIT, numberFlag } from "../flags/flags.js";
import { SETUP_HELP, setupFrom } from "../flags/setup-flags.js";
import { THREADS_HELP, withEngine } from "../flags/with-engine.js";
import { grouped, table } from "../terminal/display.js";
import { unlessInterrupted } from "../terminal/interrupt.js";
import { bar } from "../terminal/progress.js";
import { perftAgainst } from "./perft-against.js";

/** By the squares that are played on. All of them give far more moves. */
const DEFAULT_DEPTH = { dark: 9, all: 5 };

/** `source` is given for a count that nobody has published. */
interface KnownCount {
  published: number;
  source?: string;
}

const HELP = `Usage: dama perft [options]

Counts the positions at a depth.

${SETUP_HELP}
  --depth N         plies; ${DEFAULT_DEPTH.dark} by default, or ${DEFAULT_DEPTH.all} on 64 squares
  --duplicates D    merged (default): routes with the same ends and victims count once; or kept
  --divide          count below each move too
  --check           compare each depth up to N with the start position's known counts, and
                    name the source of any that nobody has published
  --against CMD     run "CMD FEN DEPTH", which prints a move and its count on each line, and
                    follow the differences down to the one position where its moves are wrong
  --hash MB         count with a hash table of this size, which keeps counts exact; none by default
${THREADS_HELP}
  --json            print the result as JSON`;

async function publishedCounts(
  game: Game,
  depth: number,
  duplicates: PerftResult["duplicates"],
): Promise<KnownCount[]> {
  const { variant, rules = {} } = game.toJSON();
  const refuse = (what: string): DamaError =>
    new DamaError("INVALID_OPTION", `--check has no published counts for ${what}`);
  const { [duplicates]: counts, unpublished } = PUBLISHED_COUNTS[variant] ?? {};
  if (!counts) throw refuse(variant);
  if (!counts.length) throw refuse(`${variant} with duplicates ${duplicates}`);
  if (Object.keys(rules).length) throw refuse("house rules");
  if (game.fen() !== (await createGame({ variant })).fen())
    throw refuse("any position but the start");
  if (depth < 1 || depth > counts.length) {
    throw refuse(
      `depth ${depth}; with duplicates ${duplicates} they run from 1 to ${counts.length}`,
    );
  }
  return counts.map((published, at) => ({
    published,
    ...(unpublished && at + 1 >= unpublished.from && { source: unpublished.source }),
  }));
}

function verdictOf(nodes: number, { published, source }: KnownCount): string {
  if (nodes === published) return source ? `ok (unpublished: from ${source})` : "ok";
  return `WRONG: ${published} is ${source ? `from ${source}` : "published"}`;
}

function report({ nodes, timeMs, duplicates, divide = [] }: PerftResult, depth: number): string {
  const rate = timeMs > 0 ? `, ${(nodes / timeMs / 1000).toFixed(1)} M leaves/s` : "";
  const total = `perft(${depth}) = ${nodes}  (duplicates ${duplicates}, ${grouped(timeMs)} ms${rate})`;
  const rows = divide.map((row) => [row.move.notation, String(row.nodes)]);
  return rows.length ? `${table(rows)}\n${total}` : total;
}

export const perftCommand = command(HELP, async (flags) => {
  const duplicates = checkDuplicates(flags.duplicates ?? "merged", "--duplicates");
  const hashing = defined({ hashMb: numberFlag(flags.hash, "hash", checkHashMb) });
  const game = await createGame(setupFrom(flags));
  const { squares } = new Numbering(game.variant).board;
  const depth = numberFlag(flags.depth, "depth", checkPerftDepth) ?? DEFAULT_DEPTH[squares];
  const { against } = flags;
  if (against !== undefined && (flags.check || flags.divide)) {
    throw new DamaError("INVALID_OPTION", "--against goes with neither --check nor --divide");
  }
  const published = flags.check ? await publishedCounts(game, depth, duplicates) : undefined;

  const status = await withEngine(defined({ threads: flags.threads }), (engine) =>
    unlessInterrupted(async (signal, progress) => {
      if (against !== undefined) {
        const ours = { engine, options: { ...hashing, duplicates }, asJson: !!flags.json };
        return perftAgainst(against, game, depth, ours, signal);
      }
      const checks: (KnownCount & { depth: number; nodes: number })[] = [];
      for (let ply = published ? 1 : depth; ply <= depth; ply++) {
        const result = await engine.perft(game, ply, {
          ...hashing,
          duplicates,
          divide: !!flags.divide && ply === depth,
          signal,
          onProgress: (share) => {
            progress.show(`perft(${ply}) ${bar(share)}`);
          },
        });
        progress.clear();
        const expected = published?.[ply - 1];
        if (expected) checks.push({ depth: ply, nodes: result.nodes, ...expected });
        const verdict = expected ? `  ${verdictOf(result.nodes, expected)}` : "";
        if (!flags.json) console.log(report(result, ply) + verdict);
        else if (ply === depth)
          console.log(JSON.stringify(published ? { ...result, checks } : result));
      }
      return checks.every((check) => check.nodes === check.published) ? EXIT.ok : EXIT.failedCheck;
    }),
  );
  return status ?? EXIT.interrupted;
});
