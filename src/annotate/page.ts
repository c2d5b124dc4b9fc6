// The page of `--html`, written a game at a time. It needs no end, so it opens wherever it is cut.
// `entries/annotated-page.ts` is its script.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { loadFile } from "../data/load.js";
import { rulesetOf } from "../house-rules.js";
import { VARIANTS } from "../notation/squares.js";
import type { PdnGame } from "../pdn/types.js";
import { writePdn } from "../pdn/write/write.js";

const STYLE = `
:root { color-scheme: light dark; font-family: system-ui, sans-serif }
body { max-width: 64rem; margin: 0 auto; padding: 1rem }
h1 { font-size: 1.25rem; overflow-wrap: anywhere }
nav { display: flex; flex-wrap: wrap; gap: 0.5rem 1rem; align-items: baseline; margin-bottom: 1rem }
select { max-width: 100%; font: inherit }
pre { white-space: pre-wrap }
@media (scripting: enabled) { pre { display: none } }
@media (scripting: none) { nav { display: none } }
`;

/** A parser would also turn a carriage return into a newline. */
const escaped = (text: string): string =>
  text.replaceAll(/[&<>"\r]/g, (char) => `&#${char.charCodeAt(0)};`);

function headOf(title: string): string {
  const script = readFileSync(new URL("annotated-page.js", import.meta.url), "utf8");
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<script type="module">${script}</script>
<main>
<h1>${escaped(title)}</h1>
<nav><select aria-label="Game"></select> <span id="accuracy"></span> <a download="annotated.pdn">Save as PDN</a></nav>
<dama-viewer></dama-viewer>
</main>
`;
}

/** The first mover comes first, as in a result. */
function summaryOf({ tags, setup }: PdnGame): { label: string; accuracy: string } {
  const sides = ["White", "Black"];
  if (VARIANTS[setup.variant].firstMover === "black") sides.reverse();
  const known = (name: string): string => tags[name]?.replace(/^[\s?*]*$/, "") ?? "";
  const players = sides.some(known) ? sides.map((side) => known(side) || side).join(" – ") : "";
  const accuracy = sides
    .filter((side) => known(`${side}Accuracy`))
    .map((side) => `${side} ${known(`${side}Accuracy`)}`)
    .join(", ");
  return {
    label: [players, known("Result"), known("Event")].filter(Boolean).join(", "),
    accuracy: accuracy && `Accuracy: ${accuracy}`,
  };
}

export class Page {
  /** The page holds the core of each set of rules that it has a game of, and no other. */
  private readonly cores = new Set<string>();

  constructor(private readonly title: string) {}

  /** The text that adds a game. `number` is its place in the file. */
  async add(game: PdnGame, number: number): Promise<string> {
    let text = this.cores.size ? "" : headOf(this.title);
    const core = `${rulesetOf(game.setup.variant, game.setup.rules).build}.wasm`;
    if (!this.cores.has(core)) {
      const base64 = Buffer.from((await loadFile(core)) as Uint8Array).toString("base64");
      text += `<script type="text/plain" data-file="${core}">${base64}</script>\n`;
      this.cores.add(core);
    }
    const { label, accuracy } = summaryOf(game);
    const data = `data-label="${number}. ${escaped(label)}" data-accuracy="${escaped(accuracy)}"`;
    return `${text}<pre ${data}>${escaped(writePdn([game]))}</pre>\n`;
  }
}
