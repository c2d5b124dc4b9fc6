// Training positions, kept end to end in memory that the host provides. A shard holds
// them as they are here, game after game.

import { turnedRound } from "../board/geometry";
import { Result, RESULT_MASK } from "../contract";

/** After the game's `Result` for the side to move, which is `UNKNOWN` if it was cut short. */
export enum SampleFlag {
  FarMoves = 1 << 2,
  EndsGame = 1 << 3,
  /** Its score shapes the targets before it, but it is not learned from. */
  Skipped = 1 << 4,
}

/** Left for right, on a board of all squares, whose rows are bytes. */
@inline
function mirrored(squares: Bitboard): Bitboard {
  return bswap<Bitboard>(turnedRound(squares));
}


@unmanaged
export class Sample {
  own: Bitboard;
  enemy: Bitboard;
  kings: Bitboard;
  /** For the side to move. `label` puts the target in its place. */
  score: i16;
  /** Of the search. 0 is a leaf: a position off the game's line, with the net's own evaluation. */
  depth: u8;
  flags: u8;


  @inline get result(): Result {
    return this.flags & RESULT_MASK;
  }


  @inline get isTurned(): bool {
    return (this.flags & SampleFlag.FarMoves) != 0;
  }

  /** The share of the points that the side to move should expect. */
  @inline get target(): f32 {
    return <f32>this.score / TARGET_ONE;
  }


  @inline copy(other: Sample): void {
    for (let at: usize = 0; at < <usize>SAMPLE_BYTES; at += 16)
      v128.store(changetype<usize>(this) + at, v128.load(changetype<usize>(other) + at));
  }


  @inline mirror(): void {
    this.own = mirrored(this.own);
    this.enemy = mirrored(this.enemy);
    this.kings = mirrored(this.kings);
  }


  @inline swap(other: Sample): void {
    for (let at: usize = 0; at < <usize>SAMPLE_BYTES; at += 16) {
      const own = v128.load(changetype<usize>(this) + at);
      v128.store(changetype<usize>(this) + at, v128.load(changetype<usize>(other) + at));
      v128.store(changetype<usize>(other) + at, own);
    }
  }
}

export const TARGET_ONE: f32 = 0x7fff;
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

export function sigmoid(logit: f32): f32 {
  return 1 / (1 + Mathf.exp(-logit));
}
