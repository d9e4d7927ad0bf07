/** The JSON object that ends a message. The model may say a few words around it, or put it in a code block. */
export function answerIn(message: string): unknown {
  const text = message.slice(0, message.lastIndexOf('}') + 1);
  for (const { index } of text.matchAll(/\{\s*"/g)) {
    try {
      return JSON.parse(text.slice(index));
    } catch {
      // This brace opens something earlier.
    }
  }
  return undefined;
}
