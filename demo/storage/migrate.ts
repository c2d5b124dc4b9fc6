// Opens what the page stored in versions 1 and 2.

import { type Setup, VARIANTS } from "dama-engine";
import type { PdnGame } from "dama-engine/pdn";
import type { StudyNotes } from "dama-engine/study";
import { PageGame, type Players, type SavedPageGame, startOf } from "../game/page-game.js";

export interface Version1 {
  setup: Setup;
  ply: number;
  source?: PdnGame;
  /** `flipped` is from the first mover's side. */
  preferences: Players & { flipped: boolean; analyse: boolean };
}

export async function fromVersion1({
  setup,
  ply,
  source,
  preferences,
}: Version1): Promise<PageGame> {
  const { side, level, flipped } = preferences;
  const pageGame = await (source
    ? PageGame.ofFile(source)
    : PageGame.start(setup, { side, level }));
  pageGame.study.goTo(pageGame.end.slice(0, ply));
  pageGame.flipped =
    flipped !== (!!pageGame.user && pageGame.user !== VARIANTS[setup.variant].firstMover);
  return pageGame;
}

/** Only a file's game has tags. Nodes are named by their index, and -1 is none. */
export interface Version2 {
  version: 2;
  match: SavedPageGame &
    Pick<StudyNotes, "accuracy"> & {
      live: number;
      fileEnd: number;
      fileEnding?: StudyNotes["ended"];
    };
  view: { cursor: number; flipped: boolean };
}

/** A file's game that was played on becomes two games. The one that was on the board is first. */
export async function fromVersion2({ match: old, view }: Version2): Promise<PageGame[]> {
  const { live, fileEnd, fileEnding, players, accuracy, nodes, tags, start } = structuredClone(old);
  function lineTo(index: number): number[] {
    const line = [];
    // A parent comes before its children, which also ends the loop in a damaged entry.
    for (let at = index; at > 0; at = Math.min(nodes[at]?.[0] ?? 0, at - 1)) line.push(at);
    return line.reverse();
  }
  const pathTo = (index: number): number[] =>
    lineTo(index).map((at) => nodes.slice(0, at).filter(([up]) => up === nodes[at]?.[0]).length);

  const end = tags ? Math.max(fileEnd, 0) : live;
  const inFile = new Set(lineTo(end));
  const ownLine = lineTo(live).filter((at) => !inFile.has(at));
  const { ended } = nodes[live]?.[2] ?? {};
  if (tags) Object.assign(nodes[end]?.[2] ?? {}, { ended: fileEnding });
  // A review was of the line that was played, if there was one.
  Object.assign(nodes[live < 0 ? end : live]?.[2] ?? {}, { accuracy });
  const pageGame = await PageGame.open({
    start,
    nodes,
    end,
    ...(tags ? { tags } : { referee: {}, players }),
  });
  const pageGames = [pageGame];
  if (tags && players) {
    pageGame.study.goTo(pathTo(live).slice(0, lineTo(live).length - ownLine.length));
    const line = ownLine.flatMap((at) => nodes.slice(at, at + 1));
    const played = await PageGame.open({
      start: startOf(start, pageGame.study.game.fen()),
      nodes: [
        [-1, "", ended && !line.length ? { ended } : {}],
        ...line.map(([, move, notes], at): [number, string, StudyNotes] => [at, move, notes]),
      ],
      referee: {},
      players,
    });
    pageGames.splice(view.cursor === live ? 0 : 1, 0, played);
  }
  pageGame.study.goTo(pathTo(view.cursor));
  return pageGames.map((each) => Object.assign(each, { flipped: view.flipped }));
}
