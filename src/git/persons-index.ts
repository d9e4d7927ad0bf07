// Changes the person's own index. What they have staged stays staged, and each file keeps its flags.

import type { Place } from '../base/locate.js';
import { changesBetween } from './diff.js';
import { type Entry, setEntries } from './index-file.js';
import { mergeFile, type TreeChange } from './merge-trees.js';
import { headOf } from './refs.js';
import { git, gitFields, pathInput, type RawPath } from './run.js';
import { type Shadow, shadowOf, writingToRepository } from './shadow.js';
import { entriesOf } from './trees.js';

/** Whether the agent has staged this content. */
export type IsAgents = (blob: string) => boolean;

/** What `git add --intent-to-add` stages, under either hash. */
const EMPTY = /^(?:e69de29bb2d1d643|473a0f4c3be8a936)/;

/** Makes the change from one commit to another in the index too. It can be run again. */
export async function followCommits(
  shadow: Shadow,
  from: string | null,
  to: string | null,
  isAgents: IsAgents,
): Promise<void> {
  if (!to || from === to) return;
  const repository = writingToRepository(shadow);
  const before = from ?? (await git(['mktree'], { ...repository, input: '' }));
  const [changes, index] = await Promise.all([changesBetween(shadow, before, to, false), stagedEntries(shadow.cwd)]);
  const entries: Entry[] = [];
  for (const change of changes) {
    const staged = index.get(change.path);
    const isPersons =
      staged &&
      ![change.oldBlob, change.blob].includes(staged.blob) &&
      !EMPTY.test(staged.blob) &&
      !isAgents(staged.blob);
    const entry = isPersons ? await mergeFile(repository, change, staged) : change;
    if (entry) entries.push(entry);
  }
  await setStaged(shadow.cwd, entries, index);
}

/** Takes back what the agent has staged, for work that has been set aside with this change to the files. */
export async function unstageSetAside(place: Place, { from, to }: TreeChange, isAgents: IsAgents): Promise<void> {
  const shadow = shadowOf(place);
  const { cwd } = shadow;
  if (!shadow.repository) return;
  const [committed, index] = await Promise.all([entriesOf({ cwd }, await headOf(cwd)), stagedEntries(cwd)]);
  const restored = new Map((await changesBetween(shadow, from, to, false)).map((change) => [change.path, change]));
  const stale = [...new Set([...index.keys(), ...restored.keys()])].filter((path) => {
    const [staged, change] = [index.get(path), restored.get(path)];
    if (staged?.blob === committed.get(path)?.blob && staged?.mode === committed.get(path)?.mode) return false;
    if (!staged) return change?.status === 'A';
    return staged.blob === change?.oldBlob || isAgents(staged.blob);
  });
  const absent = (path: RawPath) => ({ path, mode: '000000', blob: '0'.repeat(from.length) });
  await setStaged(
    cwd,
    stale.map((path) => committed.get(path) ?? absent(path)),
    index,
  );
}

/** Git drops the flags of an entry that it replaces. */
export async function setStaged(cwd: string, entries: Entry[], index: Map<RawPath, Staged>): Promise<void> {
  await setEntries(entries, { cwd });
  const present = entries.filter(({ mode }) => mode !== '000000').map(({ path }) => path);
  for (const [flag, tags] of Object.entries({ '--skip-worktree': 'Ss', '--assume-unchanged': 'hs' })) {
    const paths = present.filter((path) => tags.includes(index.get(path)?.tag ?? 'H'));
    if (paths.length > 0) await git(['update-index', '-z', flag, '--stdin'], { cwd, input: pathInput(paths) });
  }
}

/** `tag` is the letter that `git ls-files -v` gives it. */
type Staged = Entry & { tag: string };

export async function stagedEntries(cwd: string): Promise<Map<RawPath, Staged>> {
  const lines = await gitFields(['ls-files', '-z', '-v', '--stage'], { cwd });
  const entries = lines.map((line) => {
    const [tag = '', mode = '', blob = ''] = line.split(' ');
    return { tag, mode, blob, path: line.slice(line.indexOf('\t') + 1) };
  });
  return new Map(entries.map((entry) => [entry.path, entry]));
}
