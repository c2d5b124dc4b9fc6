// Addresses, and the two ways to get a TCP connection.

import { once } from "node:events";
import { connect, createServer, type Server, type Socket } from "node:net";
import { invalid, numberThat } from "../checks.js";
import { within } from "../engine/abort.js";
import { DamaError, messageOf } from "../errors.js";

export interface Address {
  host: string;
  port: number;
}

export const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 27531;
const LAST_PORT = 65_535;
const CONNECT_MS = 10_000;
const MOST_CONNECTIONS = 64;
/** Moves are tiny and must not wait, and a line that dies in silence must be noticed. */
const TCP = { noDelay: true, keepAlive: true, keepAliveInitialDelay: 60_000 };

export const checkPort = numberThat(
  `a port from 0 to ${LAST_PORT}`,
  (port) => Number.isInteger(port) && port >= 0 && port <= LAST_PORT,
);

/** `HOST:PORT`, or either alone. An IPv6 host stands in brackets. */
export function readAddress(text: string, name: string): Address {
  const whole = /^\d+$/.test(text) ? `${LOOPBACK}:${text}` : text;
  const [, bracketed, bare, digits] = /^(?:\[(\S+)\]|([^\s:/]+))(?::(\d+))?$/.exec(whole) ?? [];
  const host = bracketed ?? bare;
  const port = Number(digits ?? USUAL_PORT);
  if (!host || port < 1 || port > LAST_PORT) throw invalid(name, "HOST:PORT", text);
  return { host, port };
}

export function writeAddress({ host, port }: Address): string {
  return `${host.includes(":") ? `[${host}]` : host}:${port}`;
}

export async function connectTo(address: Address, signal?: AbortSignal): Promise<Socket> {
  const socket = connect({ ...address, ...TCP });
  let why = "no answer";
  try {
    if (await within(CONNECT_MS, once(socket, "connect", signal && { signal }))) return socket;
  } catch (error) {
    why = (error as NodeJS.ErrnoException).code ?? messageOf(error);
  }
  socket.destroy();
  throw new DamaError("ENGINE_FAILED", `cannot connect to ${writeAddress(address)}: ${why}`);
}

export async function listenOn(address: Address, serve: (socket: Socket) => void): Promise<Server> {
  const server = createServer(TCP, serve);
  server.maxConnections = MOST_CONNECTIONS;
  try {
    await once(server.listen(address), "listening");
  } catch (error) {
    const message = `cannot listen on ${writeAddress(address)}: ${messageOf(error)}`;
    throw new DamaError("INVALID_OPTION", message);
  }
  // A connection that cannot be accepted is no reason to stop listening.
  return server.on("error", () => undefined);
}
