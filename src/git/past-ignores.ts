// Asks git what a snapshot's own .gitignore files would ignore.
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { readBlobs } from './diff.js';
import { isIgnoreFile, onDisk } from './paths.js';
import { fieldsOf, gitFields, pathInput, type RawPath, tryGit } from './run.js';
import type { Shadow } from './shadow.js';

/** `excludes` is what the repository's info/exclude held at the time. */
export async function ignoredIn(shadow: Shadow, tree: string, excludes: string, paths: RawPath[]): Promise<RawPath[]> {
  const rules = (await gitFields(['ls-tree', '-r', '-z', '--end-of-options', tree], shadow))
    .map((entry) => ({ blob: entry.split(/[ \t]/)[2] ?? '', path: entry.slice(entry.indexOf('\t') + 1) }))
    .filter(({ path }) => isIgnoreFile(path));
  const blobs = await readBlobs(
    shadow,
    rules.map(({ blob }) => blob),
  );
  const cwd = mkdtempSync(join(tmpdir(), 'ralph-'));
  try {
    // Later lines win, so the project's own rules go after these.
    writeFileSync(join(cwd, '.gitignore'), `${excludes}\n`);
    for (const { blob, path } of rules) {
      mkdirSync(onDisk(cwd, posix.dirname(path)), { recursive: true });
      appendFileSync(onDisk(cwd, path), blobs.get(blob) as Buffer);
    }
    // Without the dot, a name that starts with a colon would be read as a pattern.
    const how = { cwd, env: { ...shadow.env, GIT_WORK_TREE: cwd }, input: pathInput(paths.map((path) => `./${path}`)) };
    const { code, stdout, stderr } = await tryGit(['check-ignore', '--no-index', '--stdin', '-z'], how);
    if (code !== 0 && code !== 1) throw new Error(`git check-ignore failed: ${stderr}`);
    return fieldsOf(stdout).map((path) => path.slice(2));
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
