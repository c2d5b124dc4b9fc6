// Chromium and a static server, for the browser tests and the browser benchmark.

import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import sirv from "sirv";
import { DamaError } from "../../src/errors.js";

/** The browser's file: the one in `DAMA_CHROMIUM` or `DAMA_FIREFOX`, or else one on PATH. */
export function findBrowser(title: string, names: string[]): string {
  const setting = `DAMA_${title.toUpperCase()}`;
  const { [setting]: given, PATH = "" } = process.env;
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
  const found = (given ? [given] : onPath).find((file) => existsSync(file));
  if (found) return found;
  const problem = `there is no ${title} ${given ? `at ${given}` : "on PATH"}`;
  throw new DamaError("INVALID_OPTION", `${problem}; install it, or set ${setting} to its file`);
}

/** It reaches nothing but 127.0.0.1. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findBrowser("Chromium", ["chromium", "chromium-browser", "google-chrome"]),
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
