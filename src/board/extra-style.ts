// The style sheet of the clocks and of premoves.

import type { BoardColors } from "./types.js";

export const extraStyle = (theme: BoardColors): string => `
.square.premove::before { background: ${theme.arrow}; opacity: 0.6 }
.clock {
  position: absolute;
  top: -2.25rem;
  right: calc(100% - var(--width));
  min-width: 4.2em;
  padding: 0 0.5em;
  border: 1px solid ${theme.dark};
  border-radius: 0.3em;
  background: ${theme.white};
  color: #1d1a17;
  font-size: 1.2rem;
  line-height: 1.8rem;
  font-variant-numeric: tabular-nums;
  text-align: center;
}
.near { top: calc(var(--height) + 0.3rem) }
.clock[part~=black] { background: ${theme.black}; color: #fff }
.clock[part~=running] { font-weight: bold; box-shadow: 0 0 0 3px ${theme.hint} }
.clock[part~=low] { background: #b3261e; color: #fff }
`;
