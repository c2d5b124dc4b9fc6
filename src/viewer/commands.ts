// The commands that programs put in comments, such as `[%clk 0:04:58]`, as values for a reader.

export interface Value {
  kind: "time" | "forecast";
  text: string;
}

const COMMAND = /\[%\s*([a-z]\w{0,30})\b([^[\]]*)\]/gi;
/** In men. A score of this size is a win of unknown length. */
const WIN = 200;

function timesIn(text: string): string {
  const times = text.match(/\d[\d:.]*/g) ?? [];
  return times.map((time) => time.replace(/^0{1,2}:0?(?=\d+:)/, "")).join(" · ");
}

/** For White. A depth may follow, after a comma. */
function scoreIn(text: string): string {
  const [, isMate, minus, digits] = /^\s*(#?)(?:\+|(-))?(\d+(?:\.\d+)?)/.exec(text) ?? [];
  const size = Number(digits);
  if (!digits) return "";
  if (isMate) return `#${minus ? "−" : ""}${digits}`;
  if (size >= WIN) return minus ? "−+" : "+−";
  return `${!size ? "" : minus ? "−" : "+"}${size.toFixed(2)}`;
}

function valueOf(name: string, text: string): Value | undefined {
  if (name === "eval") return { kind: "forecast", text: scoreIn(text) };
  if (["clk", "clock", "mct"].includes(name)) return { kind: "time", text: timesIn(text) };
  // These tell the time that was used, and not what is left.
  const used = ["emt", "egt"].includes(name) && timesIn(text);
  return used ? { kind: "time", text: `(${used})` } : undefined;
}

/** Any other command is for a program, and is left out. */
export function readComments(comments: readonly string[] = []): {
  texts: string[];
  values: Value[];
} {
  const values: Value[] = [];
  const texts = comments.map((comment) =>
    comment.replace(COMMAND, (_, name: string, text: string) => {
      const value = valueOf(name.toLowerCase(), text);
      if (value?.text) values.push(value);
      return "";
    }),
  );
  return { texts: texts.map((text) => text.trim()).filter(Boolean), values };
}
