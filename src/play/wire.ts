// Listening to another program, which may say too much or nothing.

/** A timer of more than this would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function startTimer(ms: number, fire: () => void): NodeJS.Timeout {
  return setTimeout(fire, Math.max(0, Math.min(ms, LONGEST_TIMER_MS)));
}

/** What a promise gives, or undefined if it takes longer than `ms`. */
export async function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise<undefined>((resolve) => {
    timer = startTimer(ms, () => {
      resolve(undefined);
    });
  });
  try {
    return await Promise.race([promise, silence]);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The texts that end in `end`, however the chunks cut them. One of more than `longest` characters
 * is given as soon as that shows, cut to one more, and the rest of it is dropped.
 */
export async function* splitAt(
  chunks: AsyncIterable<string>,
  end: string,
  longest: number,
): AsyncGenerator<string, undefined> {
  let text = "";
  for await (const chunk of chunks) {
    for (const [at, part] of chunk.split(end).entries()) {
      if (at > 0) {
        if (text.length <= longest) yield text;
        text = "";
      }
      if (text.length > longest) continue;
      text += part.slice(0, longest + 1 - text.length);
      if (text.length > longest) yield text;
    }
  }
}
