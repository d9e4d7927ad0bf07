// Markdown plans: checklists, spec-kit and Kiro task lists, fix_plan.md, tables, and task headings with no boxes.

import { firstFew, inert, oneLine } from '../../base/text.js';
import type { Draft, Format, Need } from '../format.js';
import { parseJson } from '../json.js';
import { checksTheWhole, type Found, isWork } from './found.js';
import { hasParallelMark, labelOf, namesOf } from './labels.js';
import { type Line, lineageOf, linesOf, outlineOf, type Section } from './outline.js';
import { openRows } from './table-tasks.js';
import { bareHeadings, notListedIn, tasksIn } from './tasks.js';
import { isLegend, isOptionalHeading, priorityIn } from './wording.js';

/** Such as `-[ ] a`, `• [ ] a`, `**[ ] a**`, `\[ \] a`, `☐ a`, or a box with no bullet. */
const LIKE_A_BOX = /^\s*(?:[-*+•·●◦▪–—]|\d+[.)])?\s*\**(?:\\?\[ \\?\]|[☐⬜🔲◻□]\ufe0f?) +[\p{L}\d*`]/u;

export const format: Format = {
  read(source) {
    const { sections, promises } = outlineOf(source);
    const tasks = tasksIn(sections, linesOf(source));
    const waves = needsByWave(source, tasks);
    const [ids, places] = [ownIdsOf(tasks), placesOf(tasks)];
    const drafts = tasks.map((task, index) => ({
      ...task,
      ownId: ids[index],
      needs: [...(task.needs ?? []), ...(waves[index] ?? [])],
      aliases: () => [...namesOf(task.title), ...(task.aliases?.() ?? [])],
      details: { ...places[index], ...task.details },
    }));
    const passedOver = () => named(overviewIn(sections, tasks), tasks);
    const unaccounted = () => named(sections.flatMap(nearBoxesIn), tasks);
    return { drafts: asOneTask(source, tasks) ?? drafts, promises, passedOver, unaccounted };
  },
};

/** People number each list from 1, so an id that comes again is no id. Nor is a phase's number, beside tasks' own. */
function ownIdsOf(tasks: Found[]): (string | undefined)[] {
  const labels = tasks.map(({ title }) => labelOf(title));
  const tasksAreNumbered = labels.some((label) => label?.kind === 'task');
  const taken = new Set<string | undefined>();
  return tasks.map(({ ownId }, index) => {
    const label = labels[index];
    const id = ownId ?? (tasksAreNumbered && label?.kind === 'phase' ? undefined : label?.id);
    if (taken.has(id)) return undefined;
    taken.add(id);
    return id;
  });
}

/** What follows from each task's place in the plan. */
function placesOf(tasks: Found[]): Draft['details'][] {
  const hasWork = tasks.some(isWork);
  let [priority, phase, run, lastCheck] = [0, 0, 0, false];
  let previous: Section | undefined;

  return tasks.map((task) => {
    const { title, section } = task;
    if (section !== previous) {
      if (phaseOf(section) !== phaseOf(previous)) phase++;
      // A bucket such as "Low priority" ranks the whole plan only where it is not inside another part.
      const outermost = lineageOf(section).findLast(({ level }) => level > 1);
      priority = priorityIn(outermost?.text ?? '') ?? priority;
      lastCheck = hasWork && checksTheWhole(task);
    }
    const isParallel = hasParallelMark(title);
    if (section !== previous || !isParallel) run++;
    previous = section;
    return { priority, lastCheck, phase: phase || undefined, parallelRun: isParallel ? run : undefined };
  });
}

const phaseOf = (section?: Section): Section | undefined =>
  lineageOf(section).find(({ text }) => labelOf(text)?.kind === 'phase');

/** A file for one task has its title in the front matter, and boxes only for its criteria. */
function asOneTask(source: string, tasks: Found[]): Draft[] | undefined {
  const title = /^---\r?\n(?:(?!---).*\r?\n)*?title: *["']?(.+?)["']?\s*$/m.exec(source.slice(0, 2000))?.[1];
  if (!title || !source.startsWith('---') || tasks.length === 0 || !tasks.every(checksTheWhole)) return undefined;
  const marks = tasks.flatMap(({ mark }) => mark ?? []);
  const mark = { how: marks[0]?.how ?? '', edits: (done: boolean) => marks.flatMap(({ edits }) => edits(done)) };
  return [{ title: inert(title), items: tasks.flatMap(({ items }) => items), mark }];
}

/** Headings and rows that no task stands for. */
function overviewIn(sections: Section[], tasks: Found[]): Line[] {
  const headings = (['task', 'code', 'phase'] as const).flatMap((kind) => bareHeadings(sections, kind, tasks));
  const overview = [...openRows(sections), ...headings.filter(({ text }) => !isOptionalHeading(text))];
  return notListedIn(tasks, overview, ({ text }) => namesOf(text));
}

function named(lines: Line[], tasks: Found[]): string | undefined {
  const taken = new Set(tasks.map(({ line }) => line));
  const places = lines
    .filter(({ line }) => !taken.has(line))
    .sort((a, b) => a.line - b.line)
    .map(({ text, line }) => `line ${line + 1}, "${oneLine(text, 40)}"`);
  if (places.length === 0) return undefined;
  return `Not read as tasks: ${firstFew(places, 5).join('; ')}. If they are work to do, give each a box: - [ ] what to do`;
}

function nearBoxesIn({ text, prose, groups }: Section): Line[] {
  if (isLegend(text)) return [];
  return [...prose, ...groups.flat().flatMap((box) => box.prose)].filter((line) => LIKE_A_BOX.test(line.text));
}

// Kiro closes a plan with a block of JSON that sorts the subtasks into waves. Each wave waits for the one before.

const BLOCK = /^```json\s*\n(\s*\{\s*"waves"[\s\S]*?)^```/m;

/** What each task needs, by its index. A task that is in no wave, as a checkpoint is, waits for all before it. */
function needsByWave(source: string, tasks: Found[]): Need[][] {
  const block = BLOCK.exec(source)?.[1];
  if (!block) return [];
  const { waves } = parseJson(block) as { waves: { tasks?: unknown[] }[] };
  if (!Array.isArray(waves)) return [];

  const ids = tasks.map(({ title }) => labelOf(title)?.id ?? '');
  const holds = (id: string, member: unknown) => `${member}` === id || `${member}`.startsWith(`${id}.`);
  const first = ids.map((id) => waves.findIndex((wave) => [wave?.tasks].flat().some((member) => holds(id, member))));
  return first.map((wave, index) => {
    const isEarlier = (other: number, at: number) => (wave < 0 ? at < index : other >= 0 && other < wave);
    const previous = Math.max(...first.filter((other) => other < wave));
    const needed = ids.filter((_, at) => isEarlier(first[at] as number, at) && (wave < 0 || first[at] === previous));
    return needed.map((name) => ({ name, ifUnknown: 'prose' }));
  });
}
