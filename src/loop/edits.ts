// What becomes of changes to the state file. People edit it, but so can some agents, so the engine never relies on it:
// each difference from the loop's own record is an edit, and is taken, pointed out, or held for the person.
import { oneLine } from '../base/text.js';
import { type Access, isSame } from './access.js';
import { isOpen, type Loop, type Status, update } from './loop.js';
import { defaults, flagOf, type SettingKey, type Settings, settingKeys, settingOf, settingsIn } from './options.js';
import { cancel, pause, withNotices } from './transitions.js';

/** What may be edited to change the work. */
export type Values = Settings & Pick<Loop, 'prompt' | 'iteration'>;

/** What a state file says. */
export interface Stated {
  values: Values;
  status: Status;
  active: boolean;
  session: string;
  started_at: string;
  /** When the agent was last prompted. It tells an older copy of the file from an edited one. */
  prompted_at?: string;
}

const OTHER_KEYS: Record<Exclude<keyof Values, SettingKey>, Access<never>> = {
  prompt: { edit: 'notice', loosens: () => ['prompt'] },
  iteration: { edit: 'notice', widens: (current, next) => (next < current ? ['count iterations again'] : []) },
};

const KEYS = [...settingKeys, ...Object.keys(OTHER_KEYS)] as (keyof Values)[];

const accessOf = (key: keyof Values): Access<unknown> =>
  (OTHER_KEYS as Record<string, Access<unknown>>)[key] ?? settingOf(key as SettingKey).access;

/** The loop as its state file should show it, with the edits that wait for the person. */
export function stateOf(loop: Loop): Stated {
  const { settings, prompt, iteration, status, reason, started_at, owner } = loop;
  return {
    values: { ...settings, prompt, iteration, ...loop.edits.values },
    status: { status, reason } as Status,
    active: status === 'running',
    session: owner.session,
    started_at,
    prompted_at: owner.handed_at > 0 ? new Date(owner.handed_at).toISOString() : undefined,
  };
}

export function applyEdits(loop: Loop, stated: Stated): Loop {
  const isOlderCopy = stated.prompted_at !== undefined && stated.prompted_at !== stateOf(loop).prompted_at;
  if (!isOlderCopy) return applyDifferences(loop, stated);
  // An editor saves the whole file as it was when it was opened, though the loop has moved on since.
  const { iteration, owner } = loop;
  const notice = `An older copy of the state file was saved. Its edits count, but the loop stays at iteration ${iteration}.`;
  const told = stated.values.iteration === iteration ? loop : withNotices(loop, [notice]);
  return applyDifferences(told, { ...stated, values: { ...stated.values, iteration }, session: owner.session });
}

function applyDifferences(loop: Loop, stated: Stated): Loop {
  const current: Values = { ...loop.settings, prompt: loop.prompt, iteration: loop.iteration };
  const taken: Record<string, unknown> = {};
  const held: Record<string, unknown> = {};
  const notices: string[] = [];
  for (const key of KEYS) {
    const value = stated.values[key];
    if (isSame(value, current[key])) continue;
    if (key === 'prompt' && isSameText(stated.values.prompt, loop.prompt)) continue;
    if (needsPerson(loop, key, current[key], value)) {
      held[key] = value;
      continue;
    }
    taken[key] = value;
    if (accessOf(key).edit !== 'free') notices.push(`The state file was edited: ${describe(key, value)}.`);
  }
  const edited = update(withValues(withNotices(loop, notices), taken), {
    started_at: stated.started_at,
    owner: { session: stated.session },
    edits: { values: held, shown: loop.edits.shown && isSame(held, loop.edits.values) },
  });
  return applyStatus(edited, stated);
}

/** Editors change line endings and trailing space unasked. */
function isSameText(a: string, b: string): boolean {
  const linesOf = (text: string) =>
    text
      .trimEnd()
      .split('\n')
      .map((line) => line.trimEnd());
  return isSame(linesOf(a), linesOf(b));
}

function needsPerson(loop: Loop, key: keyof Values, current: unknown, next: unknown): boolean {
  const { edit, widens, loosens } = accessOf(key);
  if (edit !== 'notice') return edit === 'confirm';
  const gains = [widens, loosens].flatMap((compare) => compare?.(current, next, flagOf(key)) ?? []);
  return loop.owner.agent_edits_state && gains.length > 0;
}

/** An edit can stop a loop. It can neither set one running nor call its work done. */
export function applyStatus(loop: Loop, { status: { status }, active }: Stated): Loop {
  if (!isOpen(loop)) return loop;
  if (status === 'cancelled') return cancel(loop, 'Its state file says status: cancelled.', 'person');
  if (loop.status !== 'running') return loop;
  if (status === 'completed' || status === 'failed') {
    return pause(loop, 'gate-error', `Someone has changed status to ${status} in its state file, which ends nothing.`);
  }
  return active && status === 'running' ? loop : pause(loop, 'user', 'Its state file says active: false.', 'person');
}

/** For a loop that only a state file speaks for. Whatever would run a command or publish waits for the person. */
export function holdPowers(loop: Loop): Loop {
  const keys = settingKeys.filter((key) => {
    const { edit, widens } = accessOf(key);
    return edit === 'confirm' && widens?.(defaults[key], loop.settings[key], flagOf(key)).length;
  });
  const pick = (settings: Settings) => Object.fromEntries(keys.map((key) => [key, settings[key]]));
  return update(loop, {
    settings: pick(defaults),
    edits: { values: { ...pick(loop.settings), ...loop.edits.values } },
  });
}

export const hasEdits = (loop: Loop): boolean => Object.keys(loop.edits.values).length > 0;

/** The person must have seen an edited gate before a resume accepts it. A limit shows in the resume's own message. */
export function hasUnseenEdits({ edits }: Loop): boolean {
  const keys = Object.keys(edits.values) as (keyof Values)[];
  return !edits.shown && keys.some((key) => accessOf(key).edit === 'confirm');
}

export function pauseForEdits(loop: Loop, file: string): Loop {
  const detail = `Someone has changed ${describeEdits(loop)} in ${file}. If it was not you, undo that. The next resume accepts it.`;
  return update(pause(loop, 'gate-error', detail), { edits: { shown: true } });
}

export function acceptEdits(loop: Loop): Loop {
  if (!hasEdits(loop)) return loop;
  const told = withNotices(loop, [`Accepted from the state file: ${describeEdits(loop)}.`]);
  return update(withValues(told, loop.edits.values), { edits: { values: {}, shown: false } });
}

function withValues(loop: Loop, values: Partial<Values>): Loop {
  const { prompt = loop.prompt, iteration = loop.iteration } = values;
  return update(loop, { prompt, iteration, settings: settingsIn(values) });
}

const describeEdits = ({ edits }: Loop): string =>
  Object.entries(edits.values)
    .map(([key, value]) => describe(key, value))
    .join(', ');

const describe = (key: string, value: unknown): string =>
  `${key} to ${JSON.stringify(key === 'prompt' ? oneLine(String(value)) : value)}`;
