import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Gives a whole number from 0 up to, but not including, its argument. */
export type Random = (limit: number) => number;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds start with nearby numbers.
  generator.jump();
  return (limit) => uniformInt(generator, 0, limit - 1);
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)] as T;
}
