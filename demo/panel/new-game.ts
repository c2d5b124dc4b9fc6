// The dialog that chooses sides and a level, and for a new game the variant and its house rules.

import { DamaError, type HouseRules, type Variant, VARIANTS } from "dama-engine";
import { byId, capitalised, create, element, on, say } from "../dom.js";
import { Match, type Players } from "../game/match.js";
import { other } from "../game/words.js";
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
    ...Array.from({ length: 20 }, (_, at): [number, string] => [at + 1, `Up to ${at + 1} each`]),
  ],
};

/** The library names a rule that cannot hold by its option, which a player has never seen. */
const CONFLICTS = {
  kingLanding:
    "Kings do not fly here. Set “Kings fly” to Yes, or “A flying king lands” to Standard",
  blocked:
    "In giveaway a blocked player wins. Set “A blocked player” to Standard, or “Giveaway” to No",
};

const LEVEL_NAMES: Partial<Record<number, string>> = { 1: " (easiest)", 10: " (hardest)" };

export function listVariants(select: HTMLSelectElement): void {
  for (const [name, { title, size }] of Object.entries(VARIANTS)) {
    select.add(new Option(`${title} (${size}×${size})`, name));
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
): Promise<Match> {
  const chosen = selects.filter((select) => select.value);
  const rules = Object.fromEntries(
    chosen.map(({ name, value }) => [name, JSON.parse(value) as unknown]),
  );
  try {
    return await Match.start({ variant, ...(chosen.length > 0 && { rules }) }, players);
  } catch (cause) {
    if (!(cause instanceof DamaError) || cause.code !== "INVALID_OPTION") throw cause;
    const conflict = Object.entries(CONFLICTS).find(([name]) => cause.message.includes(name));
    throw new Error(conflict?.[1] ?? "These house rules contradict each other", { cause });
  }
}

export function connectNewGame(table: Table): void {
  const dialog = byId("setup", HTMLDialogElement);
  const variant = byId("variant", HTMLSelectElement);
  const side = byId("side", HTMLSelectElement);
  const level = byId("level", HTMLSelectElement);
  const selects = listRules();
  let isNew = true;
  listVariants(variant);
  for (let at = 1; at <= 10; at++) level.add(new Option(`${at}${LEVEL_NAMES[at] ?? ""}`, `${at}`));
  level.add(new Option("Full strength", "0"));

  /** Whoever chose to move first still does when the variant changes. */
  function listSides(): void {
    const first = isNew
      ? VARIANTS[variant.value as Variant].firstMover
      : table.match.cursor.game.turn;
    const { selectedIndex } = side;
    side.replaceChildren(
      new Option(`${capitalised(first)} (first)`, first),
      new Option(capitalised(other(first)), other(first)),
      new Option("Both sides", "both"),
    );
    side.selectedIndex = Math.max(selectedIndex, 0);
    level.disabled = side.value === "both";
  }

  function offer(isNewGame: boolean): void {
    const { match } = table;
    const { variant: name, rules = {} } = match.root.game.toJSON();
    isNew = isNewGame;
    variant.value = name;
    level.value = String(preferences.now.level);
    side.selectedIndex = 0;
    listSides();
    if (isNew && match.players) side.value = match.players.side;
    listSides();
    for (const select of selects) {
      const value = rules[select.name as keyof HouseRules];
      select.value = value === undefined ? "" : JSON.stringify(value);
    }
    byId("house", HTMLDetailsElement).open = selects.some((select) => select.value);
    dialog.classList.toggle("from-here", !isNew);
    say("setup-title", isNew ? "New game" : "Play from here");
    say("setup-notice", isNew && !table.slot.isBlank ? "Your present game stays under Games" : "");
    dialog.showModal();
  }

  async function submit(): Promise<void> {
    const players = { side: side.value as Players["side"], level: Number(level.value) };
    if (isNew) table.open(new Slot(await startMatch(variant.value as Variant, selects, players)));
    else table.change(table.match.playFromHere.bind(table.match, players));
    preferences.set({ level: players.level });
    dialog.close();
  }

  on("new-game", "click", offer.bind(null, true));
  on("resume", "click", offer.bind(null, false));
  on("variant", "change", listSides, "setup-notice");
  on("side", "change", listSides, "setup-notice");
  on("setup-cancel", "click", dialog.close.bind(dialog, ""));
  on("setup-form", "submit", submit, "setup-notice");
}
