// Listening to another program, which may say too much.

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
