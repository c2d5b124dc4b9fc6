// The review: a verdict on each move, and each side's accuracy.

import { VARIANTS } from "dama-engine";
import { capitalised, create, element, enable, on, say } from "../dom.js";
import type { Match } from "../game/match.js";
import { pathTo } from "../game/tree.js";
import { counted, other } from "../game/words.js";
import type { Table } from "../table.js";

/** For each position. */
const REVIEW_NODES = 300_000;
const FAULTS = [
  ["inaccuracy", "inaccuracies"],
  ["mistake", "mistakes"],
  ["blunder", "blunders"],
] as const;

function showAccuracy({ accuracy, tip }: Match): void {
  const { firstMover } = VARIANTS[tip.game.variant];
  const rows = (accuracy ? [firstMover, other(firstMover)] : []).map((color) => {
    const own = pathTo(tip).filter((node) => node.game.turn !== color);
    const faults = FAULTS.flatMap(([one, many]) => {
      const count = own.filter((node) => node.notes.review?.verdict === one).length;
      return count ? [create("span", counted(count, one, many), one), " "] : [];
    });
    const figure = accuracy?.[color]?.toFixed(0);
    const row = create("p");
    const name = create("span", capitalised(color), `player ${color}`);
    row.append(
      name,
      " ",
      create("strong", figure ? `${figure}% accurate` : "had no choice"),
      " ",
      ...faults,
    );
    return row;
  });
  element("accuracy").replaceChildren(...rows);
}

export function connectReview(table: Table): void {
  let running: { match: Match; controller: AbortController } | undefined;

  async function review(match: Match, signal: AbortSignal): Promise<void> {
    const { tip } = match;
    const nodes = pathTo(tip).slice(-tip.game.history().length);
    const { reviewGame } = await import("dama-engine/review");
    const { accuracy } = await reviewGame(await table.thinker.engine(), tip.game, {
      nodes: REVIEW_NODES,
      signal,
      onMove(reviewed) {
        const node = nodes.shift();
        if (node) match.judge(node, reviewed);
        say("review", `Stop (${nodes.length} to go)`);
        table.update();
      },
    });
    if (match.tip === tip) match.accuracy = accuracy;
  }

  on("review", "click", async () => {
    if (running) {
      running.controller.abort();
      return;
    }
    const { match, controller } = (running = {
      match: table.match,
      controller: new AbortController(),
    });
    say("review", "Stop");
    table.rest("review", true);
    try {
      await review(match, controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) throw error;
    } finally {
      running = undefined;
      say("review", "Review game");
      table.rest("review", false);
    }
  });

  table.addEventListener("change", () => {
    const { match } = table;
    if (running?.match !== match) running?.controller.abort();
    enable("review", !!running || !!match.tip.move);
    showAccuracy(match);
  });
}
