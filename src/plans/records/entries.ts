// Finds the list of tasks in data from JSON or YAML, and reads fields under any of their names.
import { Refusal } from '../../base/errors.js';
import { firstFew, oneLine } from '../../base/text.js';

export type Fields = Record<string, unknown>;
export type Path = (string | number)[];

export interface Entry {
  fields: Fields;
  path: Path;
  /** The place of the phase that it is listed in. */
  phase?: number;
  /** The phases and epics that it is listed in. */
  holders?: Fields[];
}

const TASK_LISTS = ['userStories', 'stories', 'tasks', 'features'];
const PHASE_LISTS = ['phases', 'milestones', 'sprints', 'waves'];
const LISTS = [...TASK_LISTS, ...PHASE_LISTS, 'epics', 'categories', 'issues', 'items', 'todos', 'tests'];
const FLAGS = ['passes', 'passed', 'passing', 'complete', 'completed', 'done'];

export function entriesOf(data: unknown): Entry[] {
  if (Array.isArray(data)) return entriesIn(data, []);
  if (!isFields(data)) throw new Refusal('it holds no list of tasks. Add one under "tasks".');
  const key = markedListOf(data) ?? listKeyOf(data, LISTS);
  if (key) return entriesIn(data[key] as unknown[], [key]);

  // Task Master keeps a list under each tag.
  const tags = Object.keys(data).filter((tag) => isFields(data[tag]) && listKeyOf(data[tag], LISTS));
  const tag = tags.length === 1 ? tags[0] : tags.find((each) => each === 'master');
  if (tag) return entriesOf(data[tag]).map((entry) => ({ ...entry, path: [tag, ...entry.path] }));
  if (tags.length > 1)
    throw new Refusal(
      `it has tasks under ${named(tags)}, and none under "master". Put the ones to do in a file of their own.`,
    );
  if (LISTS.some((name) => Array.isArray(data[name]))) return [];
  throw new Refusal(
    `it has no userStories, stories, tasks or features list (its fields are ${named(Object.keys(data)) || 'none'}). ` +
      'Give the list of tasks one of those names.',
  );
}

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The first of these fields that is there, spelled as it is there: `dependsOn` also finds `depends_on`. */
function keyOf(
  fields: Fields,
  names: string[],
  fits = (value: unknown): boolean => value !== undefined,
): string | undefined {
  const keys = keysOf(fields);
  for (const name of names) {
    const key = keys.get(plainOf(name));
    if (key && fits(fields[key])) return key;
  }
  return undefined;
}

export function valueIn(fields: Fields, names: string[]): unknown {
  const key = keyOf(fields, names, (value) => value !== null && value !== '');
  return key && fields[key];
}

/** The field that says true or false for done. */
export const flagKeyOf = (fields: Fields): string | undefined => keyOf(fields, FLAGS);

export const statusKeyOf = (fields: Fields): string | undefined => keyOf(fields, ['status', 'state']);

export const hasProgress = (fields: Fields): boolean => Boolean(flagKeyOf(fields) ?? statusKeyOf(fields));

// A long plan has the same few keys over and over, and each task is asked for dozens of names.
const plainKeys = new Map<string, string>();
const keysByTask = new WeakMap<Fields, Map<string, string>>();

function plainOf(key: string): string {
  let plain = plainKeys.get(key);
  if (plain === undefined) {
    plain = key.toLowerCase().replace(/[-_ ]/g, '');
    plainKeys.set(key, plain);
  }
  return plain;
}

function keysOf(fields: Fields): Map<string, string> {
  let keys = keysByTask.get(fields);
  if (!keys) {
    keys = new Map();
    for (const key of Object.keys(fields).reverse()) keys.set(plainOf(key), key);
    keysByTask.set(fields, keys);
  }
  return keys;
}

const named = (keys: string[]): string =>
  firstFew(
    keys.map((key) => `"${oneLine(key, 40)}"`),
    8,
  ).join(', ');

/** Of several lists, the one with marks is the plan. That of a prd.json is always its stories. */
function markedListOf(data: Fields): string | undefined {
  const hasMarks = (list: unknown) => Array.isArray(list) && list.filter(isFields).some(hasProgress);
  const marked = TASK_LISTS.flatMap((name) => keyOf(data, [name], hasMarks) ?? []);
  if (marked.length < 2 || marked[0] === 'userStories') return marked[0];
  throw new Refusal(
    `it has tasks under ${named(marked)}. Put them in one list, or rename the one that is not to be done.`,
  );
}

/** A list of objects counts first, since `features` may be a mere list of words beside the real tasks. */
const listKeyOf = (fields: Fields, names: string[]): string | undefined =>
  keyOf(fields, names, isListOfFields) ?? keyOf(fields, names, (value) => Array.isArray(value) && value.length > 0);

const isListOfFields = (value: unknown): boolean => Array.isArray(value) && value.some(isFields);

function entriesIn(list: unknown[], path: Path, outerPhase?: number): Entry[] {
  const name = String(path.at(-1));
  return list.flatMap((fields, index): Entry | Entry[] => {
    if (!isFields(fields))
      throw new Refusal(
        `task ${index + 1} is ${oneLine(JSON.stringify(fields), 60)}. Write it as an object with a title.`,
      );
    const phase = outerPhase ?? (PHASE_LISTS.includes(name) ? index + 1 : undefined);
    const inner = innerListOf(fields, name);
    if (!inner) return { fields, path: [...path, index], phase };
    const held = entriesIn(fields[inner] as unknown[], [...path, index, inner], phase);
    return held.map((entry) => ({ ...entry, holders: [fields, ...(entry.holders ?? [])] }));
  });
}

/** The list of tasks in an entry that only holds them, as a phase or an epic does. A task's own `tasks` are subtasks. */
function innerListOf(fields: Fields, listName: string): string | undefined {
  if (listName === 'userStories') return undefined;
  const inner = keyOf(fields, [...TASK_LISTS, 'epics', 'items'], isListOfFields);
  if (!inner || !hasProgress(fields) || PHASE_LISTS.includes(listName)) return inner;
  const areSubtasks = TASK_LISTS.includes(listName) && inner === 'tasks';
  const haveMarks = (fields[inner] as unknown[]).filter(isFields).some(hasProgress);
  return haveMarks && !areSubtasks ? inner : undefined;
}
