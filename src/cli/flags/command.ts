// A command of `dama`. Its help declares its flags, so the two cannot disagree.

import { parseArgs, type ParseArgsConfig } from "node:util";
import { EXIT, readFlags, STRING, SWITCH } from "./flags.js";

type Position = "variant" | "rules" | "fen" | "moves" | "game" | "ply" | "encoding" | "side";
export type Limit = "time" | "depth" | "nodes" | "level" | "seed" | "multipv";
type Engine = "hash" | "threads" | "tables" | "evaluation" | "concurrency" | "duplicates";
type Match = "a" | "b" | "games" | "clock" | "patience" | "openings" | "sprt" | "pdn" | "against";
type Dxp = "listen" | "host" | "connect" | "role" | "minutes" | "max-moves";
type Tables = "pieces" | "out";
type Switch = "book" | "check" | "divide" | "force" | "html" | "json" | "ponder" | "strict";

/** A command is given only those that its help lists. */
export type CommandFlags = Partial<
  Record<Position | Limit | Engine | Match | Dxp | Tables, string> & Record<Switch, boolean>
>;

/** Flags stand at the start of an indented line, as `-o, --out FILE`. A switch has no word in capitals. */
const FLAG = /(?<=^ {2}(?:--\w+ \w+, )*)(?:-(\w), )?--([\w-]+)( "?[A-Z])?/gm;

function flagsIn(help: string): NonNullable<ParseArgsConfig["options"]> {
  return Object.fromEntries(
    Array.from(help.matchAll(FLAG), ([, short, name = "", value]) => [
      name,
      { ...(value ? STRING : SWITCH), ...(short && { short }) },
    ]),
  );
}

/** If `run` has a second parameter, it gets the one argument that is neither a flag nor a flag's value. */
export function command(
  help: string,
  run: (flags: CommandFlags, file: string | undefined) => number | Promise<number>,
): (args: string[]) => Promise<number> {
  return async (args) => {
    const options = flagsIn(help);
    const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
    const file = tokens.find(({ kind }) => kind === "positional" && run.length > 1);
    const rest = args.filter((_, index) => index !== file?.index);
    const flags = readFlags(rest, options, help);
    return flags ? run(flags, file && args[file.index]) : EXIT.ok;
  };
}
