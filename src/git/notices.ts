// What the person has yet to be told about a loop's snapshots. Each thing is told once.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Place, textOf } from '../base/locate.js';
import { diskUseOf } from './checkpoints.js';
import { type Manifest, readIndexManifest } from './manifest.js';
import type { RawPath } from './run.js';
import { type Shadow, shadowOf } from './shadow.js';

export interface Unreported {
  leftOut: Manifest['leftOut'];
  /** The bytes that the snapshots take, once they have grown large, and again whenever that has doubled. */
  diskUse?: number;
}

interface Tally {
  told: RawPath[];
  /** Bytes that scans may read before the snapshots can have reached `large`. Only then are they measured. */
  allowance: number;
  large: number;
}

const LARGE = 100 * 2 ** 20;

export function countBytesRead(shadow: Shadow, bytes: number): void {
  if (bytes === 0) return;
  const tally = readTally(shadow);
  writeTally(shadow, { ...tally, allowance: tally.allowance - bytes });
}

export async function unreportedOf(place: Place): Promise<Unreported> {
  const shadow = shadowOf(place);
  const tally = readTally(shadow);
  const told = new Set(tally.told);
  const leftOut = (readIndexManifest(shadow)?.leftOut ?? []).filter(([path]) => !told.has(path));
  if (tally.allowance > 0) return { leftOut };

  // A damaged checkpoint cannot be measured, and that must not cost the next one.
  const used = await diskUseOf(place).catch(() => 0);
  if (used >= tally.large) return { leftOut, diskUse: used };
  writeTally(shadow, { ...tally, allowance: Math.max(tally.large - used, tally.large / 10) });
  return { leftOut };
}

export function markReported(place: Place, { leftOut, diskUse }: Unreported): void {
  if (leftOut.length === 0 && !diskUse) return;
  const shadow = shadowOf(place);
  const tally = readTally(shadow);
  const told = [...tally.told, ...leftOut.map(([path]) => path)];
  writeTally(shadow, { ...tally, told, ...(diskUse && { large: diskUse * 2, allowance: diskUse }) });
}

function readTally(shadow: Shadow): Tally {
  const blank = { told: [], allowance: LARGE, large: LARGE };
  try {
    return { ...blank, ...JSON.parse(textOf(fileOf(shadow))) };
  } catch {
    // There is none yet, or its writer was killed. At worst a notice comes twice.
    return blank;
  }
}

const writeTally = (shadow: Shadow, tally: Tally): void => writeFileSync(fileOf(shadow), JSON.stringify(tally));

const fileOf = ({ env }: Shadow): string => join(env.GIT_DIR, 'notices.json');
