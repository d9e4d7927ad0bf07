import { renameSync } from 'node:fs';
import { recordsOf } from '../base/locate.js';
import type { Loop } from '../loop/loop.js';
import { newId } from '../store/catalogue.js';
import { type Stored, writeLoop } from '../store/state.js';
import { isForeign } from '../store/state-format.js';
import { withBase } from './start.js';

/** Moves another Ralph plugin's state file to a name of ours, and keeps the original among the records. */
export async function adoptForeign({ loop, file, document }: Stored): Promise<Loop> {
  if (!document || !isForeign(document)) return loop;
  const id = await newId();
  const adopted = await withBase({ ...loop, id, started_at: loop.started_at || new Date().toISOString() }, []);
  writeLoop(adopted, { document });
  renameSync(file, recordsOf(adopted, 'original.md'));
  return adopted;
}
