import { renameSync } from 'node:fs';
import { recordsOf } from '../base/locate.js';
import type { Loop } from '../loop/loop.js';
import { newId } from '../store/catalogue.js';
import type { Stored } from '../store/read.js';
import { isForeign } from '../store/state-file.js';
import { createLoop } from '../store/write.js';
import { withBase } from './base.js';

/** Moves another Ralph plugin's state file to a name of ours, and keeps the original among the records. */
export async function adoptForeign({ loop, file }: Stored): Promise<Loop> {
  if (!file || !isForeign(file.document)) return loop;
  const started_at = loop.started_at || new Date().toISOString();
  const { loop: adopted } = await withBase({ ...loop, id: await newId(), started_at });
  createLoop(adopted, file.document);
  renameSync(file.path, recordsOf(adopted, 'original.md'));
  return adopted;
}
