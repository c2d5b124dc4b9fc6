// The engine's side of the Hub 2 protocol.

import manifest from "../../package.json" with { type: "json" };
import { WIN } from "../../assembly/contract.js";
import { createEngine } from "../engine/node.js";
import type { Engine, SearchOptions, SearchResult } from "../engine/types.js";
import { DamaError, messageOf, show } from "../errors.js";
import { createGame, type Game } from "../game/game.js";
import { rulesetOf } from "../house-rules.js";
import { writeFen } from "../notation/fen.js";
import { Numbering } from "../notation/squares.js";
import { type HubLine, readLine, writeLine } from "./line.js";
import { readMove, readPosition, writeMove } from "./notation.js";
import { parameterLines, readLevel, type Settings, withParameter } from "./settings.js";

/** Controllers know Scan's scale, on which a forced win is near 100 men. */
const HUB_WIN = 10_000;
const HUB_LARGEST_LEAD = 8000;
/** Long enough for the runtime to optimise the search before a clock runs. */
const WARM_UP_NODES = 200_000;

interface Thinking {
  controller: AbortController;
  pondering: boolean;
  /** The search was stopped only to go on against the clock. */
  ponderHit: boolean;
}

function infoLine({ depth, score, winIn, nodes, timeMs, nps, pv }: SearchResult): string {
  const lead = Math.max(-HUB_LARGEST_LEAD, Math.min(score, HUB_LARGEST_LEAD));
  const hubScore = winIn === null ? lead : score - Math.sign(score) * (WIN - HUB_WIN);
  return writeLine("info", {
    depth,
    score: (hubScore / 100).toFixed(2),
    nodes,
    time: (timeMs / 1000).toFixed(3),
    nps: (nps / 1e6).toFixed(1),
    pv: pv.map(writeMove).join(" "),
  });
}

export class HubServer {
  private engine: Engine | undefined;
  private game: Game | undefined;
  private limits: SearchOptions = {};
  private thinking: Thinking | undefined;
  private lastSearch = Promise.resolve();

  constructor(
    private settings: Settings,
    private readonly send: (line: string) => void,
  ) {}

  /** Takes one line, and says whether to go on. A search runs on behind it. */
  async receive(text: string): Promise<boolean> {
    try {
      const line = readLine(text);
      if (line?.command === "quit") return false;
      if (line) await this.obey(line);
    } catch (error) {
      this.sendError(error);
    }
    return true;
  }

  async close(): Promise<void> {
    await this.finishSearch();
    await this.engine?.dispose();
    this.engine = undefined;
  }

  private sendError(error: unknown): void {
    if (!(error instanceof DamaError)) throw error;
    this.send(writeLine("error", { message: messageOf(error) }));
  }

  private async obey({ command, args }: HubLine): Promise<void> {
    switch (command) {
      case "hub":
        this.send(
          writeLine("id", { name: "Dama", version: manifest.version, author: "The Dama authors" }),
        );
        for (const line of parameterLines(this.settings)) this.send(line);
        this.send("wait");
        break;
      case "set-param":
        await this.setParameter(args.get("name") ?? "", args.get("value") ?? "");
        break;
      case "init":
        await this.finishSearch();
        await this.init();
        this.send("ready");
        break;
      case "new-game":
        await this.finishSearch();
        await this.engine?.clear();
        break;
      case "pos":
        this.game = await this.readGame(args);
        this.limits = {};
        break;
      case "level":
        Object.assign(this.limits, readLevel(args));
        break;
      case "go":
        await this.finishSearch();
        await this.go(args.has("ponder"), args.has("analyze"));
        break;
      case "ponder-hit":
        if (!this.thinking?.pondering) break;
        this.thinking.ponderHit = true;
        this.thinking.controller.abort();
        break;
      case "stop":
        await this.finishSearch();
        break;
      case "ping":
        this.send("pong");
        break;
      default:
        throw new DamaError("INVALID_OPTION", `unknown command ${show(command)}`);
    }
  }

  private async setParameter(name: string, value: string): Promise<void> {
    const settings = withParameter(this.settings, name, value);
    rulesetOf(settings.variant, settings.rules);
    const { hashMb, threads } = this.settings;
    if (settings.hashMb !== hashMb || settings.threads !== threads) await this.close();
    if (name === "variant" || name === "rules") this.game = undefined;
    this.settings = settings;
  }

  private async init(): Promise<void> {
    const engine = await this.ensureEngine();
    await engine.search(await this.readGame(new Map()), { nodes: WARM_UP_NODES });
    await engine.clear();
  }

  private async ensureEngine(): Promise<Engine> {
    const { hashMb, threads } = this.settings;
    return (this.engine ??= await createEngine({ hashMb, threads }));
  }

  private async readGame(args: ReadonlyMap<string, string>): Promise<Game> {
    const { variant, rules } = this.settings;
    const numbering = new Numbering(variant);
    const position = args.has("start") ? undefined : args.get("pos");
    const start = position !== undefined && {
      fen: writeFen(readPosition(position, numbering.squareCount), numbering),
    };
    const game = await createGame({ variant, rules, ...start });
    for (const move of args.get("moves")?.match(/\S+/g) ?? []) game.play(readMove(move));
    return game;
  }

  private async finishSearch(): Promise<void> {
    if (this.thinking) this.thinking.ponderHit = false;
    this.thinking?.controller.abort();
    await this.lastSearch;
  }

  private async go(pondering: boolean, analysing: boolean): Promise<void> {
    const game = this.game ?? (await this.readGame(new Map()));
    const limits = { ...this.settings.play, ...this.limits };
    this.limits = {};
    const forced = !analysing && game.moves().length === 1;
    this.lastSearch = this.think(game, forced ? { depth: 1 } : limits, pondering);
  }

  /** Ends with exactly one `done`, whatever happens. */
  private async think(game: Game, limits: SearchOptions, pondering: boolean): Promise<void> {
    const thinking = { controller: new AbortController(), pondering, ponderHit: false };
    this.thinking = thinking;
    let pv: string[] = [];
    try {
      const result = await (
        await this.ensureEngine()
      ).search(game, {
        ...(pondering ? { ...this.settings.play, timeMs: Infinity } : limits),
        signal: thinking.controller.signal,
        onInfo: (info) => {
          this.send(infoLine(info));
        },
      });
      // What pondering found is in the hash table, and the clock starts now.
      if (thinking.ponderHit) {
        await this.think(game, limits, false);
        return;
      }
      if (!result.move) throw new DamaError("ILLEGAL_MOVE", "the position has no legal move");
      this.send(infoLine(result));
      pv = result.pv.map(writeMove);
    } catch (error) {
      this.sendError(error);
    }
    this.thinking = undefined;
    this.send(writeLine("done", { move: pv[0], ponder: pv[1] }));
  }
}
