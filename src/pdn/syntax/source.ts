/** The part of a file's text that is in memory. Every place counts from the file's start. */
export class Source {
  /** The place whose line was last asked for. */
  private place = 0;

  constructor(
    readonly text = "",
    readonly start = 0,
    private line = 1,
  ) {}

  get end(): number {
    return this.start + this.text.length;
  }

  slice(from: number, to: number): string {
    return this.text.slice(from - this.start, to - this.start);
  }

  /** It counts from the place that it was last asked for. */
  lineAt(at: number): number {
    const { text } = this;
    const breaksAt = (index: number): number => {
      const code = text.charCodeAt(index);
      return Number(code === 10 || (code === 13 && text.charCodeAt(index + 1) !== 10));
    };
    while (this.place < at - this.start) this.line += breaksAt(this.place++);
    while (this.place > at - this.start) this.line -= breaksAt(--this.place);
    return this.line;
  }

  /** Without what comes before a place, and with more at the end. */
  movedOn(from: number, more: string): Source {
    return new Source(this.slice(from, this.end) + more, from, this.lineAt(from));
  }
}
