// JSON files that are checked against a schema when they are read. Loading zod takes longer than the rest of a Stop, so
// each file carries a checksum, and one that is just as Ralph wrote it needs no further check.
import type { ZodType } from 'zod';
import { messageOf, Refusal } from '../base/errors.js';
import { writeAtomically } from '../base/files.js';
import { textOf } from '../base/locate.js';

export type Zod = typeof import('zod').z;
/** A schema that is built only when it is needed. */
export type LazySchema<T> = (z: Zod) => ZodType<T>;

export class DamagedFile extends Refusal {}

const FRAME = /^\{"checksum":(\d+),"value":(.*)\}\n$/s;

/** A runner reads the same files dozens of times for each task, and they grow with the plan. Values are never changed in place. */
const lastRead = new Map<string, { text: string; value: unknown }>();
const MOST_REMEMBERED = 64;

export function writeChecked(file: string, value: unknown): void {
  const json = JSON.stringify(value);
  // A scratch file of a fixed name is written over next time, where one of a killed process would stay for ever.
  writeAtomically(file, `{"checksum":${checksumOf(json)},"value":${json}}\n`, `${file}.tmp`);
}

/** Returns nothing if there is no such file. A file of format version 1 is the bare value. */
export function readChecked<T>(file: string, schema: LazySchema<T>): T | undefined {
  const text = textOf(file);
  if (!text) return undefined;
  const earlier = lastRead.get(file);
  if (earlier?.text === text) return earlier.value as T;
  const value = parseChecked(file, text, schema);
  if (lastRead.size >= MOST_REMEMBERED) lastRead.clear();
  lastRead.set(file, { text, value });
  return value;
}

function parseChecked<T>(file: string, text: string, schema: LazySchema<T>): T {
  const [, checksum, json = ''] = FRAME.exec(text) ?? [];
  if (Number(checksum) === checksumOf(json)) return JSON.parse(json);
  try {
    const parsed = JSON.parse(text);
    return check(typeof parsed?.checksum === 'number' ? parsed.value : parsed, schema);
  } catch (error) {
    throw new DamagedFile(`${file} is damaged: ${messageOf(error)}`);
  }
}

/** Throws an error that names the first key that is wrong. */
export function check<T>(value: unknown, schema: LazySchema<T>): T {
  const result = schema(require('zod').z).safeParse(value);
  if (result.success) return result.data;
  const [{ path = [], message = '' } = {}] = result.error.issues;
  throw new Error(path.length > 0 ? `${path.join('.')}: ${message}` : message);
}

/** It only has to notice accidents, and node:crypto is slow to load too. */
function checksumOf(text: string): number {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) >>> 0;
  return sum;
}
