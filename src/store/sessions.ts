// See `sessionFiles` for what these files are for.

import { removeFile, writeAtomically } from '../base/files.js';
import type { Place } from '../base/locate.js';
import { sessionFiles, textOf } from '../base/locate.js';

export function bindSession({ id, folder }: Place, session: string): void {
  writeAtomically(sessionFiles(folder, session)[0] as string, JSON.stringify({ id, folder }));
}

export function loopOfSession(folder: string, session: string): Place | undefined {
  const text = sessionFiles(folder, session).map(textOf).find(Boolean);
  return text ? JSON.parse(text) : undefined;
}

export function unbindSession(folder: string, session: string): void {
  for (const file of sessionFiles(folder, session)) removeFile(file);
}
