// Reads whether a task in JSON or YAML is done, and knows which field to set to change that.
import { Refusal } from '../../base/errors.js';
import { oneLine } from '../../base/text.js';
import { toggle } from '../../loop/values.js';
import { knownStateOf, stateOf, wordsOf } from '../status.js';
import { type Entry, type Fields, flagKeyOf, hasProgress, statusKeyOf } from './entries.js';

/** A field, and the values that it has when a task is done and when it is open. */
export interface Marker {
  key: string;
  done: string | boolean;
  open: string | boolean;
}

const SOUNDS_LIKE_PROGRESS =
  /done|complet|finish|pass(?:e|ing|$)|status|implemented|verified|tested|built|shipped|merged|fixed|working|works|approved|accepted|delivered|checked|closed|resolved/i;

export function progressOf(fields: Fields, where: string): { done: boolean; optional: boolean } {
  const [flag, status] = [decidingFlagOf(fields), statusOf(fields)];
  const optional =
    fields.optional === true ||
    fields.skip === true ||
    fields.skipped === true ||
    fields.required === false ||
    stateOf(status) === 'dropped';
  if (!flag) return { done: status !== '' && knownStateOf(status, where) === 'done', optional };

  const value = fields[flag];
  const done = truthOf(value);
  const state = done === undefined ? stateOf(String(value)) : undefined;
  if (done === undefined && !state)
    throw new Refusal(`${flag} of ${where} must be true or false, but is ${oneLine(JSON.stringify(value), 60)}.`);
  return { done: done ?? state === 'done', optional: optional || state === 'dropped' };
}

/** A task in a deferred phase is deferred too. One with no mark of its own is done if its phase is. */
export function progressWithin({ fields, holders = [] }: Entry, where: string): { done: boolean; optional: boolean } {
  const { done, optional } = progressOf(fields, where);
  const states = holders.map((holder) => stateOf(statusOf(holder)));
  return {
    done: hasProgress(fields) ? done : states.includes('done'),
    optional: optional || states.includes('dropped'),
  };
}

/** Gives each task its marker. One that has no such field gets the one that the others use. */
export function markersOf(tasks: Fields[], defaultFlag: string): (fields: Fields) => Marker {
  const words = wordsOf(tasks.map(statusOf));
  function ownMarker(fields: Fields): Marker | undefined {
    const flag = decidingFlagOf(fields);
    if (flag) return { key: flag, done: true, open: false };
    const key = statusKeyOf(fields);
    return key ? { key, ...words } : undefined;
  }
  const example = tasks.find(ownMarker);
  if (!example) tasks.forEach(refuseUnknownMarker);
  const usual = (example && ownMarker(example)) ?? { key: defaultFlag, done: true, open: false };
  return (fields) => ownMarker(fields) ?? usual;
}

function statusOf(fields: Fields): string {
  const status = fields[statusKeyOf(fields) ?? ''] ?? '';
  return typeof status === 'string' ? status.trim() : JSON.stringify(status);
}

/** A flag counts before a status. Beside a status, though, `completed` may be no flag but a date. */
function decidingFlagOf(fields: Fields): string | undefined {
  const [flag, status] = [flagKeyOf(fields), statusKeyOf(fields)];
  if (!status) return flag;
  if (flag && toggle.read(fields[flag]) !== undefined) return flag;
  return typeof fields[status] === 'boolean' ? status : undefined;
}

function truthOf(value: unknown): boolean | undefined {
  if (value === 0 || value === 1) return value === 1;
  return toggle.read(value ?? false);
}

/** Passing over such a field would reopen finished tasks. */
function refuseUnknownMarker(fields: Fields): void {
  const [key] = Object.entries(fields).find(saysDone) ?? [];
  if (key)
    throw new Refusal(
      `its tasks seem to be marked in "${oneLine(key, 40)}", which Ralph does not know. Rename that to "passes" or "status".`,
    );
}

function saysDone([key, value]: [string, unknown]): boolean {
  if (typeof value === 'string')
    return /^(?:done|completed?|closed)$/i.test(value) && !/title|name|desc|note/i.test(key);
  return value === true && SOUNDS_LIKE_PROGRESS.test(key);
}
