// Compares snapshots.
import { headOf, isObjectId } from './refs.js';
import { git, gitBytes, gitFields, lineInput, type RawPath, readable } from './run.js';
import type { Shadow } from './shadow.js';

export interface Change {
  /** A is added, D deleted, M or T modified, R renamed. */
  status: string;
  path: RawPath;
  /** The path before a rename. */
  from: RawPath;
  mode: string;
  oldMode: string;
  blob: string;
  oldBlob: string;
}

export interface Difference {
  files: { path: string; added: number; removed: number }[];
  patch: string;
}

const PLAIN = ['--no-color', '--no-ext-diff', '--no-textconv'];

/** One landing asks about the same few trees again and again, and what an object id holds never changes. */
const lastCompared = new Map<string, Change[]>();
const MOST_REMEMBERED = 16;

export async function changesBetween(shadow: Shadow, from: string, to: string, renames: boolean): Promise<Change[]> {
  if (from === to) return [];
  const key = `${from} ${to} ${renames}`;
  const changes = lastCompared.get(key) ?? (await compare(shadow, from, to, renames));
  if (lastCompared.size >= MOST_REMEMBERED) lastCompared.clear();
  if (isObjectId(from) && isObjectId(to)) lastCompared.set(key, changes);
  return [...changes];
}

export const pathsBetween = async (shadow: Shadow, from: string, to: string): Promise<RawPath[]> =>
  (await changesBetween(shadow, from, to, false)).map(({ path }) => path);

async function compare(shadow: Shadow, from: string, to: string, renames: boolean): Promise<Change[]> {
  const fields = await gitFields(
    ['diff-tree', '-r', '-z', ...(renames ? ['-M', '-l5000'] : []), '--end-of-options', from, to],
    shadow,
  );
  const changes: Change[] = [];
  for (let at = 0; at < fields.length; ) {
    const [oldMode = '', mode = '', oldBlob = '', blob = '', score = ''] = (fields[at++] as string).slice(1).split(' ');
    const before = fields[at++] as string;
    const path = score.startsWith('R') ? (fields[at++] as string) : before;
    changes.push({ status: score.charAt(0), path, from: before, mode, oldMode, blob, oldBlob });
  }
  return changes;
}

/** Reads objects by id or as `tree:path`. One that does not exist is empty. */
export async function readBlobs(shadow: Shadow, names: string[]): Promise<Map<string, Buffer>> {
  const output = await gitBytes(['cat-file', '--batch'], { ...shadow, input: lineInput(names) });
  let at = 0;
  return new Map(
    names.map((name) => {
      const start = output.indexOf('\n', at) + 1;
      const size = Number(output.toString('latin1', at, start).split(' ').at(-1));
      at = Number.isNaN(size) ? start : start + size + 1;
      return [name, output.subarray(start, start + (size || 0))];
    }),
  );
}

export interface PatchOptions {
  /** In bytes. */
  most?: number;
  binary?: boolean;
}

export const patchBetween = (
  shadow: Shadow,
  from: string,
  to: string,
  { most, binary }: PatchOptions,
): Promise<Buffer> =>
  gitBytes(['diff-tree', '-M', '--stat', binary ? '--binary' : '--patch', ...PLAIN, '--end-of-options', from, to], {
    ...shadow,
    most,
  });

/** Compares many pairs of trees in one git process. Patches stop once they have filled `patchBytes`. */
export async function differences(shadow: Shadow, pairs: [string, string][], patchBytes = 0): Promise<Difference[]> {
  const input = lineInput(pairs.map((pair) => pair.join(' ')));
  const sections = async (flags: string[], most?: number) => {
    const output = await gitBytes(['diff-tree', '--stdin', '-r', '-M', ...PLAIN, ...flags], { ...shadow, input, most });
    return output
      .toString()
      .split(/(?<=^|\n)[0-9a-f]{40,64} [0-9a-f]{40,64}\n/)
      .slice(1);
  };
  const [counts, patches] = await Promise.all([
    sections(['--numstat']),
    patchBytes > 0 ? sections(['--patch'], patchBytes) : [],
  ]);
  return pairs.map((_, index) => ({
    files: [...(counts[index] ?? '').matchAll(/^(\S+)\t(\S+)\t(.+)$/gm)].map(([, added, removed, path = '']) => {
      return { path, added: Number(added) || 0, removed: Number(removed) || 0 };
    }),
    patch: patches[index] ?? '',
  }));
}

/** Files that commits since `since` have changed, and whose committed content is not what lies in the folder. */
export async function committedOtherwise(cwd: string, since: string | null): Promise<string[]> {
  if (!(await headOf(cwd))) return [];
  const names = ['diff', '--name-only', '--no-renames', '--relative', '-z'];
  // While a merge from the base branch is under way, HEAD lacks some of `since`, and that is no change of the agent's.
  const fork = since && (await git(['merge-base', '--end-of-options', since, 'HEAD'], { cwd }).catch(() => since));
  const committed = fork && new Set(await gitFields([...names, '--end-of-options', fork, 'HEAD', '--'], { cwd }));
  const differing = await gitFields([...names, 'HEAD', '--'], { cwd });
  return differing.filter((path) => !committed || committed.has(path)).map(readable);
}
