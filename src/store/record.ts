// The record is the loop as the engine knows it. It lies in the loop's private folder.

import { statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { ZodType } from 'zod';
import { Refusal } from '../base/errors.js';
import { removeFile } from '../base/files.js';
import type { Place } from '../base/locate.js';
import { createPrivateFolder, privateFolderOf } from '../base/private-folder.js';
import { type Loop, newLoop, REASONS } from '../loop/loop.js';
import { defaults, type Settings, settingKeys } from '../loop/options.js';
import type * as Parts from '../loop/parts.js';
import type * as WorkerParts from '../loop/worker-parts.js';
import { readChecked, writeChecked, type Zod } from './checked-json.js';
import { migrations } from './migrations/list.js';
import { readSetting, VERSION } from './state-file.js';

export interface LoopRecord {
  loop: Loop;
  /**
   * The state file's texts that hold no edit: the one that goes with this record, and the one before, which is still
   * there if the writer was killed between the two files.
   */
  texts: string[];
}

interface RecordFile {
  version: number;
  /** The loop's folder, from the private folder, so that a project can be moved. */
  folder: string;
  loop: Omit<Loop, 'folder'>;
  texts: string[];
}

const NAME = 'loop.json';

/** `loop.folder` is where the loop was when this was written. */
export function readRecord(dir: string): LoopRecord | undefined {
  const stored = readChecked(join(dir, NAME), schema);
  if (!stored) return undefined;
  if (stored.version > VERSION) throw new Refusal(`${join(dir, NAME)} comes from a newer Ralph. Update the plugin.`);
  // Starting from a new loop fills in the settings and keys that a later release has added.
  const loop = newLoop({ ...upgraded(stored).loop, folder: resolve(dir, stored.folder) });
  return { loop, texts: stored.texts };
}

/** Unlike the state file's, this time does not move when the person edits the loop's settings. */
export const recordTime = (place: Place): number =>
  statSync(join(privateFolderOf(place).dir, NAME), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;

export function writeRecord({ loop: { folder, removed_folder, ...loop }, texts }: LoopRecord): void {
  const place: Place = { id: loop.id, folder };
  const { dir } = privateFolderOf(place);
  const stored: RecordFile = { version: VERSION, folder: relative(dir, removed_folder ?? folder), loop, texts };
  writeChecked(join(dir, NAME), stored);
}

/** A loop whose git folder was replaced, or that was written by hand, has a record elsewhere, which must come along. */
export function settleInPrivateFolder(place: Place): void {
  const { dir } = privateFolderOf(place);
  const record = readRecord(dir);
  createPrivateFolder(place);
  if (!record || privateFolderOf(place).dir === dir) return;
  writeRecord(record);
  removeFile(join(dir, NAME));
}

const upgraded = (stored: RecordFile): RecordFile =>
  stored.version === 2
    ? { ...stored, version: VERSION, loop: migrations.version2().fromVersion2(stored.loop) }
    : stored;

function schema(z: Zod): ZodType<RecordFile> {
  const { Progress }: typeof Parts = require('../loop/parts.js');
  const { Parallel }: typeof WorkerParts = require('../loop/worker-parts.js');
  const loop = Progress.extend({
    parallel: Parallel.optional(),
    id: z.string(),
    prompt: z.string(),
    started_at: z.string(),
    iteration: z.number(),
    status: z.enum(['running', ...Object.keys(REASONS)]),
    reason: z.enum(Object.values(REASONS).flat()).nullable(),
    settings: z.record(z.string(), z.unknown()).transform(readSettings),
  });
  const file = z.object({ version: z.literal(VERSION), folder: z.string(), loop, texts: z.array(z.string()) });
  return z.preprocess((stored) => upgraded(stored as RecordFile), file) as ZodType<RecordFile>;
}

function readSettings(values: Record<string, unknown>): Settings {
  const given = settingKeys.filter((key) => key in values && values[key] !== defaults[key]);
  return { ...defaults, ...Object.fromEntries(given.map((key) => [key, readSetting(key, values[key])])) };
}
