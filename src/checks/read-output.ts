// Reads what test runners print.

import { isAbsolute, sep } from 'node:path';
import { inert } from '../base/text.js';
import { boundedLinesOf } from './log-lines.js';
import { manifestIn } from './manifest.js';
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
import { TURBO_START, TurboTasks } from './runners/turbo.js';
import { unittestReader } from './runners/unittest.js';
import { vitestReader } from './runners/vitest.js';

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

// In a workspace, one command runs the tests of several packages, often at once. This says whose each line is.

export interface OwnedLine {
  /** The package, or turbo's task. There is none for a line of the project itself. */
  owner: string | undefined;
  text: string;
}

/** The line with which a task begins. It shows the prefix that the task's other lines will have. */
const FIRST_LINES = [
  /^(?<prefix>(?<owner>\S+) \S+)\$ /, // pnpm -r
  /^(?<prefix>(?<owner>\S+)): cache (?:miss|hit|bypass)\b/, // turbo
  /^(?<prefix>\[(?<owner>\S+)\]): Process started$/, // yarn workspaces foreach -v
];
/** Prefixes that need no such line: those of a task named test, and of docker compose. */
const KNOWN_PREFIX = /^(?:([\w@/.-]+:test[\w:-]*):|([\w@/.-]+) test[\w:-]*:|([\w.-]+)-\d+ +\|)(?: |$)/;
/** Packages that run one at a time have no prefix, but npm and pnpm print this above each. Only pnpm adds the folder. */
const HEADING = /^> (@?[^@\s]+)@\S* \S+(?: (.+))?$/;
const MOST_PREFIXES = 1000;

/** Returns a function that must be given each line in turn. */
function ownerFinder(folder: string): (line: string) => OwnedLine {
  const owners = new Map<string, string>();
  let [previous, headed, turboTask]: (string | undefined)[] = [];

  function byPrefix(line: string): OwnedLine | undefined {
    for (const pattern of FIRST_LINES) {
      const { prefix, owner } = pattern.exec(line)?.groups ?? {};
      if (prefix && owner && owners.size < MOST_PREFIXES) owners.set(prefix, owner);
    }
    const [whole = '', prefix = ''] = /^(.*?):(?: |$)/.exec(line) ?? [];
    if (owners.has(prefix)) return { owner: owners.get(prefix), text: line.slice(whole.length) };
    const known = KNOWN_PREFIX.exec(line);
    return known ? { owner: known[1] ?? known[2] ?? known[3], text: line.slice(known[0].length) } : undefined;
  }

  function byHeading(line: string): OwnedLine {
    // In GitHub Actions, turbo names a task once, above its lines.
    if (TURBO_START.test(line)) turboTask = /^(?:::group::)?(\S+:\S+)$/.exec(previous ?? '')?.[1];
    const [, name, path] = HEADING.exec(line) ?? [];
    if (name) headed = packageOf(folder, name, path);
    previous = line;
    return { owner: turboTask ?? headed, text: line };
  }

  return (line) => byPrefix(line) ?? byHeading(line);
}

/** Its folder where that is known, since pnpm's prefix has the folder too. */
function packageOf(folder: string, name: string, path = ''): string | undefined {
  if (path === folder || name === manifestIn(folder)?.name) return undefined;
  return isAbsolute(path) && path.startsWith(folder + sep) ? path.slice(folder.length + 1) : name;
}
