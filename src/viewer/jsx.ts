// The viewer's tags in React's JSX, as `board/jsx.ts` has the board's.

import type { DamaError } from "../errors.js";
import type { DamaAnalysis, DamaMoves, DamaViewer } from "./types.js";

type Optional<Fields> = { [Name in keyof Fields]?: Fields[Name] | null | undefined };

type Listener<Type = Event> = (event: Type) => unknown;

export type MovesProps = Optional<Pick<DamaMoves, "study" | "words"> & { onstep: Listener }>;

type FallibleProps = MovesProps & Optional<{ onfailed: Listener<CustomEvent<DamaError>> }>;

export type AnalysisProps = FallibleProps &
  Optional<{ paused: boolean; onevaluation: Listener; onreview: Listener }>;

export type ViewerProps = FallibleProps &
  Optional<Pick<DamaViewer, "src" | "pdn" | "variant" | "encoding" | "flipped" | "analyse">> &
  Optional<{ game: number | string }>;

/* eslint-disable @typescript-eslint/ban-ts-comment, @typescript-eslint/no-namespace, @typescript-eslint/no-redundant-type-constituents -- As for the board. */
/** @ts-ignore React may be absent. */
declare module "react" {
  /** @ts-ignore These names are React's. */
  type DamaProps<Element, Own> = DetailedHTMLProps<HTMLAttributes<Element> & Own, Element>;

  namespace JSX {
    interface IntrinsicElements {
      "dama-analysis": DamaProps<DamaAnalysis, AnalysisProps>;
      "dama-moves": DamaProps<DamaMoves, MovesProps>;
      "dama-viewer": DamaProps<DamaViewer, ViewerProps>;
    }
  }
}
