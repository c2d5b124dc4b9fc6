// What the threads of one engine tell each other in mid-call, through shared memory.

const HALT = 0;
const NEXT_SUBTREE = 1;
const FLAG_BYTES = 8;

export class SharedSignals {
  private readonly flags: Int32Array;
  /** Each thread's nodes, as it last posted them. */
  private readonly nodes: Float64Array;

  constructor(readonly buffer: SharedArrayBuffer) {
    this.flags = new Int32Array(buffer, 0, FLAG_BYTES / Int32Array.BYTES_PER_ELEMENT);
    this.nodes = new Float64Array(buffer, FLAG_BYTES);
  }

  static for(threads: number): SharedSignals {
    const bytes = FLAG_BYTES + threads * Float64Array.BYTES_PER_ELEMENT;
    return new SharedSignals(new SharedArrayBuffer(bytes));
  }

  /** Readies it for a job, while every thread is idle. */
  wipe(): void {
    this.flags.fill(0);
    this.nodes.fill(0);
  }

  /** Stops the running job in every thread. */
  halt(): void {
    Atomics.store(this.flags, HALT, 1);
  }

  get halted(): boolean {
    return Atomics.load(this.flags, HALT) !== 0;
  }

  /** Posts one thread's nodes, and returns those of all. */
  postNodes(rank: number, nodes: number): number {
    this.nodes[rank] = nodes;
    return this.nodes.reduce((sum, each) => sum + each);
  }

  /**
   * Returns a function that a thread calls at each subtree of a count, and that says whether
   * the subtree is its own. A thread draws a new number once it has passed its last.
   */
  claimer(): () => boolean {
    let drawn = -1;
    let passed = 0;
    return () => {
      if (drawn < passed) drawn = Atomics.add(this.flags, NEXT_SUBTREE, 1);
      return drawn === passed++;
    };
  }
}
