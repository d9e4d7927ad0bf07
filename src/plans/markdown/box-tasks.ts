// Tasks made of boxes. Boxes under a heading are one task; in a queue, or with an id of its own, each is a task.

import { decidingItems } from '../../loop/plan.js';
import { stateOf } from '../status.js';
import { type Box, statusOf, tickBox } from './boxes.js';
import type { Found } from './found.js';
import { hasParallelMark, labelOf, needsIn } from './labels.js';
import { type Line, type LineAt, lineageOf, type Section } from './outline.js';
import { isLastCheck, isLegend, isOptionalHeading, isPartOfTask, isPlaceholder, isQueue } from './wording.js';

export function boxTasks(sections: Section[], lineAt: LineAt): Found[] {
  const title = titleOf(sections);
  const numbersRunOn = numbersRunThrough(sections);

  const partsByOwner = new Map<Section, Section[]>();
  for (const section of sections) {
    const owner = ownerOf(section, title);
    const parts = partsByOwner.get(owner) ?? [];
    parts.push(section);
    partsByOwner.set(owner, parts);
  }

  return [...partsByOwner].flatMap(([owner, parts]) => {
    const groups = parts.flatMap((section) => groupsOf(section).map((boxes) => ({ section, boxes })));
    if (groups.length === 0) return [];
    const leads = groups.map(({ boxes }) => boxes[0] as Box);
    if (holdsQueue(owner, title) || haveTaskIds(leads, owner, numbersRunOn)) {
      return groups.map(({ section, boxes }) => {
        const prose = boxes.flatMap((box) => box.prose);
        return taskOf((boxes[0] as Box).text, section, boxes, prose, lineAt);
      });
    }
    const boxes = groups.flatMap((group) => group.boxes);
    const prose = [...parts, ...boxes].flatMap((each) => each.prose);
    return taskOf(owner.text, owner, boxes, prose, lineAt);
  });
}

function taskOf(title: string, section: Section, boxes: Box[], prose: Line[], lineAt: LineAt): Found {
  const required = boxes.some(({ optional }) => !optional);
  const set = (some: Box[], done: boolean) =>
    some.filter((box) => box.done !== done).map(({ line }) => tickBox(lineAt(line).text, lineAt(line).offset, done));
  const edits = (done: boolean) => set(decidingItems({ items: boxes, required }), done);
  const reset = (kept: Set<number>) =>
    set(
      boxes.filter((_, index) => !kept.has(index)),
      false,
    );
  return {
    title,
    section,
    line: boxes[0]?.line ?? section.line,
    items: boxes.map(({ text, done, optional }) => ({ text, done, optional })),
    aliases: () => boxes.flatMap(({ text }) => labelOf(text)?.id.match(/.*\D.*/) ?? []),
    needs: needsIn(title, prose),
    mark: { how: 'tick a box only when it is done', edits, reset },
  };
}

/** The first heading is the plan's title, unless others of its level have boxes too. */
function titleOf(sections: Section[]): Section | undefined {
  const [, first, ...others] = sections;
  const hasPeers = others.some(({ level, groups }) => level === 1 && groups.length > 0);
  return first?.level === 1 && !hasPeers ? first : undefined;
}

/** "Definition of done" continues the task above it, and so does any plain heading inside "Task 2". */
function ownerOf(section: Section, title: Section | undefined): Section {
  const { parent, text } = section;
  if (!parent) return section;
  if (isPartOfTask(text) && (parent.level > 1 || isTaskOrPhase(parent))) return ownerOf(parent, title);
  const task = lineageOf(section).find((each) => each !== title && labelOf(each.text)?.kind === 'task');
  return task ?? section;
}

const isTaskOrPhase = ({ text }: Section): boolean => ['task', 'phase'].includes(labelOf(text)?.kind ?? '');

const holdsQueue = (section: Section, title: Section | undefined): boolean =>
  section.level === 0 || isQueue(section.text) || (section === title && !isTaskOrPhase(section));

function haveTaskIds(boxes: Box[], section: Section, numbersRunOn: boolean): boolean {
  const isInTask = labelOf(section.text)?.kind === 'task';
  const withId = boxes.filter(({ text }) => {
    const label = labelOf(text);
    if (isInTask) return /^T\d{3}$/.test(label?.id ?? '');
    if (/^\W*#\d+\b/.test(text)) return !isPartOfTask(section.text) && !isLastCheck(section.text);
    return label?.kind === 'task' || (numbersRunOn && label?.kind === 'number');
  });
  return withId.length > boxes.length / 2 || boxes.some(({ text }) => hasParallelMark(text));
}

/** Kiro numbers its tasks 1, 2, 3 through all its phases, and their subtasks 1.1, 1.2. Steps start again from 1. */
function numbersRunThrough(sections: Section[]): boolean {
  const ids = sections.flatMap(({ groups }) =>
    groups.flat().flatMap(({ text }) => /^(\d+(?:\.\d+)?)\.? /.exec(text)?.[1] ?? []),
  );
  const whole = new Set(ids.filter((id) => !id.includes('.')));
  const numbered = sections.filter(({ groups }) => groups.some(([box]) => /^\d+\. /.test(box?.text ?? '')));
  return whole.size > 1 && new Set(ids).size === ids.length && (numbered.length > 1 || ids.length > whole.size);
}

/** Leaves out boxes that are no work, and joins "2.1" to "2." even where it is not indented. */
function groupsOf(section: Section): Box[][] {
  if (section.groups.length === 0 || isLegend(section.text)) return [];
  const optional = lineageOf(section).some(isNotRequired);
  const groups: Box[][] = [];
  let lead: string | undefined;
  for (const group of section.groups) {
    const boxes = optional ? group.map((box) => ({ ...box, optional })) : group;
    const { text } = boxes[0] as Box;
    if (boxes.length === 1 && isPlaceholder(text)) continue;
    const id = labelOf(text)?.id;
    if (lead && id?.startsWith(`${lead}.`)) {
      groups.at(-1)?.push(...boxes);
    } else {
      groups.push([...boxes]);
      lead = id;
    }
  }
  return groups;
}

/** The status under a page's title is that of the document. */
function isNotRequired(section: Section): boolean {
  return isOptionalHeading(section.text) || (section.level > 1 && stateOf(statusOf(section)?.text ?? '') === 'dropped');
}
