// What a viewer is made of: a heading, a board, the buttons that step, the moves and the analysis.

import { html, setAttributes, svg } from "../board/dom.js";
import type { Words } from "../board/words.js";
import { otherColor, VARIANTS } from "../notation/squares.js";
import { cutsShort } from "../pdn/cut-short.js";
import { treeOf } from "../study/study.js";
import type { Study } from "../study/types.js";
import type { Color } from "../types.js";
import { part, prose } from "./dom.js";
import { listenForKeys } from "./moves-element.js";
import { say } from "./words.js";

/** Each button's key and icon. */
const BUTTONS = {
  first: ["Home", "M4 3v10M12 3 7 8l5 5"],
  previous: ["ArrowLeft", "M10 3 5 8l5 5"],
  next: ["ArrowRight", "m6 3 5 5-5 5"],
  last: ["End", "M12 3v10M4 3l5 5-5 5"],
  flip: ["", "M5 13V3M2.5 5.5 5 3l2.5 2.5M11 3v10M8.5 10.5 11 13l2.5-2.5"],
} as const;

const PROBLEMS_SHOWN = 3;

/** Files write what they do not know with question marks. */
const known = (text = ""): string => text.replace(/\.\?\?/g, "").replace(/^[\s?*.-]*$/, "");

/** The first mover comes first, as in a result. */
function headingOf(study: Study, words: Words): HTMLElement[] {
  const { tags } = study.toJSON();
  const { firstMover } = VARIANTS[study.game.variant];
  const player = (color: Color): HTMLElement => {
    const name = known(tags?.[color === "white" ? "White" : "Black"]) || words.say(color);
    return Object.assign(prose(`player ${color}`, name), { title: words.say(color) });
  };
  const result = known(tags?.Result).replaceAll("1/2", "½").replace("-", "–") || "–";
  const about = [tags?.Event, tags?.Site, tags?.Date].map(known).filter(Boolean).join(" · ");
  const players = [player(firstMover), " ", part("span", "result", result), " "];
  return [part("p", "players", ...players, player(otherColor(firstMover))), prose("about", about)];
}

/** Only those that cut a line short, which a reader would otherwise take for its end. */
function problemsOf(study: Study, words: Words): string[] {
  return treeOf(study)
    .problems.filter(cutsShort)
    .slice(0, PROBLEMS_SHOWN)
    .map(({ line, message }) => say(words, "problem", { line: String(line), message }));
}

export class Frame {
  readonly board = Object.assign(document.createElement("dama-board"), { readonly: true });
  readonly moves = document.createElement("dama-moves");
  readonly #heading = part("div", "heading");
  readonly #square = html("div", "square");
  readonly #problems = part("div", "problems");
  readonly #controls = Object.assign(part("div", "controls"), { dir: "ltr" });
  readonly #buttons = new Map<keyof typeof BUTTONS, HTMLElement>();
  readonly #side = html("div", "side");
  readonly analysis = document.createElement("dama-analysis");
  /** A click anywhere in it gives it the keys. */
  readonly root = html("div", "frame", { tabindex: -1 });
  /** What the heading was made from. */
  #drawnFrom: unknown[] = [];
  #words: Words | undefined;

  constructor(faultBox: HTMLElement, onFlip: () => void) {
    for (const [name, [key, d]] of Object.entries(BUTTONS)) {
      const button = part(
        "button",
        "button",
        svg(["svg", { viewBox: "0 0 16 16" }, ["path", { d }]]),
      );
      button.addEventListener("click", key ? () => this.moves.step(key) : onFlip);
      this.#buttons.set(name as keyof typeof BUTTONS, this.#controls.appendChild(button));
    }
    setAttributes(this.board, { part: "board", exportparts: "piece, white, black, man, king" });
    setAttributes(this.moves, {
      part: "moves",
      exportparts: "move, number, comment, variation, value, verdict",
    });
    setAttributes(this.analysis, { part: "analysis" });
    this.#side.append(this.#controls, this.#problems, this.moves, this.analysis);
    this.root.append(this.#heading, faultBox, this.#square, this.#side);
    listenForKeys(this.root, this.moves);
    // Firefox gives the focus to nothing round a board that is clicked.
    this.#square.addEventListener("click", () => {
      this.root.focus({ preventScroll: true });
    });
  }

  show(
    study: Study | null,
    words: Words,
    { flipped, analyse }: Record<"flipped" | "analyse", boolean>,
  ): void {
    const { board, moves, analysis } = this;
    const from = [study, study && treeOf(study).edits, words];
    moves.study = study;
    Object.assign(analysis, { study: analyse ? study : null, hidden: !analyse });
    this.root.classList.toggle("empty", !study);
    if (from.some((each, at) => each !== this.#drawnFrom[at])) {
      this.#drawnFrom = from;
      this.#heading.replaceChildren(...(study ? headingOf(study, words) : []));
      const problems = study ? problemsOf(study, words) : [];
      this.#problems.replaceChildren(...problems.map((text) => prose("problem", text)));
    }
    if (words !== this.#words) board.words = moves.words = analysis.words = words.given;
    this.#words = words;
    if (!study) return;

    Object.assign(board, { game: study.game, flipped });
    // A board that had no game would load one of its own.
    if (!board.parentNode) this.#square.append(board);
    const [goesBack, goesOn] = [study.path.length > 0, study.choices().length > 0];
    const usable = { first: goesBack, previous: goesBack, next: goesOn, last: goesOn, flip: true };
    for (const [name, button] of this.#buttons) {
      const title = say(words, name);
      // Unlike `disabled`, this leaves the keyboard's focus where it is.
      setAttributes(button, { title, "aria-label": title, "aria-disabled": String(!usable[name]) });
    }
  }
}
