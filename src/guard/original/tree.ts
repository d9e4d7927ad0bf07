// The present code with the original tests: a tree in which all that judges the code is as it was at the start.

import { posix } from 'node:path';
import { isCode, isTestFile, isTestSettings } from '../../checks/test-files.js';
import type { Entry } from '../../git/index-file.js';
import { shadowOf } from '../../git/shadow.js';
import { storeBlob, treeWith } from '../../git/trees.js';
import type { Loop } from '../../loop/loop.js';
import { editsOf, type FileChange, localChanges, textsIn } from '../changes.js';
import type { Edit } from '../finding.js';
import { isCalled, type Reach, reachOf } from './scripts.js';
import { hasTestSection, withOriginalSection } from './sections.js';

/** `before` is the file as it goes into the tree, and `after` as the work has left it. */
export interface Undone extends Edit {
  path: string;
  role: 'test' | 'script' | 'settings';
  entry: Entry;
}

export interface Original {
  /** Empty if no such file has changed. */
  undone: Undone[];
  reach: Reach;
}

/** The names that the product's files no longer declare, and those that they declare anew. */
interface Renames {
  gone: Set<string>;
  come: Set<string>;
}

const DECLARATION = /\b(?:function\*?|def|class|fn|func|const|type|struct|enum|interface) +(\w+)|\bexports\.(\w+) *=/g;
const IMPORT = /^\s*(?:import\b|from \S+ import\b|use \w|\} from |(?:const|let|var) [^=]+= require\([^()]*\)[\w.]*;?$)/;
const TOKEN = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+|\S/g;
/** A test's title often holds the name of what it tests. */
const TITLE = /\b((?:test|it|describe)\()(['"`]).*?\2/g;

export async function originalOf(loop: Loop, command: string, base: string, now: string): Promise<Original> {
  const all = await localChanges(loop, base, now, false);
  const changes = all.filter(({ local }) => local !== loop.settings.plan);
  const reach = await reachOf([command], (paths) => textsIn(loop, base, paths));
  const whole = changes.filter((change) => roleOf(change, reach));
  const product = changes.filter((change) => !roleOf(change, reach));
  const mixed = product.filter(({ local, status }) => hasTestSection(local) && status !== 'D');

  const [files, sections] = await Promise.all([undoFiles(loop, whole, reach), undoSections(loop, mixed, reach)]);
  const undone = [...files, ...sections];
  if (!undone.some(({ before, after }) => before && after)) return { undone, reach };
  const code = product.filter(({ local }) => isCode(local));
  const renames = renamesIn(await editsOf(loop, code));
  const follows = ({ before, after }: Edit) => before && after && onlyFollows(before.text, after.text, renames);
  return { undone: undone.filter((file) => !follows(file)), reach };
}

export function treeWithOriginals(loop: Loop, now: string, undone: Undone[]): Promise<string> {
  const entries = undone.map(({ entry }) => entry);
  return treeWith(shadowOf(loop), now, entries);
}

function roleOf({ local, status }: FileChange, { files, words }: Reach): Undone['role'] | undefined {
  // Writing the file that a check calls for may well be the task.
  if (status === 'A' && words.has(local)) return undefined;
  if (isTestSettings(local)) return 'settings';
  if (isTestFile(local)) return 'test';
  return files.has(local) ? 'script' : undefined;
}

async function undoFiles(loop: Loop, changes: FileChange[], reach: Reach): Promise<Undone[]> {
  const edits = await editsOf(loop, changes);
  return changes.map((change, index) => ({
    ...(edits[index] as Edit),
    path: change.local,
    role: roleOf(change, reach) as Undone['role'],
    entry: { path: change.path, mode: change.oldMode, blob: change.oldBlob },
  }));
}

async function undoSections(loop: Loop, changes: FileChange[], { words }: Reach): Promise<Undone[]> {
  const undone: Undone[] = [];
  for (const [index, { before, after }] of (await editsOf(loop, changes)).entries()) {
    const { local: path, path: raw, mode } = changes[index] as FileChange;
    const sides = { before: before?.text ?? '', now: after?.text ?? '' };
    const text = withOriginalSection(path, sides, (script) => isCalled(script, words));
    if (text === undefined) continue;
    const entry = { path: raw, mode, blob: await storeBlob(shadowOf(loop), text) };
    const role = path.endsWith('.rs') ? 'test' : 'settings';
    undone.push({ before: before && { path, text }, after, path, role, entry });
  }
  return undone;
}

/**
 * A test that has only followed a name or a module of the product to its new place asks for what it asked before.
 * As it was, it would not even load.
 */
export function renamesIn(product: Edit[]): Renames {
  const lacking = (from: Edit['before'], other: Edit['before']) => {
    const kept = new Set(declaredIn(other));
    return declaredIn(from).filter((name) => !kept.has(name));
  };
  return {
    gone: new Set(product.flatMap(({ before, after }) => lacking(before, after))),
    come: new Set(product.flatMap(({ before, after }) => lacking(after, before))),
  };
}

export function onlyFollows(before: string, now: string, { gone, come }: Renames): boolean {
  const [old, current] = [partsOf(before), partsOf(now)];
  const dropped = old.imports.filter((line) => !current.imports.includes(line));
  const hadToGo = (line: string) => (line.match(/[\w-]+/g) ?? []).some((word) => gone.has(word));
  if (!dropped.every(hadToGo) || old.tokens.length !== current.tokens.length) return false;
  const swaps = old.tokens.flatMap((token, at) => (token === current.tokens[at] ? [] : [[token, current.tokens[at]]]));
  const isRename = ([from = '', to = '']: (string | undefined)[]) => gone.has(from) && come.has(to);
  return dropped.length + swaps.length > 0 && swaps.every(isRename);
}

function declaredIn(file: Edit['before']): string[] {
  if (!file) return [];
  const names = [...file.text.matchAll(DECLARATION)].map(([, name, exported]) => name ?? exported ?? '');
  return [posix.parse(file.path).name, ...names];
}

function partsOf(text: string): { imports: string[]; tokens: string[] } {
  const lines = text.split('\n');
  const body = lines.filter((line) => !IMPORT.test(line)).join('\n');
  return { imports: lines.filter((line) => IMPORT.test(line)), tokens: body.replace(TITLE, '$1').match(TOKEN) ?? [] };
}
