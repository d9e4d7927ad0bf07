// Follows the checks' commands to the scripts that they run, and from those to the scripts that they run in turn.
import { posix } from 'node:path';
import { type ShellReader, shellReader } from '../../base/command-line.js';
import { parseManifest } from '../../checks/manifest.js';

export interface Reach {
  /** Scripts that are part of the checks. The product, which they also run, is not among them. */
  files: Set<string>;
  /** Every word of the commands and scripts, which includes the names of the package scripts that they call. */
  words: Set<string>;
}

/** The texts of those of `paths` that are files. */
export type ReadFiles = (paths: string[]) => Promise<Map<string, string>>;

export const TASK_FILES = new Map([
  ['make', ['Makefile', 'makefile', 'GNUmakefile']],
  ['just', ['justfile', 'Justfile']],
  ['task', ['Taskfile.yml', 'Taskfile.yaml']],
  ['rake', ['Rakefile']],
]);
const INTERPRETER = /^(?:(?:ba|z|da)?sh|source|\.|node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|pwsh|run)$/;
const CHECK_NAME =
  /(?:^|[._-])(?:(?:run)?(?:tests?|checks?)|checker|verify|lint|validate|smoke|assert|ci|e2e|spec)(?:[._-]|$)/i;
const TOOL_FOLDER = /(?:^|\/)(?:scripts?|tools?|\.?ci|hack|checks?)\//;
const PRODUCT_FOLDER = /(?:^|\/)(?:src|lib|app|pkg|dist)\//;
const DEEPEST = 5;

export async function reachOf(commands: string[], read: ReadFiles): Promise<Reach> {
  const manifest = (await read(['package.json'])).get('package.json') ?? '';
  const shell = await shellReader();
  const files = new Map<string, string>();
  const called = () => scriptsReached(manifest, [...commands, ...files.values()]).map(([, run]) => run);
  for (let depth = 0; depth < DEEPEST; depth++) {
    const candidates = [
      ...[...commands, ...called()].flatMap((text) => scriptsIn(text, '', shell)),
      ...[...files].flatMap(([path, text]) => scriptsIn(text, path, shell)),
    ];
    const found = await read([...new Set(candidates)].filter((path) => !files.has(path)));
    if (found.size === 0) break;
    for (const [path, text] of found) files.set(path, text);
  }
  const words = [...commands, ...called(), ...files.values()].flatMap(wordsOf);
  return { files: new Set(files.keys()), words: new Set(words) };
}

/** The package scripts that the commands call, directly or through one another. */
export function scriptsReached(manifest: string, commands: string[]): [name: string, run: string][] {
  const scripts = Object.entries(parseManifest(manifest)?.scripts ?? {});
  const words = new Set(commands.flatMap(wordsOf));
  const reached = new Map<string, string>();
  for (let known = -1; known < reached.size; ) {
    known = reached.size;
    for (const [name, run] of scripts.filter(([name]) => isCalled(name, words))) {
      reached.set(name, String(run));
      for (const word of wordsOf(String(run))) words.add(word);
    }
  }
  return [...reached];
}

export const isCalled = (script: string, words: Set<string>): boolean =>
  words.has(script) || words.has(script.replace(/^(?:pre|post)/, '')) || words.has(script.replace(/:[^:]*$/, ':*'));

/** Whatever could be a name or a path, in a text of any language: a Makefile, a program or a command. */
export const wordsOf = (text: string): string[] =>
  text
    .replaceAll('\\', '/')
    .split(/[\s;&|()'"`=,<>[\]]+/)
    .map((word) => word.replace(/^@?(?:\.\/)?/, ''))
    .filter(Boolean);

/** `caller` is the path of the script that `text` is from, or empty for a command. */
function scriptsIn(text: string, caller: string, shell: ShellReader): string[] {
  const words = wordsOf(text);
  const taskFiles = words.flatMap((word) => TASK_FILES.get(word) ?? []);
  const paths = words.flatMap((word) => pathsFor(word, caller));
  if (!caller) return [...taskFiles, ...executedBy(text, shell).filter(mayBeCheck), ...paths.filter(hasCheckName)];
  const isTooling = TOOL_FOLDER.test(caller) || [...TASK_FILES.values()].flat().includes(caller);
  return [...taskFiles, ...paths.filter((path) => hasCheckName(path) || (isTooling && TOOL_FOLDER.test(path)))];
}

/** A script names a file from where the check runs, or from its own folder, often through a variable. */
function pathsFor(word: string, caller: string): string[] {
  const path = word.replace(/^(?:\$\{?\w+\}?)?\//, '');
  if (!/^[\w./-]+$/.test(path) || !/[./]/.test(path)) return [];
  return [posix.normalize(path), posix.join(posix.dirname(caller), path)];
}

/** The programs that a command starts, and the scripts that it gives to an interpreter. */
export const executedBy = (command: string, shell: ShellReader): string[] =>
  shell.commandsOf(command.replaceAll('\\', '/')).flatMap((each) => {
    const words = each.words.filter((word) => !/^-|^[A-Z_]+=/.test(word)).flatMap(wordsOf);
    return words.filter((_, index) => index === 0 || INTERPRETER.test(words[index - 1] ?? ''));
  });

const hasCheckName = (path: string): boolean => CHECK_NAME.test(posix.basename(path)) && isScript(path);

/** A module named `validate.js` is more likely the product than a check. */
const isScript = (path: string): boolean =>
  !PRODUCT_FOLDER.test(path) && (TOOL_FOLDER.test(path) || !/^(?:validate|verify)\.(?!sh$)/.test(posix.basename(path)));

/** A command such as `node app.js` runs the very thing that is to be fixed. */
export const mayBeCheck = (path: string): boolean =>
  !PRODUCT_FOLDER.test(path) &&
  (TOOL_FOLDER.test(path) || /\.(?:sh|bash|bat|cmd|ps1)$/.test(path) || CHECK_NAME.test(posix.basename(path)));
