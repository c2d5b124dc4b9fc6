// The dialog that chooses a variant and its house rules.

import { type HouseRules, type Setup, type Variant, VARIANTS } from "dama-engine";
import { byId, create, element, on, say } from "../dom.js";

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

/** `start` may refuse the choice, and the dialog then stays open with the reason. */
export function offerNewGame(current: () => Setup, start: (setup: Setup) => Promise<void>): void {
  const dialog = byId("setup", HTMLDialogElement);
  const variant = byId("variant", HTMLSelectElement);
  for (const [name, { title, size }] of Object.entries(VARIANTS)) {
    variant.add(new Option(`${title} (${size}×${size})`, name));
  }

  const selects = Object.entries(RULES).map(([name, [label, ...choices]]) => {
    const select = Object.assign(create("select"), { name });
    select.add(new Option("Standard", ""));
    for (const [value, text] of choices) select.add(new Option(text, JSON.stringify(value)));
    element("rules").appendChild(create("label", label)).append(select);
    return select;
  });

  on("new-game", "click", () => {
    const { variant: name, rules = {} } = current();
    variant.value = name;
    for (const select of selects) {
      const value = rules[select.name as keyof HouseRules];
      select.value = value === undefined ? "" : JSON.stringify(value);
    }
    byId("house", HTMLDetailsElement).open = selects.some((select) => select.value);
    say("setup-notice", "");
    dialog.showModal();
  });
  on("setup-cancel", "click", () => {
    dialog.close();
  });

  const submit = async (): Promise<void> => {
    const chosen = selects.filter((select) => select.value);
    const rules = Object.fromEntries(
      chosen.map(({ name, value }) => [name, JSON.parse(value) as unknown]),
    );
    await start({ variant: variant.value as Variant, ...(chosen.length > 0 && { rules }) });
    dialog.close();
  };
  on("setup-form", "submit", submit, "setup-notice");
}
