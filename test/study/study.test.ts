import { createGame } from "dama-engine";
import { readPdn, writePdn } from "dama-engine/pdn";
import { reviewGame } from "dama-engine/review";
import { openStudy } from "dama-engine/study";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusal, sharedEngine } from "../helpers.js";

const CLUB = `[White "Bea"] [Black "Ada"] [Result "1-0"] [GameType "21"]
{An old opening} 1. 11-15 22-18 2. 15x22 {A trade} 25x18? ({Or} 2... 26x17 {Also good} 3. 8-11 (3. 9-14))
(2... /FEN "W:W18:B1"/ 18-14) 3. 8-11 1-0`;
/** White must be taken after 13-9. */
const PROBLEM = `[GameType "21"] [FEN "W:W13:B5"] [Result "0-1"] *`;

const read = async (text) => (await readPdn(text))[0];
const open = async (text) => openStudy(await read(text));
const notations = (moves) => moves.map(({ move }) => move.notation);
const body = (study) => writePdn([study.toPdn()]).split("\n\n")[1].replace(/\s+/g, " ").trim();
const rewritten = (study) => read(writePdn([study.toPdn()]));

function toEnd(study) {
  while (study.next());
  return study;
}

describe("the cursor", () => {
  test("starts at the start, and steps along the main line and its variations", async () => {
    const study = await open(CLUB);
    expect([study.path, study.previous(), study.next(1), study.next("length")]).toEqual([
      [],
      false,
      false,
      false,
    ]);
    study.goTo([0, 0, 0]);
    const [main, other] = study.choices();
    expect(main).toEqual({ move: study.game.play("25x18"), comments: [], glyphs: [2] });
    expect(other.comments).toEqual(["Also good"]);
    expect([study.next(1), study.next(1), study.next()]).toEqual([true, true, false]);
    expect(study.path).toEqual([0, 0, 0, 1, 1]);
    expect(notations(study.line())).toEqual(["11-15", "22-18", "15x22", "26x17", "9-14"]);
    expect(study.game.toJSON().moves).toEqual(notations(study.line()));
    study.goTo([0, 0, 0, 2]);
    expect(study.game.fen()).toBe("B:W14:B1");
  });

  test("stays where it is after a bad path, an illegal move or a bad comment", async () => {
    const study = await open(CLUB);
    study.next();
    const before = study.toJSON();
    for (const path of [[0, 1], [-1], [0.5], "0", null]) {
      expect((await refusal(() => study.goTo(path))).code).toBe("INVALID_OPTION");
    }
    expect((await refusal(() => study.play("22-15"))).code).toBe("ILLEGAL_MOVE");
    expect((await refusal(() => study.comment(7))).code).toBe("INVALID_OPTION");
    expect([study.path, study.toJSON()]).toEqual([[0], before]);
  });

  test("is followed by listeners, until they leave", async () => {
    const study = await open(CLUB);
    const seen = [];
    const leave = study.subscribe(() => seen.push(study.path.length));
    study.previous();
    study.next();
    study.play("21-17");
    study.remove();
    leave();
    study.next();
    expect(seen).toEqual([1, 2, 1]);
  });
});

describe("opening", () => {
  test("a file's game comes back as it was, from toPdn and from JSON", async () => {
    const pdn = await read(CLUB.replace(`[GameType "21"]`, ""));
    const study = await openStudy(pdn);
    expect(pdn.problems).not.toEqual([]);
    expect(study.toPdn()).toEqual(pdn);
    expect((await openStudy(JSON.parse(JSON.stringify(study)))).toPdn()).toEqual(pdn);
  });

  test("a game or a set-up opens with its ending, and gets its Result", async () => {
    const setup = { variant: "english", moves: ["11-15"], ended: { resigned: "white" } };
    const bare = { tags: {}, setup, comments: [], moves: [], problems: [] };
    for (const source of [setup, await createGame(setup), bare]) {
      const study = await openStudy(source);
      expect(study.game.outcome()).toBeNull();
      expect(toEnd(study).game.toJSON()).toEqual(setup);
      expect(await rewritten(study)).toMatchObject({ setup, tags: { Result: "1-0" } });
    }
  });

  test("a study shares nothing with its source or with what it returns", async () => {
    const pdn = await read(CLUB);
    const study = await openStudy(pdn);
    const before = JSON.stringify(study);
    study.goTo([0, 0]);
    pdn.moves[2].comments.push("x");
    pdn.tags.White = "x";
    study.game.play("15x22");
    study.path.pop();
    study.choices()[0].comments.push("x");
    study.toPdn().moves[2].comments.push("x");
    study.toJSON().nodes[0][2].comments.push("x");
    study.play("15x22").notation = "x";
    expect([JSON.stringify(study), study.path]).toEqual([before, [0, 0, 0]]);
  });

  test("what is no game is refused with the cause", async () => {
    const start = { variant: "english" };
    const loop = { move: { notation: "11-15" }, variations: [] };
    loop.variations.push([loop]);
    for (const [source, cause] of [
      [null, /must be an object/],
      ["1. 11-15", /must be an object/],
      [[], /not an array/],
      [{}, /variant must be/],
      [{ ...start, moves: ["11-15", "1-5"] }, /^moves\[1\]/],
      [{ setup: start, moves: [{}] }, /a move must be/],
      [{ setup: start, tags: { Round: 1 } }, /the tag Round/],
      [{ setup: start, moves: [loop] }, /nest deeper/],
      [
        {
          start,
          nodes: [
            [-1, "", {}],
            [1, "11-15", {}],
          ],
        },
        /parent must be/,
      ],
    ]) {
      expect((await refusal(() => openStudy(source))).message).toMatch(cause);
    }
  });
});

describe("editing", () => {
  test("a move is followed if it is there, and otherwise added as the last choice", async () => {
    const study = await openStudy({ variant: "english", moves: ["11-15"] });
    expect(study.play({ from: 11, to: 15 }).notation).toBe("11-15");
    study.play("23-19");
    study.goTo([]);
    study.play("9-14");
    study.comment("Quiet");
    expect([study.path, body(study)]).toEqual([[1], "1. 11-15 (1. 9-14 {Quiet}) 1... 23-19 *"]);
    study.comment(null);
    study.promote();
    expect([study.path, body(study)]).toEqual([[0], "1. 9-14 (1. 11-15 23-19) *"]);
    study.remove();
    study.remove();
    study.comment("Start");
    expect([study.path, body(study)]).toEqual([[], "{Start} 1. 11-15 23-19 *"]);
  });

  test("a line that sets up a position never becomes the main line", async () => {
    const study = await open(CLUB);
    study.goTo([0, 0, 0, 2]);
    expect((await refusal(() => study.promote())).message).toMatch(/sets up a position/);
    for (const left of [2, 1]) {
      study.goTo([0, 0, 0, 0]);
      study.remove();
      expect(study.choices()).toHaveLength(left);
    }
    expect((await rewritten(study)).setup.moves).toEqual(["11-15", "22-18", "15x22"]);
  });

  test("after setMainLine, moves past the game's end are variations", async () => {
    const game = await createGame({ variant: "english", moves: ["11-15", "23-19"] });
    const study = await openStudy(game);
    game.undo();
    game.resign("white");
    study.setMainLine(game);
    expect(study.game.outcome().reason).toBe("resignation");
    study.play("24-20");
    for (const each of [study, await openStudy(study.toJSON())]) {
      expect(each.mainLine.toJSON()).toEqual(game.toJSON());
      expect(body(each)).toBe("1. 11-15 (1. 11-15 23-19) (1. 11-15 24-20) *");
    }
    study.promote();
    expect(body(study)).toBe("1. 11-15 24-20 (1... 23-19) *");
    const other = await createGame({ variant: "english", rules: { flyingKings: true } });
    expect((await refusal(() => study.setMainLine(other))).message).toMatch(/other rules/);
  });

  test("where the game has no move, the first line that was tried is written as the game", async () => {
    const study = await open(PROBLEM);
    study.setMainLine(study.mainLine);
    for (const move of ["13-9", "5x14"]) study.play(move);
    expect([study.mainLine.history(), study.toJSON().tags.Result]).toEqual([[], "0-1"]);
    expect([body(study), study.toPdn().tags.Result]).toEqual(["1... 13-9 2. 5x14 *", "1-0"]);
  });

  const shared = sharedEngine();
  test("a review's mark stands beside the file's, with the better line, once", async () => {
    const study = await open(`[GameType "21"] [FEN "B:W13:BK14"] 1. 14-9! 13x6 *`);
    const { moves, accuracy } = await reviewGame(shared.engine, study.mainLine, { depth: 8 });
    study.judge({ moves });
    study.judge({ moves, accuracy });
    expect(JSON.stringify(await openStudy(study.toJSON()))).toContain(JSON.stringify(accuracy));
    expect(study.choices()).toMatchObject([
      { glyphs: [1], review: { verdict: "blunder", best: moves[0].best.pv[0].notation } },
      { move: moves[0].best.pv[0] },
    ]);
    expect((await rewritten(study)).moves[0].glyphs).toEqual([1, 4]);
  });

  test("after any edits, the PDN and the JSON read back as the same study", async () => {
    const edits = [
      (study, n) => {
        const { game } = study;
        if (!game.outcome()) study.play(game.moves()[n % game.moves().length]);
      },
      (study, n) => study.next(n % 2),
      (study) => study.previous(),
      (study) => study.promote(),
      (study) => study.remove(),
      (study, n) => study.comment(n ? `note ${n}` : null),
      (study) => study.path.length && study.setMainLine(study.game),
    ];
    const steps = fc.array(fc.tuple(fc.constantFrom(0, 0, 0, 0, 1, 2, 2, 3, 4, 5, 6), fc.nat(5)), {
      maxLength: 50,
      size: "max",
    });
    const holds = fc.asyncProperty(steps, async (list) => {
      const study = await openStudy({ variant: "russian", fen: "B:Wc3,e3:Bd6,f6" });
      for (const [edit, n] of list) edits[edit](study, n);
      const pdn = study.toPdn();
      const back = await rewritten(study);
      expect([back.moves, back.setup, back.problems]).toEqual([pdn.moves, pdn.setup, []]);
      const again = await openStudy(study.toJSON());
      again.goTo(study.path);
      expect([again.toPdn(), again.game.fen()]).toEqual([pdn, study.game.fen()]);
    });
    await fc.assert(holds, { seed: 1, numRuns: 60 });
  });
});

describe("the Result", () => {
  test("stands until the main line contradicts it, and comes back with that line gone", async () => {
    const study = await open(PROBLEM);
    study.play("13-9");
    expect(study.toPdn().tags.Result).toBe("0-1");
    study.play("5x14");
    expect((await rewritten(study)).tags.Result).toBe("1-0");
    study.remove();
    expect(study.toPdn().tags.Result).toBe("0-1");
  });

  test.each([
    ["2-0", "2-0"],
    ["10-0", "10-0"],
    ["½-½", "1-0"],
    ["0-2", "1-0"],
    ["*", "1-0"],
  ])("%s, in a game that the first mover has won, is written as %s", async (given, written) => {
    const study = await open(`[GameType "21"] [FEN "B:W9:B5"] [Result "${given}"] 1. 5x14 *`);
    expect(study.toPdn().tags.Result).toBe(written);
  });

  test("stands in a book's entry that has an empty board", async () => {
    const study = await open(`[GameType "21"] [FEN "W:W:B"] [Result "1/2-1/2"] *`);
    expect(study.toPdn().tags.Result).toBe("1/2-1/2");
  });

  test("goes, with the Termination, when the line that ended so is no longer the main one", async () => {
    const resigned = `[GameType "21"] [Result "1-0"] [Termination "resignation"] 1. 11-15 (1. 9-14) *`;
    for (const edit of [(study) => toEnd(study).play("23-19"), (study) => study.next(1)]) {
      const study = await open(resigned);
      edit(study);
      study.promote();
      const { tags, setup } = await rewritten(study);
      expect([tags.Result, tags.Termination, setup.ended]).toEqual(["*", undefined, undefined]);
    }
    const won = toEnd(await open(`[GameType "21"] [FEN "B:W9:B5"] [Result "1-0"] 1. 5x14 *`));
    won.remove();
    expect(won.toPdn().tags.Result).toBe("*");
  });
});

test.each([
  ["turkish", "a3-a4", "h3-h4"],
  ["dameo", "a1-d4", "c3-d4"],
  ["spantsiretti", "i3-j4", "i3-h4"],
  ["jamaican", "a3-b4", "c3-b4"],
])("a study of %s keeps %s and its variation %s through PDN", async (variant, ...moves) => {
  const study = await openStudy({ variant });
  for (const move of moves) {
    study.play(move);
    study.previous();
  }
  const [pdn] = await readPdn(writePdn([study.toPdn()]), { strict: true });
  const again = await openStudy(pdn);
  expect(again.game.variant).toBe(variant);
  expect(again.choices().map(({ move }) => move.notation)).toEqual(moves);
});
