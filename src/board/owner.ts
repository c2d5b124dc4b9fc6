// What a board offers its parts.

import type { DamaError } from "../errors.js";
import type { Game } from "../game/game.js";
import type { Move, Square } from "../types.js";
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
  /** Asked at each press. Returns whether it may be part of a move. */
  press(square: Square | undefined): boolean;
  /** Why the person may not move now, if so. */
  hindrance(): DamaError | undefined;
  mayMove(): boolean;
  mayPremove(): boolean;
  /** Plays a legal move, of which only `unseen` has yet to be shown. */
  play(move: Move, unseen?: Square[]): void;
  refuse(error: DamaError): void;
  catchUp(): boolean;
  tell(): void;
  fire<Type extends keyof BoardEventMap>(
    type: Type,
    detail: BoardEventMap[Type]["detail"],
  ): boolean;
}
