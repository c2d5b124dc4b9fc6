// A file that a command writes in parts. One that has content is replaced only by a whole successor.

import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from "node:fs";
import { appendWhole, writing } from "../../data/write-file.js";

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
  private isEmpty = true;

  constructor(private readonly name: string) {
    this.fd = writing(name, () => {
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

  write(part: string): void {
    writing(this.name, () => {
      appendWhole(this.fd, part);
    });
    this.isEmpty = false;
  }

  /** Every part has been written. */
  finish(): void {
    const { fd, successor } = this;
    writing(this.name, () => {
      if (successor) fsyncSync(fd);
      closeSync(fd);
      if (successor) renameSync(successor.path, successor.replaces);
    });
    this.successor = undefined;
  }

  private giveUp(): void {
    if (!this.successor) return;
    const { path } = this.successor;
    if (this.isEmpty) rmSync(path, { force: true });
    const kept = this.isEmpty ? "" : `; what was finished is in ${path}`;
    console.error(`${this.name} is left as it was${kept}`);
  }
}
