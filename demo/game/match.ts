// The page's state: a game with its variations, the position on the board, and who plays.
// No move is ever dropped, but by `deleteVariation`.

import type { Color, Game, Move, Setup } from "dama-engine";
import type { Review } from "dama-engine/review";
import { follow, graft, lineFrom, type Node, pathTo, plant, promote } from "./tree.js";

export interface Players {
  side: Color | "both";
  /** 0 is full strength. */
  level: number;
}

/** How much of the better line is added after a mistake. */
const BETTER_LINE_PLIES = 6;

export class Match {
  /** The position on the board. */
  cursor: Node;
  /** Where play stands. A game from a file has no such place until it is played on. */
  live: Node | undefined;
  /** The last move of a game from a file, whose main line never changes. */
  fileEnd: Node | undefined;
  /** How the file says that its game ended. */
  fileEnding: Setup["ended"];
  /** Nobody plays in a game or a position that is only studied. */
  players: Players | undefined;
  /** A file's. */
  tags: Record<string, string> | undefined;
  accuracy: Review["accuracy"] | undefined;
  flipped = false;
  /** Counts changes to anything but the view. */
  edits = 0;

  constructor(readonly root: Node) {
    this.cursor = this.live = root;
  }

  static async start(setup: Setup, players?: Players): Promise<Match> {
    const match = new Match(await plant(setup));
    for (const move of setup.moves ?? []) match.cursor = await graft(match.cursor, move, {});
    if (setup.ended) match.cursor.notes.ended = setup.ended;
    return Object.assign(match, { live: match.cursor, players });
  }

  /** Where the main line ends. */
  get end(): Node {
    return this.fileEnd ?? this.live ?? this.root;
  }

  /** Where the game that is played or studied ends. */
  get tip(): Node {
    return this.live ?? this.end;
  }

  get isLive(): boolean {
    return this.cursor === this.live;
  }

  /** The user's colour in a game against Dama. */
  get user(): Color | undefined {
    return this.players?.side === "both" ? undefined : this.players?.side;
  }

  get isDamasTurn(): boolean {
    const { user, cursor } = this;
    return this.isLive && !!user && cursor.game.turn !== user && !this.gameAt(cursor).outcome();
  }

  /** A copy, with its ending. Where people play, a draw that can be claimed is. */
  gameAt(node: Node): Game {
    const game = node.game.clone();
    const isFileEnd = node === this.fileEnd && node !== this.live;
    const ended = isFileEnd ? this.fileEnding : node.notes.ended;
    if (game.outcome()?.final) return game;
    if (ended && "resigned" in ended) game.resign(ended.resigned);
    else if (ended && "timedOut" in ended) game.timeOut(ended.timedOut);
    else if (ended && "agreedDraw" in ended) game.agreeDraw();
    else if (game.outcome() && (ended || (this.players && node === this.live))) game.claim();
    return game;
  }

  /** The game to move in. Away from play, moves may be tried past a resignation. */
  get position(): Game {
    return this.isLive ? this.gameAt(this.cursor) : this.cursor.game.clone();
  }

  #playAt(node: Node): void {
    delete node.notes.ended;
    if (!this.fileEnd) promote(node);
    if (node !== this.live) this.accuracy = undefined;
    this.cursor = this.live = node;
    this.edits++;
  }

  /** Carries the game on, or anywhere else makes a variation. */
  play(given: Move | string): void {
    const next = follow(this.cursor, this.position.play(given));
    if (this.isLive) this.#playAt(next);
    this.cursor = next;
    this.edits++;
  }

  /** Adds a line as a variation, and returns its nodes. */
  addLine(from: Node, moves: Move[]): Node[] {
    let at = from;
    this.edits++;
    return moves.map((move) => (at = follow(at, move)));
  }

  playFromHere(players: Players): void {
    this.players = players;
    this.flipped = false;
    this.#playAt(this.cursor);
  }

  /** Where Undo goes: to before a resignation, or else to the user's last turn. */
  get undoTarget(): Node | undefined {
    if (!this.isLive) return undefined;
    if (this.cursor.notes.ended) return this.cursor;
    const { parent } = this.cursor;
    return this.user && parent?.game.turn !== this.user ? parent?.parent : parent;
  }

  undo(): void {
    const target = this.undoTarget;
    if (target) this.#playAt(target);
  }

  resign(): void {
    if (!this.isLive || this.position.outcome()) return;
    this.cursor.notes.ended = { resigned: this.user ?? this.cursor.game.turn };
    this.edits++;
  }

  /** The first move of the variation on the board, unless that is the game itself. */
  get variation(): Node | undefined {
    const kept = new Set([...pathTo(this.end), ...pathTo(this.tip)]);
    const tried = pathTo(this.cursor).filter((node) => !kept.has(node));
    return tried.findLast((node) => node.parent?.children[0] !== node) ?? tried[0];
  }

  deleteVariation(): void {
    const { variation } = this;
    if (!variation?.parent) return;
    this.cursor = variation.parent;
    this.cursor.children = this.cursor.children.filter((child) => child !== variation);
    this.edits++;
  }

  /** The line that the step buttons follow: the game's, if the cursor is on it. */
  get line(): Node[] {
    const own = [this.tip, this.end].map(pathTo).find((path) => path.includes(this.cursor));
    return own ?? [...pathTo(this.cursor), ...lineFrom(this.cursor).slice(1)];
  }

  /** Keeps a move's verdict, and after a mistake the better line. */
  judge(node: Node, { verdict, best }: Review["moves"][number]): void {
    node.notes.review = { verdict, best: best.pv[0]?.notation ?? "" };
    this.edits++;
    if (!node.parent || node.notes.fen || !["mistake", "blunder"].includes(verdict)) return;
    this.addLine(node.parent, best.pv.slice(0, BETTER_LINE_PLIES));
  }
}
