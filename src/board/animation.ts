// Animations are only for show: the pieces are in their new places at once, and the next drawing
// ends any animation.

import type { Place } from "./layout.js";

const HOP_MS = 230;
const FADE_MS = 180;
const JUMPED_OPACITY = 0.4;

/**
 * Moves a piece along a path, and fades its victims as it passes them. They are in jumping order;
 * any beyond the number of hops were jumped before the path began. Those that `stay` are only
 * dimmed until it lands. Its crown, the only `path` in its picture, is hidden for `hopsAsMan`.
 * Returns when it lands, in ms.
 */
export function animate(
  mover: HTMLElement,
  path: Place[],
  victims: HTMLElement[],
  stay: boolean,
  hopsAsMan = 0,
): number {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
  const hops = path.length - 1;
  const landsMs = hops * HOP_MS;
  const landings = path.map(({ row, column }) => ({
    translate: `${column * 100}% ${row * 100}%`,
    easing: "ease-in-out",
  }));
  mover.classList.add("moving");
  mover.animate(landings, landsMs);
  if (hopsAsMan > 0) mover.querySelector("path")?.animate({ opacity: [0, 0] }, hopsAsMan * HOP_MS);

  const duration = landsMs + FADE_MS;
  const afterHops = (count: number): number => (Math.max(count, 0) * HOP_MS) / duration;
  const jumped = stay ? JUMPED_OPACITY : 0;
  victims.forEach((victim, index) => {
    const hop = index - (victims.length - hops);
    const whole = hop < 0 ? jumped : 1;
    const opacity = [whole, whole, jumped, jumped, 0];
    const offset = [0, afterHops(hop + 0.5), afterHops(hop + 1), afterHops(hops), 1];
    victim.animate({ opacity, offset }, duration);
  });
  return landsMs;
}
