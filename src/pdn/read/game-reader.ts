// Reads a file's parsed games in turn, with what each needs to know of those around it.

import { show } from "../../errors.js";
import type { Variant } from "../../types.js";
import { type Declared, declaredBy } from "../game-type.js";
import { MOST_SYNTAX_NOTES, type Note } from "../syntax/problems.js";
import { hasTags, type RawGame } from "../syntax/raw-game.js";
import type { PdnGame, PdnNode, PdnProblem, ReadPdnOptions } from "../types.js";
import { readByGuess } from "./infer.js";
import { placeOf, readGame, type Reading, unreadGame } from "./read-game.js";

/** How many characters are read ahead to infer a variant, or to see whether games have tags. */
const READ_AHEAD = 256 * 1024;

export interface ReaderOptions extends ReadPdnOptions {
  variant?: Variant;
}

interface Entry {
  raw: RawGame;
  declared: Declared;
  reading?: Reading;
}

function problemsOf({ source }: RawGame, notes: Note[]): PdnProblem[] {
  return notes
    .sort((one, other) => one.at - other.at)
    .map(({ at, message, kind }) => ({ line: source.lineAt(at), message, kind }));
}

/** Among games with tags, moves with no tags, no number and no legal start are leftovers. */
function mayBeLeftover(raw: RawGame): boolean {
  const [first] = raw.body.items;
  return first?.kind === "move" && first.start === first.at && !hasTags(raw);
}

/** A game that ends some lines with a bare LF, as Dama's own do, keeps every CR as text. */
function makeLineEndsPlain({ source, from, to }: RawGame, game: Reading["game"]): void {
  const written = source.slice(from, to).trimStart();
  if (!written.includes("\r") || /[^\r]\n/.test(written)) return;
  const plain = (text: string): string => text.replace(/\r\n?/g, "\n");
  const visit = (node: PdnNode): void => {
    node.comments = node.comments.map(plain);
    if (node.commentsBefore) node.commentsBefore = node.commentsBefore.map(plain);
    for (const line of node.variations) line.forEach(visit);
  };
  for (const [name, value] of Object.entries(game.tags)) game.tags[name] = plain(value);
  game.comments = game.comments.map(plain);
  game.moves.forEach(visit);
}

export class GameReader {
  /** Games that wait for more of the file. */
  private batch: Entry[] = [];
  private inferred: Variant | undefined;
  private hasSeenTags = false;
  /** The last game, while leftovers may follow it, and their problems. */
  private held: PdnGame | undefined;
  private leftovers: PdnProblem[] = [];

  constructor(private readonly options: ReaderOptions) {}

  /** If `raws` fails, the games that it has given are still read. */
  async *games(raws: AsyncIterable<RawGame> | Iterable<RawGame>): AsyncGenerator<PdnGame, void> {
    try {
      for await (const raw of raws) {
        const declared = declaredBy(raw.tags.get("GameType")?.text, raw.tags.get("Variant")?.text);
        this.batch.push({ raw, declared });
        const first = this.batch[0] as Entry;
        if (!this.needsMore(first) || raw.to - first.raw.from >= READ_AHEAD) yield* this.flush();
      }
    } catch (error) {
      yield* this.flush();
      yield* this.release();
      throw error;
    }
    yield* this.flush();
    yield* this.release();
  }

  private isOpen({ declared }: Entry): boolean {
    return !declared.variant && !declared.isForeign && !this.options.variant;
  }

  private needsMore(entry: Entry): boolean {
    return (
      (!this.inferred && this.isOpen(entry)) || (!this.hasSeenTags && mayBeLeftover(entry.raw))
    );
  }

  private async infer(entries: Entry[]): Promise<void> {
    const readings = await readByGuess(entries, ({ raw, declared }, variant) =>
      readGame(raw, variant, declared),
    );
    entries.forEach((entry, index) => (entry.reading = readings[index] as Reading));
    // A few games among many that name their variant do not speak for the rest of the file.
    const size = entries.reduce((sum, { raw }) => sum + raw.to - raw.from, 0);
    if (2 * size >= READ_AHEAD) this.inferred = readings[0]?.game.setup.variant;
  }

  private async read(entry: Entry): Promise<Reading> {
    const { raw, declared } = entry;
    const variant = declared.variant ?? this.options.variant;
    if (declared.isForeign) {
      const message = `GameType ${show(raw.tags.get("GameType")?.text)} is a game that Dama does not play`;
      const note = { at: placeOf(raw, "GameType"), kind: "unread", message } as const;
      return unreadGame(raw, { variant: variant ?? "international" }, note);
    }
    return entry.reading ?? readGame(raw, variant ?? (this.inferred as Variant), declared);
  }

  private async *flush(): AsyncGenerator<PdnGame> {
    const batch = this.batch.splice(0);
    if (!this.inferred) await this.infer(batch.filter((entry) => this.isOpen(entry)));
    this.hasSeenTags ||= batch.some(({ raw }) => hasTags(raw));
    for (const entry of batch) {
      const { raw, declared } = entry;
      const { game, notes } = await this.read(entry);
      if (!this.options.strict && this.hasSeenTags && !game.moves.length && mayBeLeftover(raw)) {
        this.leaveOut(raw);
        continue;
      }
      if (declared.doubt) {
        const { tag, message } = declared.doubt;
        raw.notes.push({ at: placeOf(raw, tag), kind: "guess", message });
      }
      if (this.isOpen(entry)) {
        const message = `the game names no variant, and is read as ${game.setup.variant}, which fits the file best`;
        raw.notes.push({ at: raw.body.start, kind: "guess", message });
      }
      makeLineEndsPlain(raw, game);
      yield* this.release();
      const problems = this.leftovers.splice(0).concat(problemsOf(raw, raw.notes.concat(notes)));
      this.held = { ...game, problems };
      if (raw.precedesTags) yield* this.release();
    }
  }

  private leaveOut(raw: RawGame): void {
    const { body, notes, source } = raw;
    const at = body.items[0]?.start ?? body.start;
    const message = `${show(source.slice(at, body.end))} is outside any game, and is left out`;
    const problems = this.held?.problems ?? this.leftovers;
    if (problems.length <= MOST_SYNTAX_NOTES)
      problems.push(...problemsOf(raw, [...notes, { at, kind: "syntax", message }]));
  }

  private *release(): Generator<PdnGame> {
    const { held } = this;
    this.held = undefined;
    if (held) yield held;
  }
}
