// Some files serve the product and the tests at once. Only their part for the tests is put back.
import { posix } from 'node:path';
import { parseManifest } from '../../checks/manifest.js';

const INI = /^\[(?:tool[.:])?(?:pytest|coverage|tox)\b.*(?:\n(?!\[).*)*\n?/gm;
const RUST = /^#\[cfg\(test\)\]\s*(?:pub )?mod \w+ \{(?:.*\}$|[\s\S]*?^\})/gm;
const VITE = /^( +)test: \{(?:.*\},?$|[\s\S]*?^\1\},?)/gm;
const MANIFEST_KEYS = ['jest', 'vitest', 'mocha', 'ava', 'tap', 'nyc', 'c8'];

export const hasTestSection = (path: string): boolean =>
  /^(?:package\.json|pyproject\.toml|setup\.cfg|vite\.config\.\w+|.*\.rs)$/.test(posix.basename(path));

/**
 * The file as it is `now`, with its part for the tests as it was `before`. Nothing if that part has not changed.
 * `isRun` tells which package scripts the checks reach.
 */
export function withOriginalSection(
  path: string,
  { before, now }: { before: string; now: string },
  isRun: (script: string) => boolean,
): string | undefined {
  if (path.endsWith('.json')) return withOriginalManifest(before, now, isRun);
  const isIni = /\.(?:toml|cfg)$/.test(path);
  const inCode = path.endsWith('.rs') ? RUST : VITE;
  const pattern = isIni ? INI : inCode;
  const [old, current] = [before, now].map((text) => text.match(pattern)?.join('\n').trimEnd() ?? '');
  if (old === current) return undefined;
  if (isIni) return `${now.replace(pattern, '')}\n${old}\n`;
  // Tests that have left a file of code may have moved with what they test. If they are gone, the count shows it.
  if (!current || (!old && pattern === RUST)) return undefined;
  const replacements = [old];
  return now.replace(pattern, () => replacements.pop() ?? '');
}

function withOriginalManifest(before: string, now: string, isRun: (script: string) => boolean): string | undefined {
  const [old, current] = [parseManifest(before), parseManifest(now)];
  if (!old || !current) return undefined;
  const original = { ...current, scripts: { ...current.scripts } };
  const unchanged = JSON.stringify(original);
  for (const key of MANIFEST_KEYS) Object.assign(original, { [key]: old[key] });
  for (const name of Object.keys({ ...old.scripts, ...current.scripts }).filter(isRun)) {
    // Writing a script that the checks call for may well be the task. A new hook around an old one is not.
    const existed = [name, name.replace(/^(?:pre|post)/, '')].some((each) => isScript(old.scripts?.[each]));
    if (existed) original.scripts[name] = old.scripts?.[name];
  }
  return JSON.stringify(original) === unchanged ? undefined : `${JSON.stringify(original, null, 2)}\n`;
}

/** `npm init` writes a test script that only says that there is none. */
const isScript = (text: unknown): boolean => typeof text === 'string' && !text.includes('no test specified');

/** The `old` Rust code with the tests of the `current` one. Nothing if those have not changed. */
export function withInlineTestsOf(current: string, old: string): string | undefined {
  const [before, now] = [old, current].map((text) => text.match(RUST)?.join('\n') ?? '');
  return now && now !== before ? `${old.replace(RUST, '')}\n${now}\n` : undefined;
}
