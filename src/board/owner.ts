// What a board offers the parts that it fetches only when they are needed.

import type { Game } from "../game/game.js";
import type { Move } from "../types.js";
import type { Messages } from "./messages.js";
import type { Settings } from "./settings.js";
import type { BoardEventMap } from "./types.js";
import type { Words } from "./words.js";

export interface Owner {
  readonly game: Game | undefined;
  readonly settings: Settings;
  readonly words: Words;
  readonly messages: Messages;
  readonly puzzle: object | undefined;
  readonly input: { readonly isBegun: boolean; show(game: Game): void };
  mayMove(): boolean;
  play(move: Move): void;
  catchUp(): boolean;
  tell(): void;
  fire<Type extends keyof BoardEventMap>(
    type: Type,
    detail: BoardEventMap[Type]["detail"],
  ): boolean;
}
