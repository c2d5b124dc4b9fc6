// What the build for workerd has in place of two globals.

/** So many equal readings show that the clock stands still. */
const STILL_READINGS = 100;
/** A search reads the clock twice in 1,024 nodes, so this stands for two million nodes a second. */
const READING_MS = 0.25;

let last = 0;
let equalReadings = 0;
let lead = 0;

/** On Cloudflare's servers time passes only at input and output, so a search would never run out of it. */
function now(): number {
  const time = globalThis.performance.now();
  equalReadings = time === last ? equalReadings + 1 : 0;
  last = time;
  if (equalReadings > STILL_READINGS) lead += READING_MS;
  return time + lead;
}

function setImmediate(run: () => void): void {
  setTimeout(run);
}

export { now as "performance.now", setImmediate };
