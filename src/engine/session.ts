// The engine's side of the messages, for the life of one worker.

import { DamaError, messageOf } from "../errors.js";
import { onAbort } from "./abort.js";
import type { Link, Listener } from "./link.js";
import type { Answer, Body, FromWorker, Kind, OnProgress, Opening, Request } from "./messages.js";

/** One way to start a worker. */
export type Starter = (listener: Listener) => Link | Promise<Link>;

export interface RequestOptions<K extends Kind> {
  signal?: AbortSignal | undefined;
  onProgress?: OnProgress<K>;
}

/** A worker that a policy blocks may never say so. */
const HANDSHAKE_MS = 15_000;

export class Session {
  /** Why it has ended, once it has. */
  failure: DamaError | undefined;
  private link: Link | undefined;
  private hear: ((message: FromWorker | DamaError) => void) | undefined;
  private closed: Promise<void> | undefined;

  /** `onDeath` hears if the worker ends without being told to. */
  constructor(private readonly onDeath: (failure: DamaError) => void) {}

  async open(start: Starter, opening: Opening): Promise<void> {
    const timer = setTimeout(() => {
      this.die(`it did not answer within ${HANDSHAKE_MS / 1000} s`);
    }, HANDSHAKE_MS);
    try {
      this.link = await start({
        message: (message) => this.hear?.(message),
        died: (why) => {
          this.die(why);
        },
      });
      await this.request("open", opening);
    } catch (cause) {
      const message = `the worker did not start: ${messageOf(cause)}`;
      const error =
        cause instanceof DamaError ? cause : new DamaError("ENGINE_FAILED", message, { cause });
      await this.close(error);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  private die(why: string): void {
    if (this.failure) return;
    const failure = new DamaError("ENGINE_FAILED", `the worker failed: ${why}`);
    void this.close(failure);
    this.onDeath(failure);
  }

  /** Ends the worker. An open request, and any later one, rejects with `reason`. */
  close(reason: DamaError): Promise<void> {
    this.failure ??= reason;
    this.hear?.(reason);
    // While it closes, the worker must keep Node alive for whoever awaits this.
    this.link?.setBusy(true);
    this.closed ??= this.link?.close();
    return this.closed ?? Promise.resolve();
  }

  /** If `onProgress` throws, the work is stopped and the request rejects with that error. */
  request<K extends Kind>(
    kind: K,
    body: Body<K>,
    { signal, onProgress }: RequestOptions<K> = {},
  ): Promise<Answer<K>> {
    return new Promise((resolve, reject) => {
      const { link, failure } = this;
      if (failure || !link) throw failure ?? new DamaError("ENGINE_FAILED", "there is no worker");
      let thrown: { error: unknown } | undefined;
      const stop = (): void => {
        link.send({ kind: "stop" });
      };

      this.hear = (message): void => {
        if (!(message instanceof DamaError) && message.kind === "progress") {
          try {
            if (!thrown) onProgress?.(message.body as never);
          } catch (error) {
            thrown = { error };
            stop();
          }
          return;
        }
        if (!(message instanceof DamaError) && message.kind === "error") {
          message = new DamaError(message.code, message.message);
        }
        this.hear = undefined;
        stopListening();
        link.setBusy(false);
        if (message instanceof DamaError) reject(message);
        else if (thrown) reject(thrown.error);
        else resolve((message as { body: Answer<K> }).body);
      };

      const stopListening = onAbort(signal, stop);
      link.setBusy(true);
      link.send({ kind, body, stopped: !!signal?.aborted, wantsProgress: !!onProgress } as Request);
    });
  }
}
