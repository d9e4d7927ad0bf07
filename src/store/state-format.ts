// Turns a state file into a loop and back. This is where a person's edits are checked.

import { messageOf, Refusal } from '../base/errors.js';
import type { Place } from '../base/locate.js';
import { blankProgress, type Loop, MAX_PROMPT, newLoop, PHASES, REASONS } from '../loop/loop.js';
import { defaults, emptyValue, readValue, settingKeys } from '../loop/options.js';
import { pause } from '../loop/transitions.js';
import { count, toggle } from '../loop/values.js';
import { type Document, type Fields, formatDocument, LineError, lineOf } from './front-matter.js';

const VERSION = 1;
const ALWAYS = [
  'session_id',
  'iteration',
  'max_iterations',
  'completion_promise',
  'started_at',
  'id',
  'status',
  'reason',
] as const;
const BLANK: Fields = { ...defaults, ...blankProgress };

export function formatState(loop: Loop, earlier?: Document): string {
  const { folder: _, prompt, ...fields } = loop;
  const always = {
    version: VERSION,
    active: loop.status === 'running',
    ...Object.fromEntries(ALWAYS.map((key) => [key, loop[key]])),
  };
  // Keys at their default are left out, so that the file stays short enough to read.
  const further = Object.entries(fields)
    .filter(([key]) => !(key in always))
    .map(([key, value]) => {
      return [key, JSON.stringify(value) === JSON.stringify(BLANK[key]) ? undefined : value];
    });
  return formatDocument({ ...always, ...Object.fromEntries(further) }, prompt, earlier);
}

/** A file with no version was written by another Ralph plugin. */
export const isForeign = ({ fields }: Document): boolean => fields.version === undefined;

export function readState(document: Document, place: Place): Loop {
  const { fields, body: prompt } = document;
  const field = <T>(key: string, fallback: T, read: (value: unknown) => unknown): T => {
    try {
      const value = fields[key] === undefined ? fallback : read(fields[key]);
      if (value === undefined) throw new Refusal(`${key} cannot be ${JSON.stringify(fields[key])}`);
      return value as T;
    } catch (error) {
      throw new LineError(lineOf(document, key), messageOf(error).replace(/\.$/, ''));
    }
  };

  field('version', VERSION, (version) => {
    if (Number(version) > VERSION) throw new Refusal(`version ${version} comes from a newer Ralph; update the plugin`);
    return count.read(version);
  });
  if (fields.iteration === undefined) throw new LineError(2, 'the key iteration is missing');
  if (prompt.trim() === '' || prompt.length > MAX_PROMPT) {
    throw new LineError(document.head.split('\n').length + 2, `the prompt must have 1 to ${MAX_PROMPT} characters`);
  }

  const settings = settingKeys.map((key) => {
    const mayBeEmpty = key === 'completion_promise' || defaults[key] === null || Array.isArray(defaults[key]);
    return [
      key,
      field(key, defaults[key], (value) =>
        value === null && mayBeEmpty ? emptyValue(key) : readValue(key, value, key),
      ),
    ];
  });
  const progress = Object.entries(isForeign(document) ? {} : blankProgress).map(([key, blank]) => {
    return [key, field(key, blank, (value) => (fits(key, value, blank) ? value : undefined))];
  });
  const status = field('status', 'running', (value) =>
    value === 'running' || `${value}` in REASONS ? value : undefined,
  );
  const reasons: readonly unknown[] = REASONS[status as keyof typeof REASONS] ?? [null];
  const loop = {
    ...newLoop({ ...place, prompt, started_at: String(fields.started_at ?? '') }),
    ...Object.fromEntries([...settings, ...progress]),
    session_id: String(fields.session_id ?? ''),
    iteration: field('iteration', 0, count.read),
    status,
    reason: reasons.includes(fields.reason) ? fields.reason : reasons[0],
  } as Loop;

  if (isForeign(document))
    return pause({ ...loop, session_id: '' }, 'interrupted', 'Another Ralph plugin wrote this loop.');
  const switchedOff = !field('active', true, toggle.read) && loop.status === 'running';
  return switchedOff ? pause(loop, 'user', 'Its state file says active: false.') : loop;
}

function fits(key: string, value: unknown, blank: unknown): boolean {
  if (key === 'phase') return PHASES.some((phase) => phase === value);
  if (blank === null) return typeof value === (key === 'preset' ? 'string' : 'object') || value === null;
  return value !== null && typeof value === typeof blank && Array.isArray(value) === Array.isArray(blank);
}
