// The engine's side of the Hub 2 protocol.

import manifest from "../../package.json" with { type: "json" };
import { WIN } from "../../assembly/contract.js";
import type { SearchResult } from "../engine/types.js";
import { DamaError, show } from "../errors.js";
import { rulesetOf } from "../house-rules.js";
import { writeFen } from "../notation/fen.js";
import { Numbering } from "../notation/squares.js";
import { isRefusal, type Library } from "../play/library.js";
import { Player } from "../play/player.js";
import type { Limits, RunningSearch } from "../play/running-search.js";
import { commandOf, type HubLine, readLine, writeLine } from "./line.js";
import { readMove, readPosition, writeMove } from "./notation.js";
import { parameterLines, readLevel, type Settings, withParameter } from "./settings.js";

/** Controllers know Scan's scale, on which a forced win is near 100 men. */
const HUB_WIN = 10_000;
const HUB_LARGEST_LEAD = 8000;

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
  private readonly player: Player;
  /** What became of the last `pos` line under the present rules. */
  private position: "unset" | "set" | "refused" = "unset";
  private limits: Limits = {};
  private running: RunningSearch | undefined;
  /** Settles once the last search's `done` has been sent. */
  private answered = Promise.resolve();

  constructor(
    library: Library,
    private settings: Settings,
    private readonly send: (line: string) => void,
  ) {
    this.player = new Player(library, settings.engine, settings.style);
  }

  /** Takes one line, and says whether to go on. A search runs on behind it. */
  async receive(text: string): Promise<boolean> {
    // Even a `pos` that cannot be read means that the controller has left the old position.
    if (commandOf(text) === "pos") {
      this.position = "refused";
      this.limits = {};
    }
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
    await this.player.close();
  }

  private sendError(error: unknown): void {
    if (!isRefusal(error)) throw error;
    this.send(writeLine("error", { message: error.message }));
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
        await this.player.warmUp(this.settings);
        this.send("ready");
        break;
      case "new-game":
        await this.finishSearch();
        await this.player.newGame();
        break;
      case "pos":
        await this.setPosition(args);
        break;
      case "level":
        Object.assign(this.limits, readLevel(args));
        break;
      case "go":
        await this.finishSearch();
        await this.go(args);
        break;
      case "ponder-hit":
        this.running?.ponderHit();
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
    await this.player.configure(settings.engine);
    this.player.style = settings.style;
    if (name === "variant" || name === "rules") this.position = "unset";
    this.settings = settings;
  }

  private async setPosition(args: ReadonlyMap<string, string>): Promise<void> {
    const { variant, rules } = this.settings;
    const numbering = new Numbering(variant);
    const position = args.has("start") ? undefined : args.get("pos");
    const start = position !== undefined && {
      fen: writeFen(readPosition(position, numbering.squareCount), numbering),
    };
    const moves = args.get("moves")?.match(/\S+/g) ?? [];
    await this.player.setPosition({ variant, rules, ...start }, moves.map(readMove));
    this.position = "set";
  }

  private async finishSearch(): Promise<void> {
    await this.player.stop();
    await this.answered;
  }

  /** Leads to exactly one `done`, whatever happens. */
  private async go(args: ReadonlyMap<string, string>): Promise<void> {
    const { limits } = this;
    this.limits = {};
    const onInfo = (info: SearchResult): void => {
      this.send(infoLine(info));
    };
    const succeed = (result: SearchResult): void => {
      onInfo(result);
      const [move, ponder] = result.pv.map(writeMove);
      this.send(writeLine("done", { move, ponder }));
    };
    const fail = (error: unknown): void => {
      this.sendError(error);
      this.send("done");
    };
    try {
      if (this.position === "refused") {
        throw new DamaError("INVALID_OPTION", "there is no position: the last pos was refused");
      }
      if (this.position === "unset") await this.setPosition(new Map());
      const mode = (["ponder", "analyze"] as const).find((each) => args.has(each)) ?? "think";
      this.running = await this.player.think(limits, { mode, onInfo });
      this.answered = this.running.result.then(succeed, fail);
    } catch (error) {
      fail(error);
    }
  }
}
