// Reads tasks from data, whether it was written as JSON, as JSON lines or as YAML.
import { Refusal } from '../../base/errors.js';
import { inert, oneLine } from '../../base/text.js';
import type { Item } from '../../loop/plan.js';
import type { Draft, Edit, Need } from '../format.js';
import { rankOf } from '../status.js';
import { type Entry, entriesOf, type Fields, hasProgress, isFields, type Path, valueIn } from './entries.js';
import { markersOf, progressOf, progressWithin } from './progress.js';

/** Sets one field of the object at a path. */
export interface Change {
  path: Path;
  key: string;
  value: string | boolean;
}

const TITLE = ['title', 'name', 'description', 'task', 'feature', 'story', 'summary', 'subject', 'content', 'text'];
/** Beads has other links too, such as `related`. */
const BLOCKING = /^(?:blocks|blocked.by|depends.on|waits.for)$/;
/** `3`, `T3` or `auth-3`, but not `boto3`. */
const LIKE_AN_ID = /^(?:[a-z]+[-_]|t|us|task|story)?\d[\d.]*$/i;
const CRITERIA = ['acceptanceCriteria', 'acceptance', 'acceptanceTests', 'criteria', 'steps'];

export function readRecords(data: unknown, edit: (change: Change) => Edit, defaultFlag = 'passes'): Draft[] {
  const entries = entriesOf(data);
  const tasks = entries.map(({ fields }) => fields);
  const markerOf = markersOf(tasks, defaultFlag);
  const [groups, phases] = [placesOf(tasks, 'parallelGroup'), placesOf(tasks, 'phase')];

  return entries.map((entry, index) => {
    const { key, done, open } = markerOf(entry.fields);
    const draft = draftOf(entry, index);
    const noun = /stories/i.test(String(entry.path.at(-2))) ? 'story' : 'task';
    return {
      ...draft,
      details: { ...draft.details, group: groups[index], phase: entry.phase ?? phases[index] },
      mark: {
        how: `set "${key}": ${JSON.stringify(done)} only when a ${noun} meets all its criteria`,
        edits: (finished) => [edit({ path: entry.path, key, value: finished ? done : open })],
        reset: (kept) =>
          [entry, ...subtasksOf(entry)]
            .filter(({ fields }, item) => !kept.has(item) && progressOf(fields, draft.title).done)
            .map(({ fields, path }) => edit({ path, key: markerOf(fields).key, value: markerOf(fields).open })),
      },
    };
  });
}

function draftOf(entry: Entry, index: number): Draft {
  const { fields } = entry;
  const [ownId] = textsIn(fields, ['id', 'taskId', 'storyId', 'featureId']);
  const [name] = textsIn(fields, TITLE);
  const where = `task ${ownId ?? index + 1}`;
  if (!name) throw new Refusal(`${where} has no title, name or description. Give it one.`);
  const title = ownId ? `${ownId}: ${name}` : name;
  const own = { text: title, ...progressWithin(entry, where) };
  const subtasks = partsOf(entry).map((part) => part.fields);
  return {
    ownId,
    title,
    aliases: () => [
      name,
      ...subtasks.flatMap(({ id }) => [`${ownId}.${id}`, String(id)].filter((each) => /\D/.test(each))),
    ],
    items: [own, ...subtasksOf(entry).map((subtask) => subtaskItem(subtask.fields, own, where))],
    needs: needsOf(fields),
    details: {
      criteria: textsIn(fields, CRITERIA),
      issueText: textsIn(fields, ['issueText'])[0],
      priority: priorityOf(fields, where),
    },
  };
}

/** A prd.json has one mark for a story, whatever else the story holds. */
function partsOf({ fields, path }: Entry): Entry[] {
  const held = path.includes('userStories') ? undefined : valueIn(fields, ['subtasks', 'tasks']);
  const key = Object.keys(fields).find((each) => fields[each] === held) ?? '';
  if (!Array.isArray(held)) return isFields(held) ? [{ fields: held, path: [...path, key] }] : [];
  return held.flatMap((part, index) => (isFields(part) ? [{ fields: part, path: [...path, key, index] }] : []));
}

/** The parts that have a mark, and so are items of the task. */
const subtasksOf = (entry: Entry): Entry[] => partsOf(entry).filter(({ fields }) => hasProgress(fields));

/** A task's own mark decides for its subtasks, as it does in Task Master. */
function subtaskItem(fields: Fields, task: Item, where: string): Item {
  const { done, optional } = progressOf(fields, `a subtask of ${where}`);
  return { text: textsIn(fields, TITLE)[0] ?? '', done: done || task.done, optional: optional || task.optional };
}

function needsOf(fields: Fields): Need[] {
  const certain = valueIn(fields, ['dependsOn', 'blockedBy']);
  const links = [certain, valueIn(fields, ['dependencies', 'needs', 'deps', 'depends'])];
  return links.flatMap((list) =>
    [list ?? []]
      .flat()
      .flatMap(namesInLink)
      .map((name): Need => {
        // Some plans list packages as their dependencies.
        const isId = list === certain || LIKE_AN_ID.test(name);
        return { name, ifUnknown: isId ? 'mistake' : 'unclear' };
      }),
  );
}

function namesInLink(link: unknown): string[] {
  if (isFields(link))
    return BLOCKING.test(String(link.type ?? 'blocks')) ? textsIn(link, ['dependsOnId', 'id', 'taskId']) : [];
  const text = String(link ?? '').trim();
  if (/^(?:none|n\/a|-|)$/i.test(text)) return [];
  return /^[\w.-]+(?:, *[\w.-]+)+$/.test(text) ? text.split(/, */) : [text];
}

function priorityOf(fields: Fields, where: string): number {
  const [priority] = textsIn(fields, ['priority']);
  const rank = priority ? rankOf(priority) : Number.MAX_VALUE;
  if (rank !== undefined) return rank;
  throw new Refusal(
    `priority of ${where} must be a number, lowest first, or high, medium or low, but is "${oneLine(priority ?? '', 60)}".`,
  );
}

/** Numbers each task's group or phase from 1: by their own numbers if all have one, or else as they first appear. */
function placesOf(tasks: Fields[], field: string): (number | undefined)[] {
  // To Ralphy, group 0 is no group.
  const names = tasks.map((task) => textsIn(task, [field]).find((name) => name !== '0' || field === 'phase'));
  const distinct = [...new Set(names)].filter((name) => name !== undefined);
  const numberIn = (name: string) => Number(/\d+(?:\.\d+)?/.exec(name)?.[0]);
  if (distinct.every((name) => numberIn(name) >= 0)) distinct.sort((a, b) => numberIn(a) - numberIn(b));
  const places = new Map<string | undefined, number>(distinct.map((name, index) => [name, index + 1]));
  return names.map((name) => places.get(name));
}

function textsIn(fields: Fields, names: string[]): string[] {
  const value = valueIn(fields, names);
  if (value === undefined) return [];
  return (Array.isArray(value) ? value : [value])
    .map((each) => inert(typeof each === 'object' ? wordsIn({ ...each }) : String(each).trim()))
    .filter(Boolean);
}

/** A criterion may be an object with a status of its own, which is no part of its text. */
function wordsIn(fields: Fields): string {
  const text = ['text', 'description', 'criterion', 'title'].map((key) => fields[key]).find(Boolean);
  const words = Object.values(fields).filter((value) => typeof value === 'string');
  return String(text ?? words.join(': '));
}
