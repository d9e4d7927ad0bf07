// Splits prose into words, keeping anything in quotes or backticks together. An apostrophe is not a quote.
export interface Word {
  text: string;
  start: number;
  end: number;
}

const QUOTES = ['"“”„', "'‘’"];

export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  const ends = quotedSpans(text);
  for (let at = 0; at < text.length; at++) {
    const start = at;
    while (/\S/.test(text.charAt(at))) at = ends.get(at) ?? at + 1;
    if (at > start) words.push({ text: text.slice(start, at), start, end: at });
  }
  return words;
}

export const isQuoted = (text: string): boolean => !text.startsWith('`') && quotedSpans(text).get(0) === text.length;

/** Removes one pair of quotes from around the whole text. */
export const unquote = (text: string): string => (isQuoted(text) ? text.slice(1, -1) : text);

/** Maps the start of each quoted span to its end. A quote that never closes is an ordinary character. */
function quotedSpans(text: string): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[][] = QUOTES.map(() => []);
  for (const { 0: mark, index } of text.matchAll(/(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)|\\["']|["“”„'‘’]/gs)) {
    if (mark.startsWith('`')) ends.set(index, index + mark.length);
    const starts = open[QUOTES.findIndex((family) => family.includes(mark))];
    if (!starts) continue;
    const [before, after] = [text[index - 1] ?? ' ', text[index + 1] ?? ' '];
    const mayOpen = /[\s([{=]/.test(before) || starts.at(-1) === index - 1;
    const mayClose = starts.length > 0 && !/[\p{L}\p{N}]/u.test(after);
    if (mayClose && (!mayOpen || /[\s)\]}]/.test(after))) ends.set(starts.pop() as number, index + 1);
    else if (mayOpen) starts.push(index);
  }
  return ends;
}
