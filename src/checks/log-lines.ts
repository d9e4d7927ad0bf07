// Reads a log of any size in constant memory, a batch of lines at a time.
import { createReadStream, statSync } from 'node:fs';

const MOST_LINES = 500_000;
const END_BYTES = 2 ** 20;
const LONGEST_PIECE = 64_000;

/** Every reader looks at every line, so after very many only the end is read, where runners print their totals. */
export async function* boundedLinesOf(file: string, start: number): AsyncGenerator<string[]> {
  const end = statSync(file).size - END_BYTES;
  let count = 0;
  let position = start;
  for await (const lines of linesOf(file, start)) {
    yield lines;
    count += lines.length;
    for (const line of lines) position += Buffer.byteLength(line) + 1;
    if (count > MOST_LINES && position < end) return yield* linesOf(file, end);
  }
}

export async function* linesOf(file: string, start: number): AsyncGenerator<string[]> {
  let rest = '';
  for await (const chunk of createReadStream(file, { start, encoding: 'utf8' })) {
    const lines = (rest + chunk).split(/[\r\n]/);
    rest = lines.pop() as string;
    if (rest.length > LONGEST_PIECE) {
      // An XML report can be one long line, so it is cut between two tags.
      const tag = rest.lastIndexOf('<');
      const cut = tag > rest.length - LONGEST_PIECE ? tag : rest.length;
      lines.push(rest.slice(0, cut));
      rest = rest.slice(cut);
    }
    yield lines;
  }
  yield [rest];
}
