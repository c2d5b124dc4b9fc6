// `<dama-moves>`: the list of a study's moves, and the keys that step through it.

import { html, setAttributes } from "../board/dom.js";
import { treeOf } from "../study/study.js";
import { endOf, lineFrom, lineTo, type Node, pathTo, type Tree } from "../study/tree.js";
import { define, StudyElement } from "./base.js";
import { fill, part } from "./dom.js";
import { MoveList } from "./move-list.js";
import { MOVES_STYLE } from "./style.js";
import { say } from "./words.js";

const sibling = ({ cursor }: Tree, by: number): Node | undefined =>
  cursor.parent?.children[cursor.parent.children.indexOf(cursor) + by];

/** End stops where the game does, and from there goes on along what was tried after it. */
function last(tree: Tree): Node | undefined {
  const end = endOf(tree);
  const isBeforeEnd = lineTo(end).some((node) => node.parent === tree.cursor);
  return isBeforeEnd ? end : lineFrom(tree.cursor).pop();
}

const STEPS = new Map<string, (tree: Tree) => Node | undefined>([
  ["Home", ({ root }) => root],
  ["ArrowLeft", ({ cursor }) => cursor.parent],
  ["ArrowRight", ({ cursor }) => cursor.children[0]],
  ["End", last],
  ["ArrowUp", (tree) => sibling(tree, -1)],
  ["ArrowDown", (tree) => sibling(tree, 1)],
]);

/** Has the keys step through the list while the focus is in `area`. */
export function listenForKeys(area: HTMLElement, list: { step(key: string): boolean }): void {
  area.addEventListener("keydown", (event) => {
    const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (!isTaken && list.step(event.key)) event.preventDefault();
  });
}

class MovesElement extends StudyElement {
  readonly #box = part("div", "list");
  #buttons = new Map<Node, HTMLElement>();
  /** What the buttons were made from. */
  #drawnFrom: unknown[] = [];
  #current: Node | undefined;

  constructor() {
    super(MOVES_STYLE);
    this.shadow.append(this.#box);
    listenForKeys(this.#box, this);
    this.#box.addEventListener("click", ({ target }) => {
      const pressed = (target as Element).closest("button");
      this.#goTo([...this.#buttons].find(([, button]) => button === pressed)?.[0]);
    });
    new ResizeObserver(this.#scrollToMove.bind(this)).observe(this.#box);
  }

  step(key: string): boolean {
    return !!this.study && this.#goTo(STEPS.get(key)?.(treeOf(this.study)));
  }

  #goTo(node: Node | undefined): boolean {
    if (node) this.stepTo(pathTo(node));
    return !!node;
  }

  /** Scrolls the list alone, and never the page. */
  #scrollToMove(): void {
    const box = this.#box;
    const button = this.#current && this.#buttons.get(this.#current);
    box.scrollTop = button ? button.offsetTop - (box.clientHeight - button.offsetHeight) / 2 : 0;
  }

  protected draw(): void {
    const tree = this.study ? treeOf(this.study) : undefined;
    const hadFocus = !!this.shadow.activeElement;
    const from = [tree, tree?.edits, this.phrases];
    if (from.some((each, at) => each !== this.#drawnFrom[at])) {
      const { scrollTop } = this.#box;
      const list = tree && new MoveList(tree, this.phrases);
      this.#buttons = list?.buttons ?? new Map<Node, HTMLElement>();
      this.#drawnFrom = from;
      fill(this.#box, list?.cells.length ? list.cells : [html("slot", "")]);
      this.#box.scrollTop = scrollTop;
      setAttributes(this.#box, { role: "group", "aria-label": say(this.phrases, "moves") });
    }

    const current = tree && this.#buttons.get(tree.cursor);
    const [first] = this.#buttons.values();
    // The list is one stop for Tab. With only comments, it must still scroll by the keys.
    const stop = current ?? first ?? this.#box;
    for (const old of Array.from(this.shadow.querySelectorAll("[tabindex='0']"))) {
      old.removeAttribute("aria-current");
      old.setAttribute("tabindex", "-1");
    }
    stop.tabIndex = 0;
    current?.setAttribute("aria-current", "true");
    if (hadFocus) stop.focus({ preventScroll: true });
    if (tree?.cursor === this.#current) return;
    this.#current = tree?.cursor;
    this.#scrollToMove();
  }
}

export function defineMoves(): void {
  define("dama-moves", MovesElement);
}
