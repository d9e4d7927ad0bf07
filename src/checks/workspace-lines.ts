// In a workspace, one command runs the tests of several packages, often at once. This says whose each line is.
import { isAbsolute, sep } from 'node:path';
import { manifestIn } from './manifest.js';
import { TURBO_START } from './runners/turbo.js';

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
export function ownerFinder(folder: string): (line: string) => OwnedLine {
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
