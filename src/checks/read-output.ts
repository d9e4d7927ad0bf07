// Reads what test runners print.
import { sep } from 'node:path';
import { inert } from '../base/text.js';
import { boundedLinesOf } from './log-lines.js';
import { mergeReports, ownedBy, type Reader, renamed, type TestReport } from './report.js';
import { bunReader } from './runners/bun.js';
import { cargoReader } from './runners/cargo.js';
import { goReader } from './runners/go.js';
import { jestReader } from './runners/jest.js';
import { junitReader } from './runners/junit.js';
import { mochaReader } from './runners/mocha.js';
import { nodeReader } from './runners/node.js';
import { playwrightReader } from './runners/playwright.js';
import { pytestReader } from './runners/pytest.js';
import { tapReader } from './runners/tap.js';
import { TurboTasks } from './runners/turbo.js';
import { unittestReader } from './runners/unittest.js';
import { vitestReader } from './runners/vitest.js';
import { ownerFinder } from './workspace-lines.js';

const LINE_READERS: ((folder: string) => Reader)[] = [
  nodeReader,
  tapReader,
  vitestReader,
  jestReader,
  mochaReader,
  bunReader,
  playwrightReader,
  pytestReader,
  unittestReader,
  goReader,
  cargoReader,
];
const LONGEST_LINE = 600;
const MOST_OWNERS = 1000;

/** Reads `file` from the byte `start`. The name of a test in a workspace package begins with that package. */
export async function readOutput(file: string, folder: string, start = 0): Promise<TestReport | undefined> {
  const findOwner = ownerFinder(folder);
  const turbo = new TurboTasks();
  const readers = new Map<string | undefined, Reader>();

  function readerOf(owner: string | undefined): Reader {
    const key = readers.has(owner) || readers.size < MOST_OWNERS ? owner : undefined;
    const reader = readers.get(key) ?? anyRunnerReader(folder);
    readers.set(key, reader);
    return reader;
  }

  await eachLine(file, start, (line) => {
    const { owner, text } = findOwner(line);
    turbo.read(owner, text);
    readerOf(owner).read(text);
  });
  for (const { task, log } of await turbo.unprintedLogs(folder)) await eachLine(log, 0, readerOf(task).read);

  const reports = [...readers].flatMap(([owner, reader]) => {
    const report = reader.end();
    return report ? [ownedBy(owner, report)] : [];
  });
  return mergeReports(reports);
}

function anyRunnerReader(folder: string): Reader {
  const readers = LINE_READERS.map((create) => create(folder));
  const xml = junitReader(folder);
  return {
    read(whole) {
      xml.read(whole);
      const line = whole.slice(0, LONGEST_LINE).trimEnd();
      if (line) for (const reader of readers) reader.read(line);
    },
    end() {
      // A runner that prints XML beside its usual output tells of the same tests twice.
      const report = mergeReports(readers.flatMap((reader) => reader.end() ?? [])) ?? xml.end();
      // Without the folder, a test has the same name in a copy of the files.
      return report && renamed(report, (name) => name.replaceAll(folder + sep, ''));
    },
  };
}

async function eachLine(file: string, start: number, read: (line: string) => void): Promise<void> {
  for await (const lines of boundedLinesOf(file, start)) {
    for (const line of lines) if (line) read(inert(line).trimEnd());
  }
}
