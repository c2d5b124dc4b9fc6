// The dialog that chooses sides, a level and a clock, and for a new game the variant and its house rules.

import { DamaError, type HouseRules, type Variant, VARIANTS } from "dama-engine";
import type { TimeControl } from "dama-engine/play";
import { byId, create, element, on, say } from "../dom.js";
import { PageGame, type Players } from "../game/page-game.js";
import { colorName, other } from "../game/words.js";
import { t } from "../language.js";
import { Slot } from "../storage/games.js";
import { preferences } from "../storage/preferences.js";
import type { Table } from "../table.js";

type Choices<Value> = [label: string, ...choices: [Value, string][]];

const yesOrNo = (label: string): Choices<boolean> => [label, [true, "Yes"], [false, "No"]];

const RULES: { [Name in keyof Required<HouseRules>]: Choices<HouseRules[Name]> } = {
  capture: ["Capturing is", ["compulsory", "Compulsory"], ["optional", "Optional"]],
  majorityCapture: yesOrNo("Must take the most"),
  menCaptureBackward: yesOrNo("Men capture backward"),
  menCaptureKings: yesOrNo("Men capture kings"),
  flyingKings: yesOrNo("Kings fly"),
  kingLanding: ["A flying king lands", ["anywhere", "Anywhere"], ["adjacent", "Just behind"]],
  kingCapturesFirst: yesOrNo("Kings capture first"),
  kingLossEndsGame: yesOrNo("Losing a king loses"),
  giveaway: yesOrNo("Giveaway"),
  blocked: [
    "A blocked player",
    ["loses", "Loses"],
    ["draws", "Draws"],
    ["counts", "Counts pieces"],
  ],
  gridlock: ["Third repetition", ["draws", "Draws"], ["space", "More space wins"]],
  equalPiecesDraw: [
    "Draw with equal pieces",
    ...Array.from({ length: 20 }, (_, at): [number, string] => [at + 1, `≤ ${at + 1}`]),
  ],
};

/** The library names a rule that cannot hold by its option, which a player has never seen. */
const CONFLICTS = {
  kingLanding:
    "Kings do not fly here. Set “Kings fly” to Yes, or “A flying king lands” to Standard",
  blocked:
    "In giveaway a blocked player wins. Set “A blocked player” to Standard, or “Giveaway” to No",
  gridlock: "Space is not counted on this board. Set “Third repetition” to Standard",
};

const LEVEL_NAMES: Partial<Record<number, string>> = { 1: "1 (easiest)", 10: "10 (hardest)" };

export function listVariants(select: HTMLSelectElement): void {
  const variants = Object.entries(VARIANTS).sort(([, a], [, b]) =>
    a.title.localeCompare(b.title, "en"),
  );
  for (const [name, { title, columns, rows }] of variants) {
    select.add(new Option(`${title} · ${columns}×${rows}`, name));
  }
}

function listRules(): HTMLSelectElement[] {
  return Object.entries(RULES).map(([name, [label, ...choices]]) => {
    const select = Object.assign(create("select"), { name });
    select.add(new Option("Standard", ""));
    for (const [value, text] of choices) select.add(new Option(text, JSON.stringify(value)));
    element("rules").appendChild(create("label", label)).append(select);
    return select;
  });
}

async function startMatch(
  variant: Variant,
  selects: HTMLSelectElement[],
  players: Players,
  clock?: TimeControl,
): Promise<PageGame> {
  const chosen = selects.filter((select) => select.value);
  const rules = Object.fromEntries(
    chosen.map(({ name, value }) => [name, JSON.parse(value) as unknown]),
  );
  try {
    const setup = { variant, ...(chosen.length > 0 && { rules }), ...(clock && { clock }) };
    return await PageGame.start(setup, players);
  } catch (cause) {
    if (!(cause instanceof DamaError) || cause.code !== "INVALID_OPTION") throw cause;
    const conflict = Object.entries(CONFLICTS).find(([name]) => cause.message.includes(name));
    throw new Error(t(conflict?.[1] ?? "These house rules contradict each other"), { cause });
  }
}

export function connectNewGame(table: Table): void {
  const dialog = byId("setup", HTMLDialogElement);
  const variant = byId("variant", HTMLSelectElement);
  const side = byId("side", HTMLSelectElement);
  const level = byId("level", HTMLSelectElement);
  const clock = byId("clock", HTMLSelectElement);
  const selects = listRules();
  let isNew = true;
  listVariants(variant);
  for (let at = 1; at <= 10; at++) level.add(new Option(LEVEL_NAMES[at] ?? `${at}`, `${at}`));
  level.add(new Option("Full strength", "0"));

  /** Whoever chose to move first still does when the variant changes. */
  function listSides(): void {
    const first = isNew
      ? VARIANTS[variant.value as Variant].firstMover
      : table.pageGame.study.game.turn;
    const { selectedIndex } = side;
    side.replaceChildren(
      new Option(t("{color} (first)", { color: colorName(first) }), first),
      new Option(colorName(other(first)), other(first)),
      new Option(t("Both sides"), "both"),
    );
    side.selectedIndex = Math.max(selectedIndex, 0);
    level.disabled = side.value === "both";
  }

  function offer(isNewGame: boolean): void {
    const { pageGame } = table;
    const { variant: name, rules = {} } = pageGame.study.mainLine.toJSON();
    isNew = isNewGame;
    variant.value = name;
    level.value = String(preferences.now.level);
    clock.value = preferences.now.clock;
    side.selectedIndex = 0;
    listSides();
    if (pageGame.players) side.value = pageGame.players.side;
    listSides();
    for (const select of selects) {
      const value = rules[select.name as keyof HouseRules];
      select.value = value === undefined ? "" : JSON.stringify(value);
    }
    byId("house", HTMLDetailsElement).open = selects.some((select) => select.value);
    dialog.classList.toggle("from-here", !isNew);
    say("setup-title", isNew ? t("New game") : t("Play from here"));
    say("setup-notice", table.slot.isBlank ? "" : t("Your present game stays under Games"));
    dialog.showModal();
  }

  async function submit(): Promise<void> {
    const players = { side: side.value as Players["side"], level: Number(level.value) };
    const [baseMs = 0, incrementMs = 0] = clock.value.split("+").map((part) => Number(part) * 1000);
    const control = baseMs ? { baseMs, incrementMs } : undefined;
    const pageGame = await (isNew
      ? startMatch(variant.value as Variant, selects, players, control)
      : table.pageGame.playFromHere(players, control));
    table.open(new Slot(pageGame));
    preferences.set({ level: players.level, clock: clock.value });
    dialog.close();
  }

  on("new-game", "click", offer.bind(null, true));
  on("resume", "click", offer.bind(null, false));
  on("variant", "change", listSides, "setup-notice");
  on("side", "change", listSides, "setup-notice");
  on("setup-cancel", "click", dialog.close.bind(dialog, ""));
  on("setup-form", "submit", submit, "setup-notice");
}
