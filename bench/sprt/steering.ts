// Finds the lead at which half of the games are drawn, from the test's own games.

/** Leads are in hundredths of a man. The first pairs are weighed against some imagined ones. */
const PRIOR = { lead: 30, pairs: 8 };
const MOST_LEAD = 100;
/** The lead that takes the share of draws from all to none. Too much only makes the aim waver. */
const GAIN = 120;

/** It aims at the mean of its aims so far, moved by the excess of draws (Lai and Robbins, 1979). */
export class Steering {
  private pairs = PRIOR.pairs;
  private sum = PRIOR.lead * PRIOR.pairs;

  get aim(): number {
    return Math.min(Math.max(this.sum / this.pairs, 0), MOST_LEAD);
  }

  /** `points` are those of a pair whose opening was chosen for `aim`. */
  add(aim: number, points: readonly number[]): void {
    const drawn = points.filter((each) => each === 0.5).length / points.length;
    this.sum += aim + GAIN * (drawn - 0.5);
    this.pairs++;
  }
}
