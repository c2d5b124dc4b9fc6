// Which endgame tables a search has, and their loading. That depends on the position alone, and
// not on what has been loaded before, so a search to a depth or nodes is repeatable.

import { BUILT_IN_PIECES, Rule } from "../../assembly/contract.js";
import { hasFile, loadData } from "../data/load.js";
import { type Folder, piecesIn, readTables, type TableEntry } from "../data/table-folder.js";
import type { Ruleset } from "../house-rules.js";
import { VARIANT_NAMES, VARIANT_ROWS } from "../variants.js";
import type { Endings } from "../wasm/jobs.js";
import { loadEndingModule } from "../wasm/load.js";
import { unlessDamaged } from "./downloads.js";

/** No built-in file is larger. */
const BUILT_IN_BYTES = 2 ** 20;
/** A search uses the built-in tables from this many pieces down, which is fewer than any game starts with. */
const BUILT_IN_REACH = 9;
/** With no tables, a search may still solve an ending of this many. */
const SOLVED_PIECES = 5;

export class EndingSource {
  /** Only the last are kept, as a supplied file may be large. */
  private latest: { key: string; endings: Promise<Endings | undefined> } | undefined;

  /** `mostPieces` is 0 for no tables. */
  constructor(
    private readonly mostPieces: number,
    private readonly supplied?: { folder: Folder; entries: TableEntry[] },
  ) {}

  /** The room that an engine's memory needs for a file. */
  get bytes(): number {
    const sizes = this.supplied?.entries.map(({ bytes }) => bytes) ?? [];
    return this.mostPieces && Math.max(BUILT_IN_BYTES, ...sizes);
  }

  piecesOf({ tables }: Endings): number {
    return tables ? Math.min(piecesIn(tables), this.mostPieces) : 0;
  }

  /** What a search of this many pieces needs, if anything. It is nothing, too, if a built-in part cannot be fetched. */
  load(
    ruleset: Ruleset,
    pieces: number,
    shared: boolean,
  ): Promise<Endings | undefined> | undefined {
    const fits = (other: Pick<Ruleset, "board" | "rules">): boolean =>
      this.mostPieces > 0 && other.board === ruleset.board && other.rules === ruleset.rules;
    const entry = this.supplied?.entries.filter(fits).sort((a, b) => b.pieces - a.pieces)[0];
    const owner = VARIANT_NAMES.find(
      (name) => fits(VARIANT_ROWS[name]) && hasFile(`${name}.tables`),
    );
    const reach =
      entry && entry.pieces > BUILT_IN_PIECES
        ? Infinity
        : (entry ?? owner)
          ? BUILT_IN_REACH
          : SOLVED_PIECES;
    // Where a repetition is judged on space, a position's value depends on the game before it.
    if (pieces > reach || ruleset.rules & Rule.GridlockSpace) return undefined;

    const key = JSON.stringify(ruleset);
    if (this.latest?.key !== key) {
      const endings = this.fetch(ruleset, shared, owner, entry);
      const forget = (): void => {
        if (this.latest?.endings === endings) this.latest = undefined;
      };
      endings.then((loaded) => {
        if (!loaded) forget();
      }, forget);
      this.latest = { key, endings };
    }
    return this.latest.endings;
  }

  private async fetch(
    ruleset: Ruleset,
    shared: boolean,
    owner?: string,
    entry?: TableEntry,
  ): Promise<Endings | undefined> {
    const { board, rules } = ruleset;
    const own = this.supplied && entry && (await readTables(this.supplied.folder, entry));
    const wanted = owner && (entry?.pieces ?? 0) < BUILT_IN_PIECES;
    try {
      const [module, builtIn] = await Promise.all([
        loadEndingModule(ruleset, shared),
        wanted ? loadData(`${owner}.tables`, { kind: "tables", board, rules }) : undefined,
      ]);
      const isBuiltIn = !!builtIn && (!own || piecesIn(builtIn) > piecesIn(own));
      return { module, tables: isBuiltIn ? builtIn : own, isBuiltIn };
    } catch (error) {
      unlessDamaged(error);
      return undefined;
    }
  }
}
