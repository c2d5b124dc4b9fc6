// Processes that each play one pair of games at a time.

import { type ChildProcess, fork } from "node:child_process";
import { DamaError } from "../../src/errors.js";
import type { Terms } from "./board.js";

interface Task {
  fen: string;
  resolve: (points: number[]) => void;
  reject: (error: Error) => void;
}

export class Jobs {
  private readonly waiting: Task[] = [];
  /** Each process, with the task that it is busy with. */
  private readonly tasks = new Map<ChildProcess, Task | undefined>();
  private failure: Error | undefined;

  constructor(terms: Terms, count: number) {
    for (let job = 0; job < count; job++) {
      const child = fork(new URL("job-process.ts", import.meta.url), [JSON.stringify(terms)]);
      this.tasks.set(child, undefined);
      child.on("message", (answer: number[] | string) => {
        if (typeof answer === "string") this.close(answer);
        else this.tasks.get(child)?.resolve(answer);
        this.tasks.set(child, undefined);
        this.dispatch();
      });
      child.on("error", ({ message }) => {
        this.close(message);
      });
      child.on("exit", (status, signal) => {
        this.close(`a job ended with ${signal ?? `status ${status}`}`);
      });
    }
  }

  playPair(fen: string): Promise<number[]> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ fen, resolve, reject });
      this.dispatch();
    });
  }

  /** Ends the processes. Every pair that is unfinished rejects. */
  close(why = "the test is over"): void {
    this.failure ??= new DamaError("ENGINE_FAILED", why);
    for (const [child, task] of this.tasks) {
      task?.reject(this.failure);
      child.kill();
    }
    this.dispatch();
  }

  private dispatch(): void {
    if (this.failure) for (const task of this.waiting.splice(0)) task.reject(this.failure);
    for (const [child, busy] of this.tasks) {
      const task = busy ? undefined : this.waiting.shift();
      if (!task) continue;
      this.tasks.set(child, task);
      child.send(task.fen);
    }
  }
}
