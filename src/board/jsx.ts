// The tag in React's JSX. TypeScript heeds this only in a project that has React's types.

import type { HouseRules } from "../types.js";
import type { BoardEventMap, DamaBoard } from "./types.js";

type SetByName = Exclude<
  keyof DamaBoard,
  keyof HTMLElement | "rules" | "opponent" | "ready" | "takeBack"
>;

/** What `<dama-board>` takes in JSX, beside what any element does. */
export type BoardProps = { [Name in SetByName]?: DamaBoard[Name] | null | undefined } & {
  [Type in keyof BoardEventMap as `on${Type}`]?:
    ((event: BoardEventMap[Type]) => unknown) | undefined;
} & {
  rules?: HouseRules | string | null | undefined;
  opponent?: number | `${number}` | "remote" | null | undefined;
};

/* eslint-disable @typescript-eslint/ban-ts-comment, @typescript-eslint/no-namespace, @typescript-eslint/no-redundant-type-constituents -- React asks for a namespace, and may be absent. */
/** @ts-ignore Only this form of comment is kept in the declarations. */
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      /** @ts-ignore These names are React's. */
      "dama-board": DetailedHTMLProps<HTMLAttributes<DamaBoard> & BoardProps, DamaBoard>;
    }
  }
}
