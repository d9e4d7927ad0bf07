// Reads what test runners print, a piece at a time.
import { createReadStream, statSync } from 'node:fs';
import { sep } from 'node:path';
import { inert } from '../base/text.js';
import { mergeReports, type TestReport } from './report.js';
import { cargoReader } from './runners/cargo.js';
import { goReader } from './runners/go.js';
import { jestReader } from './runners/jest.js';
import { junitReader } from './runners/junit.js';
import { mochaReader } from './runners/mocha.js';
import { nodeReader } from './runners/node.js';
import { pytestReader } from './runners/pytest.js';
import { tapReader } from './runners/tap.js';
import { unittestReader } from './runners/unittest.js';
import { vitestReader } from './runners/vitest.js';

const LINE_READERS = [
  nodeReader,
  tapReader,
  vitestReader,
  jestReader,
  mochaReader,
  pytestReader,
  unittestReader,
  goReader,
  cargoReader,
];
/** Every reader looks at every line, so after this many only the end is read, where runners print their totals. */
const MOST_LINES = 500_000;
const END_BYTES = 2 ** 20;
const LONGEST_LINE = 600;
const LONGEST_PIECE = 64_000;
/** What turbo, pnpm and docker compose put before each line of the programs that they run. */
const PREFIX = /^(?:[\w@/.-]+:test[\w:-]*:|[\w@/.-]+ test[\w:-]*:|[\w.-]+-\d+ +\|) /;

/** Reads `file` from the byte `start`. Paths lose `folder`, so that a test has the same name in a copy of the files. */
export async function readOutput(file: string, folder: string, start = 0): Promise<TestReport | undefined> {
  const readers = LINE_READERS.map((create) => create());
  const xml = junitReader();
  for await (const lines of boundedLinesOf(file, start)) {
    for (const raw of lines) {
      const whole = inert(raw).replaceAll(folder + sep, '');
      xml.read(whole);
      const line = whole.slice(0, LONGEST_LINE).replace(PREFIX, '').trimEnd();
      if (line) for (const reader of readers) reader.read(line);
    }
  }
  // A runner that prints XML beside its usual output tells of the same tests twice.
  return mergeReports(readers.flatMap((reader) => reader.end() ?? [])) ?? xml.end();
}

async function* boundedLinesOf(file: string, start: number): AsyncGenerator<string[]> {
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

async function* linesOf(file: string, start: number): AsyncGenerator<string[]> {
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
