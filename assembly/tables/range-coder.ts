// Binary arithmetic coding with fixed odds. A model has a byte for each context: the top bit is
// the likelier answer, and the rest is the other's chance, as a tiny floating-point number.

/** What `code` does, as a type parameter. */
export class Counting {}
export class Encoding {}
export class Decoding {}

const CHANCE_BITS: u64 = 20;
const CHANCES: i32 = 128;

let low: u32 = 0;
let high: u32 = 0;
let value: u32 = 0;
let cursor: usize = 0;
let end: usize = 0;


@inline
export function isDecoding<Mode>(): bool {
  return idof<Mode>() == idof<Decoding>();
}


@inline
function chanceOf(odds: i32): u32 {
  return (8 | (odds & 7)) << ((odds & (CHANCES - 1)) >> 3);
}

/** Zeros follow the end, so they need not be stored. */
@inline
function nextByte(): u32 {
  return cursor < end ? load<u8>(cursor++) : 0;
}

export function startEncoding(address: usize): void {
  low = 0;
  high = u32.MAX_VALUE;
  cursor = address;
}

/** Returns where the code ends. */
export function finishEncoding(): usize {
  if (low) store<u8>(cursor++, (low >> 24) + 1);
  return cursor;
}

export function startDecoding(address: usize, bytes: usize): void {
  startEncoding(address);
  end = address + bytes;
  for (let byte = 0; byte < 4; byte++) value = (value << 8) | nextByte();
}

/** Writes an answer, or reads one. In `Counting`, the model is two counts for each context. */
@inline
export function code<Mode>(model: usize, context: i32, answer: bool): bool {
  if (idof<Mode>() == idof<Counting>()) {
    const counter = model + (2 * context + <i32>answer) * 4;
    store<u32>(counter, load<u32>(counter) + 1);
    return answer;
  }
  const odds = <i32>load<u8>(model + context);
  const likely = odds >= CHANCES;
  const middle = low + <u32>((<u64>(high - low) * chanceOf(odds)) >> CHANCE_BITS);
  const isUnlikely = isDecoding<Mode>() ? value <= middle : answer != likely;
  if (isUnlikely) high = middle;
  else low = middle + 1;
  while (!((low ^ high) >> 24)) {
    if (isDecoding<Mode>()) value = (value << 8) | nextByte();
    else store<u8>(cursor++, low >> 24);
    low <<= 8;
    high = (high << 8) | 0xff;
  }
  return likely != isUnlikely;
}

/** Turns counts into a model. */
export function fitModel(counts: usize, model: usize, contexts: i32): void {
  for (let context = 0; context < contexts; context++) {
    const no = <u64>load<u32>(counts + context * 8);
    const yes = <u64>load<u32>(counts + context * 8, 4);
    const chance = no + yes ? (min(no, yes) << CHANCE_BITS) / (no + yes) : 0;
    let odds = 0;
    while (odds < CHANCES - 1 && <u64>chanceOf(odds) < chance) odds++;
    store<u8>(model + context, odds | (yes > no ? CHANCES : 0));
  }
}
