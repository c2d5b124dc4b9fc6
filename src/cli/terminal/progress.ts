// One line on stderr that says how long work is going.

const BAR_CELLS = 24;
/** A log gets a new line only this often. */
const LOG_INTERVAL_MS = 5000;

export function bar(share: number): string {
  const full = Math.floor(Math.min(share, 1) * BAR_CELLS);
  return `[${"#".repeat(full).padEnd(BAR_CELLS, "-")}] ${Math.floor(share * 100)}%`;
}

export class Progress {
  private nextLog = performance.now() + LOG_INTERVAL_MS;

  show(text: string): void {
    if (process.stderr.isTTY) {
      process.stderr.write(`\r${text.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    } else if (performance.now() >= this.nextLog) {
      this.nextLog = performance.now() + LOG_INTERVAL_MS;
      process.stderr.write(`${text}\n`);
    }
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }
}
