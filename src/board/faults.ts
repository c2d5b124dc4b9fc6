// What is wrong with a board. Each fault stands until its own cause is put right.

import { DamaError, type ErrorCode, messageOf } from "../errors.js";
import type { Message } from "./messages.js";
import type { Words } from "./words.js";

export type FaultKind = "setup" | "settings" | "extras" | "engine";

/** These errors' messages advise a programmer, so a player is told something else. */
const FOR_PLAYERS: Partial<Record<ErrorCode, "not-loaded" | "not-supported">> = {
  ENGINE_FAILED: "not-loaded",
  INVALID_DATA: "not-loaded",
  UNSUPPORTED_RUNTIME: "not-supported",
};

export class Faults {
  readonly #all = new Map<FaultKind, { error: DamaError; isShown: boolean; retry: () => void }>();

  /** `report` returns false if the page takes the matter over. */
  constructor(private readonly report: (error: DamaError) => boolean) {}

  add(kind: FaultKind, cause: unknown, retry: () => void): void {
    const error =
      cause instanceof DamaError
        ? cause
        : new DamaError("ENGINE_FAILED", messageOf(cause), { cause });
    if (this.#all.get(kind)?.error.message === error.message) return;
    const isShown = this.report(error);
    this.#all.set(kind, { error, isShown, retry });
    if (isShown && FOR_PLAYERS[error.code]) console.error(error);
  }

  mend(kind: FaultKind): void {
    this.#all.delete(kind);
  }

  message(words: Words): Message | undefined {
    const fault = [...this.#all.values()].find(({ isShown }) => isShown);
    if (!fault) return undefined;
    const key = FOR_PLAYERS[fault.error.code];
    return {
      kind: "fault",
      text: words.say("failed", { message: key ? words.say(key) : fault.error.message }),
      button: key === "not-loaded" ? { label: words.say("retry"), action: fault.retry } : undefined,
    };
  }
}
