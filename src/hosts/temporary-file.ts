import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../base/errors.js';
import { failedRun } from './failures.js';
import type { Run } from './host.js';

/** Gives a host some JSON in a file that only this user can read, and that lasts as long as the run. */
export async function withJsonFile(content: () => object, use: (file: string) => Promise<Run>): Promise<Run> {
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'ralph-'));
    const file = join(folder, 'input.json');
    writeFileSync(file, JSON.stringify(content()));
    return await use(file);
  } catch (error) {
    return failedRun({ kind: 'fatal', detail: messageOf(error) });
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
