// The board's two clocks. The page may change the game in any way, so they follow what is drawn.

import type { SearchOptions } from "../engine/types.js";
import type { Game } from "../game/game.js";
import { Clocks } from "../play/clocks.js";
import type { TimeControl } from "../play/types.js";
import type { Color } from "../types.js";
import type { Remaining } from "./types.js";
import type { Words } from "./words.js";

const TICK_MS = 100;
/** Under this, a clock shows tenths. */
const LOW_MS = 10_000;

/** Rounded up, so that only a fallen flag reads zero. */
function written(ms: number): string {
  const tenths = Math.ceil(ms / 100);
  if (tenths * 100 < LOW_MS) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (count: number): string => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export class ClockFaces {
  #control: TimeControl | undefined;
  #clocks: Clocks | undefined;
  /** The game's start and its moves, as they were last followed. */
  #start = "";
  #moves: readonly string[] = [];
  #turn: Color = "white";
  #isOver = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly #nodes = ["far", "near"].map((side) =>
    Object.assign(document.createElement("div"), { className: `clock ${side}`, hidden: true }),
  );

  constructor(
    board: HTMLElement,
    private readonly onFlag: () => void,
  ) {
    for (const node of this.#nodes) node.setAttribute("role", "timer");
    board.after(...this.#nodes);
  }

  get remaining(): Remaining | null {
    if (!this.#clocks) return null;
    const [mover, waiter] = [this.#clocks.moverMs(Date.now()), this.#clocks.waiterMs];
    const isWhites = this.#turn === "white";
    return { white: isWhites ? mover : waiter, black: isWhites ? waiter : mover };
  }

  /** The mover's clock, as a search takes it. */
  get forSearch(): SearchOptions["clock"] {
    const remainingMs = this.remaining?.[this.#turn];
    if (remainingMs === undefined) return undefined;
    return { remainingMs, incrementMs: this.#control?.incrementMs ?? 0 };
  }

  get hasFlagFallen(): boolean {
    return !this.#isOver && this.remaining?.[this.#turn] === 0;
  }

  /** Takes note of moves made and taken back. `given` outranks what the clocks have measured. */
  follow(game: Game, control: TimeControl | undefined, given: Remaining | undefined): void {
    const { variant, rules, fen, moves = [] } = game.toJSON();
    const start = JSON.stringify([variant, rules, fen, control]);
    const isOver = !!game.outcome()?.final;
    const now = Date.now();
    let kept = 0;
    while (kept < moves.length && moves[kept] === this.#moves[kept]) kept++;
    const undone = this.#moves.length - kept;

    if (start !== this.#start || (undone && !moves.length)) {
      this.#clocks = control && new Clocks(control);
    } else {
      if (undone || (this.#isOver && !isOver)) this.#clocks?.takeBack(undone, now);
      for (let ply = kept; ply < moves.length; ply++) this.#clocks?.press(now);
    }
    if (given)
      this.#clocks?.set(given[game.turn], given[game.turn === "white" ? "black" : "white"], now);
    if (isOver || !moves.length) this.#clocks?.stop(now);
    this.#control = control;
    this.#start = start;
    this.#moves = moves;
    this.#turn = game.turn;
    this.#isOver = isOver;
  }

  /** Keeps the faces up to date for as long as they are in a document. */
  show(sides: [far: Color, near: Color], words: Words): void {
    clearTimeout(this.#timer);
    const { remaining } = this;
    const isRunning = this.#clocks?.isRunning;
    sides.forEach((color, at) => {
      const node = this.#nodes[at] as HTMLElement;
      node.hidden = !remaining;
      if (!remaining) return;
      const running = isRunning && color === this.#turn ? " running" : "";
      node.textContent = written(remaining[color]);
      const low = remaining[color] < LOW_MS ? " low" : "";
      node.setAttribute("part", `clock ${color}${running}${low}`);
      node.setAttribute("aria-label", words.say("clock", { color: words.say(color) }));
    });
    if (!isRunning || !this.#nodes[0]?.isConnected) return;
    this.#timer = setTimeout(() => {
      if (this.hasFlagFallen) this.onFlag();
      this.show(sides, words);
    }, TICK_MS);
  }
}
