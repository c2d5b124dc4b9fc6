// The lines of the Hub 2 protocol: a command, then arguments that are `name` or `name=value`.

import { DamaError, show } from "../errors.js";

export interface HubLine {
  command: string;
  /** A bare name has an empty value. */
  args: Map<string, string>;
}

/** Room for a whole game's moves. */
export const LONGEST_LINE = 200_000;

const WORD = String.raw`[^\s\p{Cc}="]+`;
const ARGUMENT = new RegExp(String.raw`\s*(${WORD})(?:\s*=\s*(?:"([^"]*)"|(${WORD})))?`, "uy");
const WHOLE_WORD = new RegExp(`^${WORD}$`, "u");
const FIRST_WORD = new RegExp(String.raw`^\s*(${WORD})`, "u");

/** A line's first word, even if the rest cannot be read. */
export function commandOf(line: string): string | undefined {
  return FIRST_WORD.exec(line)?.[1];
}

/** A blank line gives nothing. */
export function readLine(line: string): HubLine | undefined {
  if (line.length > LONGEST_LINE) {
    throw new DamaError("LIMIT_EXCEEDED", `a line may have ${LONGEST_LINE} characters at most`);
  }
  const text = line.trim();
  const parts: [string, string | undefined][] = [];
  for (let at = 0; at < text.length; at = ARGUMENT.lastIndex) {
    ARGUMENT.lastIndex = at;
    const [, name, quoted, bare] = ARGUMENT.exec(text) ?? [];
    if (!name || (!parts.length && (quoted ?? bare) !== undefined)) {
      throw new DamaError("INVALID_OPTION", `cannot read the line from ${show(text.slice(at))}`);
    }
    parts.push([name, quoted ?? bare]);
  }
  const [first, ...args] = parts;
  return (
    first && { command: first[0], args: new Map(args.map(([name, value = ""]) => [name, value])) }
  );
}

/** The protocol has no escapes, so a quote becomes an apostrophe and a control character a space. */
export function writeLine(
  command: string,
  args: Record<string, string | number | undefined> = {},
): string {
  const words = Object.entries(args).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const text = String(value)
      .replaceAll('"', "'")
      .replace(/[\p{Cc}\u2028\u2029]/gu, " ");
    return WHOLE_WORD.test(text) ? `${name}=${text}` : `${name}="${text}"`;
  });
  return [command, ...words].join(" ");
}
