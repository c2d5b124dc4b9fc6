// Turns the assets' text into bytes. This runs once, before any compiler has warmed
// up, so the runtime's own decoders are used where it has them.

type Bytes = Uint8Array<ArrayBuffer>;

const native = Uint8Array as Partial<Record<"fromBase64" | "fromHex", (text: string) => Bytes>>;

export function fromBase64(base64: string): Bytes {
  if (native.fromBase64) return native.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function fromHex(hex: string): Bytes {
  if (native.fromHex) return native.fromHex(hex);
  const bytes = new Uint8Array(hex.length / 2);
  for (let at = 0; at < bytes.length; at++) bytes[at] = parseInt(hex.slice(2 * at, 2 * at + 2), 16);
  return bytes;
}
