// Chromium and a static server, for the browser tests and the browser benchmark.

import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import sirv from "sirv";
import { DamaError } from "../../src/errors.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium(): string {
  const { DAMA_CHROMIUM, PATH = "" } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
  const found = (DAMA_CHROMIUM ? [DAMA_CHROMIUM] : onPath).find((file) => existsSync(file));
  if (found) return found;
  const problem = `there is no Chromium ${DAMA_CHROMIUM ? `at ${DAMA_CHROMIUM}` : "on PATH"}`;
  throw new DamaError("INVALID_OPTION", `${problem}; install it, or set DAMA_CHROMIUM to its file`);
}

/** It reaches nothing but 127.0.0.1. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

export interface Site {
  /** With a final slash. */
  url: string;
  /** The path of every file that it has sent. */
  sent: string[];
  close(): Promise<void>;
}

export async function serveFolder(
  folder: string,
  headers: Record<string, string> = {},
): Promise<Site> {
  const sent: string[] = [];
  const files = sirv(folder, {
    dev: true,
    setHeaders(response, path) {
      sent.push(path);
      for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    },
  });
  const server = createServer(files);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    sent,
    close: () =>
      new Promise((resolve) => {
        server.close(() => {
          resolve();
        });
        server.closeAllConnections();
      }),
  };
}
