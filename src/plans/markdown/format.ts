// Markdown plans: checklists, spec-kit and Kiro task lists, fix_plan.md, tables, and task headings with no boxes.
import type { Draft, Format } from '../format.js';
import { boxTasks } from './box-tasks.js';
import type { Found } from './found.js';
import { headingTasks, namesOf } from './heading-tasks.js';
import { lineageOf, outlineOf, type Section } from './outline.js';
import { type LineAt, linesOf } from './source.js';
import { tableTasks } from './table-tasks.js';
import { isLastCheck, labelOf, priorityIn } from './wording.js';

export const format: Format = {
  read(source) {
    const { sections, promises } = outlineOf(source);
    const found = tasksIn(sections, linesOf(source)).sort((a, b) => a.line - b.line);
    return { drafts: draftsOf(found), promises };
  },
};

/** Boxes come first. Beside them, a table of statuses or a row of phase headings is only an overview. */
function tasksIn(sections: Section[], lineAt: LineAt): Found[] {
  const boxes = boxTasks(sections, lineAt);
  const rows = tableTasks(sections, boxes.some(isWork) ? 'boxes' : 'any', lineAt);
  const boxed = new Set(rows.length > 0 ? boxes.flatMap(({ title }) => namesOf(title)) : []);
  const isOverview = ({ title, ownId = '' }: Found) =>
    [ownId.toLowerCase(), ...namesOf(title)].some((name) => boxed.has(name));
  const marked = [...boxes, ...rows.filter((row) => !isOverview(row))];

  let tasks = [...marked, ...headingTasks(sections, 'task', marked, lineAt)];
  for (const kind of ['code', 'phase'] as const) {
    if (!tasks.some(isWork)) tasks = [...tasks, ...headingTasks(sections, kind, tasks, lineAt)];
  }
  return tasks;
}

const isWork = (task: Found): boolean => !checksTheWhole(task) && task.items.some(({ optional }) => !optional);

/** Inside a phase or a numbered part, such a heading checks that part alone. */
function checksTheWhole({ section }: Found): boolean {
  const lineage = lineageOf(section);
  const isInPart = lineage.some(({ text, level }) => level > 1 && labelOf(text) && !isLastCheck(text));
  return !isInPart && lineage.some(({ text, level }) => level > 1 && isLastCheck(text));
}

/** Adds what follows from a task's place in the plan. */
function draftsOf(tasks: Found[]): Draft[] {
  const hasWork = tasks.some(isWork);
  const ids = new Set<string | undefined>();
  let [priority, phase, run] = [0, 0, 0];
  let previous: { section: Section; phaseHeading?: Section } | undefined;

  return tasks.map((task) => {
    const { title, section } = task;
    const lineage = lineageOf(section);
    const phaseHeading = lineage.findLast(
      ({ text, level }) => labelOf(text)?.kind === 'phase' && (level > 1 || lineage.length === 2),
    );
    const isParallel = /^\S+(?: \[\w+\])* \[P\]|^\[P\]/.test(title);
    if (phaseHeading !== previous?.phaseHeading) phase++;
    if (section !== previous?.section || !isParallel) run++;
    // A bucket such as "Low priority" ranks the whole plan only where it is not inside another part.
    const outermost = lineage.findLast(({ level }) => level > 1);
    if (section !== previous?.section) priority = priorityIn(outermost?.text ?? '') ?? priority;
    previous = { section, phaseHeading };

    // People number each list from 1, so an id that comes again is no id.
    const id = task.ownId ?? labelOf(title)?.id;
    const ownId = ids.has(id) ? undefined : id;
    ids.add(id);
    return {
      ...task,
      ownId,
      aliases: [...namesOf(title), ...(task.aliases ?? [])],
      details: {
        priority,
        lastCheck: hasWork && checksTheWhole(task),
        phase: phase || undefined,
        parallelRun: isParallel ? run : undefined,
        ...task.details,
      },
    };
  });
}
