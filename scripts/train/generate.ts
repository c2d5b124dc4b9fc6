// `npm run train -- generate`: self-play, into shards.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { EXIT, readFlags, STRING } from "../../src/cli/flags/flags.js";
import { DamaError } from "../../src/errors.js";
import { checkVariant } from "../../src/game/setup.js";
import { wholeFlags } from "../lib/numbers.js";
import { type Games, readRecord, writeRecord } from "./records.js";
import { HASH_BYTES, readTables, strongestNetOf, Trainer } from "./trainer.js";

export const MOST_POSITIONS = 2_000_000;

const NUMBERS = {
  seed: { usual: 1, least: 0 },
  shards: { usual: 10, least: 1 },
  positions: { usual: 100_000, least: 100, most: MOST_POSITIONS },
  nodes: { usual: 1000, least: 1, most: 10_000_000 },
  leaves: { usual: 0, least: 0, most: 100 },
};

const HELP = `Usage: npm run train -- generate --variant V [options]

Plays games into shards, one for each seed. Those that are there already are skipped.

  --variant V     the rules to play by
  --seed N        the first shard's; default ${NUMBERS.seed.usual}
  --shards N      default ${NUMBERS.shards.usual}
  --positions N   in each; default ${NUMBERS.positions.usual}
  --nodes N       for each move; default ${NUMBERS.nodes.usual}
  --leaves N      positions near each move's, with the net's own evaluation; none by default
  --net FILE      the player's .net or .patterns, or "material"; the variant's by default
  --tables FILE   endgame tables to play with
  --out DIR       default .training/V/shards`;

export async function generate(args: string[]): Promise<number> {
  const numbers = {
    seed: STRING,
    shards: STRING,
    positions: STRING,
    nodes: STRING,
    leaves: STRING,
  };
  const options = { ...numbers, variant: STRING, net: STRING, tables: STRING, out: STRING };
  const flags = readFlags(args, options, HELP);
  if (!flags) return EXIT.ok;
  const variant = checkVariant(flags.variant, "--variant");
  const { seed: first, shards, positions, nodes, leaves } = wholeFlags(flags, NUMBERS);
  const tables = flags.tables === undefined ? undefined : readTables(flags.tables, variant);

  const trainer = await Trainer.create(variant, positions, tables);
  const { exports, tablePieces } = trainer;
  const netFile = trainer.useNet(flags.net ?? strongestNetOf(variant));
  const net = createHash("sha256").update(netFile).digest("hex").slice(0, 8);
  const games: Games = { variant, positions, nodes, leaves, tablePieces, net };

  for (let seed = first; seed < first + shards; seed++) {
    const file = join(
      flags.out ?? join(".training", variant, "shards"),
      `${variant}-${seed}.shard`,
    );
    if (existsSync(file)) {
      if (isDeepStrictEqual(readRecord(file, "shard", variant).record.games, games)) continue;
      const message = `${file} was played with other settings; choose another --seed or --out`;
      throw new DamaError("INVALID_OPTION", message);
    }
    const start = performance.now();
    exports.seedRandom(seed, 0);
    exports.forget(HASH_BYTES);
    const played = exports.selfPlay(positions, nodes, leaves);
    const record = { games, seed, scorePerLogit: exports.scorePerLogit() };
    writeRecord(file, "shard", variant, record, trainer.samples(0, positions));
    console.log(`${file}: ${played} games, ${((performance.now() - start) / 1000).toFixed(1)} s`);
    // Ctrl-C is heard only between tasks.
    await setImmediate();
  }
  return EXIT.ok;
}
