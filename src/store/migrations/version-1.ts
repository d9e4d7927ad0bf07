// Opens what format version 1 stored. It had no record: the whole loop stood in the state file, the gates that the
// person had agreed to in seal.json, and a copy of the state file in the private folder.

import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { infer as Infer, ZodType } from 'zod';
import { type Place, type Repository, textOf } from '../../base/locate.js';
import { privateFolderOf } from '../../base/private-folder.js';
import { applyEdits, stateOf } from '../../loop/edits.js';
import { isPass } from '../../loop/evidence.js';
import { type Changes, type Loop, update } from '../../loop/loop.js';
import { settingsIn } from '../../loop/options.js';
import { Messages, Owner, Progress, Usage, Work } from '../../loop/parts.js';
import { unpaired } from '../../loop/plan.js';
import { check, readChecked, type Zod } from '../checked-json.js';
import { type Document, type Fields, headEntries, parseDocument } from '../front-matter.js';
import { type Entry, iterationsOf } from '../journal.js';
import { readField } from '../state-file.js';
import { newGuardState, type OldApproval, questionsOf, withOldVerdict } from './version-2.js';

/** The keys that have moved from the state file into the record, each with its schema. */
function movedKeys() {
  const { phase, detail, archived } = Progress.shape;
  const { cursor, handed_at, yielded, wake_at } = Owner.shape;
  const { notices: _, ...messages } = Messages.shape;
  return {
    top: { phase, detail, archived },
    owner: { cursor, handed_at, yielded, wake_at },
    usage: Usage.shape,
    work: Work.shape,
    messages,
  };
}

const GATE_KEYS = ['findings', 'findings_sent', 'timeouts', 'reviewed', 'approved', 'delivery', 'approval'];

/** Adds the progress that a version 1 state file holds to the `loop` that its other keys describe. */
export function fromVersion1(loop: Loop, document: Document, journal: Entry[]): Loop {
  const read = (shape: Record<string, ZodType>): Fields => {
    const present = Object.entries(shape).filter(([key]) => key in document.fields);
    const checked = (key: string, schema: ZodType) =>
      readField(document, key, undefined, (value) => schema.safeParse(value).data);
    return Object.fromEntries(present.map(([key, schema]) => [key, checked(key, schema)]));
  };
  const { top, owner, usage, work, messages } = movedKeys();
  const changes = {
    ...read(top),
    predates_sandbox: true,
    owner: { ...read(owner), ...oldOwner(loop, document) },
    usage: read(usage),
    work: read(work),
    messages: read(messages),
    questions: questionsOf(document.fields.approval as OldApproval | undefined, null),
    gates: oldGates(document.fields),
  };
  const opened = withFiles(update(loop, changes as Changes), journal);
  // Version 1 told who had stopped a loop only by the wording of its detail.
  const stopper = opened.detail.startsWith('The agent') ? 'agent' : 'person';
  if (opened.status === 'completed') opened.gates = { ...opened.gates, guard: withOldVerdict(opened.gates.guard) };
  return withSeal({ ...opened, stopped_by: opened.reason === 'user' ? stopper : null });
}

/** Version 1 kept no last good files. They are those with which a task last passed its gates. */
function withFiles(loop: Loop, journal: Entry[]): Loop {
  // The line that holds the files of the start may have been deleted, which must not switch the guard off.
  const base = loop.work.base ?? journal.find((entry) => entry.type === 'start')?.loop.base ?? null;
  if (!base || !loop.settings.plan) return update(loop, { work: { base } });
  const passed = iterationsOf(journal).findLast(({ evidence }) => evidence.length > 0 && evidence.every(isPass));
  const { tree, content, head } = passed?.snapshot ?? base;
  return update(loop, { work: { base, good: { tree, content, head, branch: '' } } });
}

/** Version 1 took a plan's optional items for open ones. What `source` still holds was not deleted. */
export function requiredItems(open: string[], counted: string[], source: string): string[] {
  const optional = unpaired(open, counted).gone.filter((text) => source.includes(text));
  return unpaired(open, optional).gone;
}

function oldOwner(loop: Loop, document: Document): Changes['owner'] {
  const schema = (z: Zod) =>
    Owner.pick({ process: true, turn: true, judge: true, job: true }).extend({ headless: z.boolean() }).nullable();
  const old = readField<Infer<ReturnType<typeof schema>>>(document, 'owner', null, (value) => check(value, schema));
  if (!old) return {};
  const { headless, ...owner } = old;
  return { ...owner, kind: headless ? 'runner' : 'conversation', agent_edits_state: loop.settings.host === 'codex' };
}

/** Each gate checks its own state when it reads it. */
function oldGates({ findings, findings_sent, timeouts, reviewed, approved, delivery }: Fields): Fields {
  return {
    guard:
      findings || findings_sent ? newGuardState({ findings: findings ?? [], sent: findings_sent ?? [] }) : undefined,
    verify: timeouts ? { timeouts } : undefined,
    review: reviewed ? { passed: reviewed } : undefined,
    approval: approved ? { approved } : undefined,
    delivery: delivery ?? undefined,
  };
}

/** Where the state file differs from the seal, it was edited. The agent's own criteria were never sealed. */
function withSeal(loop: Loop): Loop {
  const file = join(privateFolderOf(loop).dir, 'seal.json');
  const sealed = settingsIn(readChecked(file, (z) => z.looseObject({})) ?? {});
  if (sealed.accept?.every((criterion) => loop.settings.accept.includes(criterion))) delete sealed.accept;
  return applyEdits(update(loop, { settings: sealed }), stateOf(loop));
}

/** The document without the keys that have moved. */
export function withoutOldProgress(document: Document): Document {
  const moved = [...Object.values(movedKeys()).flatMap(Object.keys), ...GATE_KEYS, 'owner'];
  const isMoved = (entry: string) => moved.includes(entry.slice(0, entry.indexOf(':')));
  return {
    ...document,
    head: headEntries(document.head)
      .filter((entry) => !isMoved(entry))
      .join(''),
    fields: Object.fromEntries(Object.entries(document.fields).filter(([key]) => !moved.includes(key))),
  };
}

/** The copy's name says which folder the loop belongs to. */
const copyName = ({ top }: Repository, folder: string): string =>
  `spare-${encodeURIComponent(relative(top, folder)).slice(-200)}.md`;

export const hasOldCopy = (place: Place): boolean => existsSync(copyFile(place));

export function readOldCopy(place: Place): Document | undefined {
  const text = textOf(copyFile(place));
  return text ? parseDocument(text) : undefined;
}

function copyFile(place: Place): string {
  const { dir, repository } = privateFolderOf(place);
  return repository ? join(dir, copyName(repository, place.folder)) : '';
}
