// A file that a command writes in parts. One that has content is replaced only by a whole successor.

import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { DamaError, messageOf, show } from "../../errors.js";

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Opening it will say why.
    return undefined;
  }
}

export class OutputFile {
  private readonly fd: number;
  /** Where the parts go until they are whole, and the file that they then replace. */
  private successor: { path: string; replaces: string } | undefined;
  private size = 0;

  constructor(private readonly name: string) {
    this.fd = this.attempt(() => {
      const old = statSync(name, { throwIfNoEntry: false });
      if (!old?.isFile() || !old.size) return openSync(name, "w");
      const replaces = realpathSync(name);
      accessSync(replaces, constants.W_OK);
      const path = `${replaces}.${process.pid}.partial`;
      const fd = openSync(path, "wx", old.mode);
      this.successor = { path, replaces };
      process.once("exit", () => {
        this.giveUp();
      });
      fchmodSync(fd, old.mode);
      return fd;
    });
  }

  private attempt<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw new DamaError("INVALID_OPTION", `cannot write ${show(this.name)}: ${messageOf(error)}`);
    }
  }

  /** All of the part, or none of it. */
  write(part: string): void {
    this.attempt(() => {
      try {
        writeFileSync(this.fd, part);
      } catch (error) {
        if (fstatSync(this.fd).isFile()) ftruncateSync(this.fd, this.size);
        throw error;
      }
    });
    this.size += Buffer.byteLength(part);
  }

  /** Every part has been written. */
  finish(): void {
    const { fd, successor } = this;
    this.attempt(() => {
      if (successor) fsyncSync(fd);
      closeSync(fd);
      if (successor) renameSync(successor.path, successor.replaces);
    });
    this.successor = undefined;
  }

  private giveUp(): void {
    if (!this.successor) return;
    const { path } = this.successor;
    if (!this.size) rmSync(path, { force: true });
    const kept = this.size ? `; what was finished is in ${path}` : "";
    console.error(`${this.name} is left as it was${kept}`);
  }
}
