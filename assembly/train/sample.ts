// Training positions, kept end to end in memory that the host provides.

import { Side } from "../contract";


@unmanaged
export class Sample {
  own: Bitboard;
  enemy: Bitboard;
  kings: Bitboard;
  /** The share of the points that the side to move should expect, times `TARGET_ONE`. */
  target: u16;
  side: u16;


  @inline copy(other: Sample): void {
    this.own = other.own;
    this.enemy = other.enemy;
    this.kings = other.kings;
    this.target = other.target;
    this.side = other.side;
  }
}

export const TARGET_ONE: f32 = 0xffff;
export const SAMPLE_BYTES: i32 = 4 * sizeof<Bitboard>();

let samples: usize = 0;

export function attachSamples(address: usize): void {
  samples = address;
}

export function sampleBytes(): usize {
  return SAMPLE_BYTES;
}


@inline
export function sampleAt(index: i32): Sample {
  return changetype<Sample>(samples + index * SAMPLE_BYTES);
}


@inline
export function isTurned(sample: Sample): bool {
  return sample.side == <u16>Side.Far;
}

export function sigmoid(logit: f32): f32 {
  return 1 / (1 + Mathf.exp(-logit));
}
