// The state file: the view of a loop that people read and edit. docs/history.md describes its keys.
import type * as Yaml from 'yaml';
import { messageOf, Refusal } from '../base/errors.js';
import { isSame } from '../loop/access.js';
import { type Stated, stateOf, type Values } from '../loop/edits.js';
import { type Loop, MAX_PROMPT, REASONS, type Status } from '../loop/loop.js';
import { defaults, emptyValue, options, readValue, type SettingKey, settingKeys } from '../loop/options.js';
import { count, toggle } from '../loop/values.js';
import { type Document, type Fields, formatDocument, LineError, lineOf } from './front-matter.js';
import { misreadingIn } from './yaml-commands.js';

export const VERSION = 3;

/** Comments and unknown keys of the `earlier` file are kept. */
export function formatState(loop: Loop, earlier?: Document): string {
  return formatDocument(fieldsOf(loop), stateOf(loop).values.prompt, earlier);
}

export function fieldsOf(loop: Loop): Fields {
  const { values, status, active, session, started_at, prompted_at } = stateOf(loop);
  const { iteration, max_iterations, completion_promise } = values;
  const fields: Fields = {
    version: VERSION,
    active,
    session_id: session,
    iteration,
    max_iterations,
    completion_promise,
    started_at,
    id: loop.id,
    ...status,
    prompted_at,
  };
  // Further options are left out at their default, so that the file stays short enough to read.
  for (const key of settingKeys.filter((each) => !(each in fields))) {
    fields[key] = isSame(values[key], defaults[key]) ? undefined : values[key];
  }
  return fields;
}

/** A file with no version was written by another Ralph plugin. */
export const isForeign = ({ fields }: Document): boolean => fields.version === undefined;

export const isVersion1 = ({ fields }: Document): boolean => Number(fields.version) <= 1;

/** Throws a LineError for a value that cannot be. */
export function readState(document: Document): Stated {
  const { fields, body: prompt } = document;
  readField(document, 'version', VERSION, readVersion);
  if (fields.iteration === undefined) throw new LineError(2, 'the key iteration is missing');
  if (prompt.trim() === '' || prompt.length > MAX_PROMPT) {
    throw new LineError(document.head.split('\n').length + 2, `the prompt must have 1 to ${MAX_PROMPT} characters`);
  }
  refuseMisreadings(document);
  const settings = settingKeys.map((key) => [
    key,
    readField(document, key, defaults[key], (value) => readSetting(key, value)),
  ]);
  const iteration = readField(document, 'iteration', 0, count.read);
  return {
    values: { ...Object.fromEntries(settings), prompt, iteration } as Values,
    status: readStatus(document),
    active: readField(document, 'active', true, toggle.read),
    session: String(fields.session_id ?? ''),
    started_at: String(fields.started_at ?? ''),
    prompted_at: fields.prompted_at ? String(fields.prompted_at) : undefined,
  };
}

function refuseMisreadings({ head }: Document): void {
  const yaml: typeof Yaml = require('yaml');
  const parsed = yaml.parseDocument(head);
  for (const key of settingKeys) {
    const value = parsed.get(key, true);
    const misreading = yaml.isNode(value) && misreadingIn(key, value, head);
    if (!misreading) continue;
    const line = head.slice(0, misreading.offset).split('\n').length + 1;
    throw new LineError(line, misreading.message.replace(/\.$/, ''));
  }
}

export function readSetting(key: SettingKey, value: unknown): unknown {
  const { nullable, repeatable } = options[key].kind;
  return value === null && (nullable || repeatable) ? emptyValue(key) : readValue(key, value, key);
}

/** `read` throws, or returns nothing, for a bad value. */
export function readField<T>(document: Document, key: string, fallback: T, read: (value: unknown) => unknown): T {
  const given = document.fields[key];
  if (given === undefined) return fallback;
  try {
    const value = read(given);
    if (value === undefined) throw new Refusal(`${key} cannot be ${JSON.stringify(given)}`);
    return value as T;
  } catch (error) {
    throw new LineError(lineOf(document, key), messageOf(error).replace(/\.$/, ''));
  }
}

function readVersion(version: unknown): number | undefined {
  if (Number(version) > VERSION) throw new Refusal(`version ${version} comes from a newer Ralph; update the plugin`);
  return count.read(version);
}

function readStatus(document: Document): Status {
  const known = ['running', ...Object.keys(REASONS)];
  const status = readField(document, 'status', 'running', (value) => known.find((each) => each === value));
  const reasons: readonly unknown[] = REASONS[status as keyof typeof REASONS] ?? [null];
  const { reason } = document.fields;
  return { status, reason: reasons.includes(reason) ? reason : reasons[0] } as Status;
}
