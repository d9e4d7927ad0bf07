// Writes one loop: first the journal, then the record, then the state file.

import { chmodSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { awakeClock, sleepSync } from '../base/clock.js';
import { realCodeOf } from '../base/errors.js';
import { writeAtomically } from '../base/files.js';
import { homeOf, liveFile, type Place, recordsOf } from '../base/locate.js';
import { withLock } from '../base/lock.js';
import { makePrivate, privateFolderOf } from '../base/private-folder.js';
import { mask } from '../base/secrets.js';
import { changeWorker, workerView } from '../loop/lanes.js';
import { isOpen, type Loop } from '../loop/loop.js';
import { tick } from '../loop/transitions.js';
import type { Document } from './front-matter.js';
import { type Event, eventsBetween, journalOf, record, restoreJournal } from './journal.js';
import { migrations } from './migrations/list.js';
import { asItStands, endedFile, readStored, type StateFile, type Stored } from './read.js';
import { readRecord, writeRecord } from './record.js';
import { formatState, isVersion1 } from './state-file.js';

/** Changes a loop under its lock, starting from what is on disk now, so that no other writer's change is lost. */
export function updateLoop(place: Place, change: (loop: Loop) => Loop): Loop {
  if (!place.worker) return updateWhole(place, change);
  const { number } = place.worker;
  return workerView(
    updateWhole(homeOf(place), (loop) => changeWorker(loop, number, change)),
    number,
  );
}

function updateWhole(place: Place, change: (loop: Loop) => Loop): Loop {
  const { dir } = privateFolderOf(place);
  // Taking the lock would bring back the folder of a loop that was purged.
  if (!existsSync(dir)) readStored(place);
  let isLocked = false;
  try {
    return withLock(join(dir, 'lock'), () => {
      isLocked = true;
      const stored = readSettled(place);
      const current = tick(asItStands(stored.loop), awakeClock());
      const next = change(current);
      const events = [...eventsBetween(stored.written, current), ...eventsBetween(current, next)];
      return stored.file || existsSync(journalOf(next))
        ? write(next, events, stored.file)
        : writeCleaned(next, events, stored);
    });
  } catch (error) {
    const stopped = isLocked ? undefined : stopThroughStateFile(place, change, error);
    if (stopped) return stopped;
    throw error;
  }
}

/** `git clean` takes the state file a moment before the records, and in between it looks like a cancel. */
function readSettled(place: Place): Stored {
  const stored = readStored(place);
  if (stored.file || stored.written.status !== 'running' || stored.loop.stopped_by !== 'deletion') return stored;
  sleepSync(200);
  return readStored(place);
}

/** Stores a new loop. `earlier` is a state file whose comments and other keys it takes over. */
export function createLoop(loop: Loop, earlier?: Document): Loop {
  write(loop, eventsBetween(undefined, loop), earlier && { path: liveFile(loop), text: '', document: earlier });
  restoreJournal(loop);
  return loop;
}

function write(loop: Loop, events: Event[], file: Stored['file']): Loop {
  record(loop, events);
  return writeFiles(loop, file);
}

/**
 * For a loop whose files in the working tree are all gone. They stay away while its agent or a check is at work, since
 * `git stash pop` fails if a file that it brings back is there already. The state file comes back before the journal.
 */
function writeCleaned(loop: Loop, events: Event[], { written }: Stored): Loop {
  record(loop, events);
  const isAtWork =
    loop.status === 'running' && (written.phase === 'working' ? loop.phase === 'working' : loop.owner.judge);
  if (isAtWork || loop.removed_folder) {
    writeRecord({ loop, texts: readRecord(privateFolderOf(loop).dir)?.texts ?? [] });
    return loop;
  }
  makePrivate(recordsOf(loop));
  writeFiles(loop, undefined);
  restoreJournal(loop);
  return loop;
}

function writeFiles(loop: Loop, file: Stored['file']): Loop {
  const text = formatState(loop, file && keptOf(file));
  const destination = isOpen(loop) ? liveFile(loop) : endedFile(loop);
  // A deleted state file stays away until the loop is resumed.
  const staysAway = loop.removed_folder !== undefined || (!file && loop.stopped_by === 'deletion');
  const isDue = !staysAway && text !== file?.text;
  const next = recordsOf(loop, 'state.tmp');
  // Whatever keeps the state file from being written shows before the record has changed.
  if (isDue) writeAtomically(next, text, `${next}.tmp`);
  // A check may carry a key.
  if (isDue && mask(text) !== text) chmodSync(next, 0o600);
  // With no state file yet, a kill between the two files must not look like its deletion.
  if (isDue && !file) renameSync(next, destination);
  writeRecord({ loop, texts: file && isDue ? [text, file.text] : [text] });
  if (!file || staysAway) return loop;
  // Replaced in place and then moved, so that at no moment are there two files, or none.
  if (isDue) renameSync(next, file.path);
  if (file.path !== destination) renameSync(file.path, destination);
  return loop;
}

const keptOf = ({ document }: StateFile): Document =>
  isVersion1(document) ? migrations.version1().withoutOldProgress(document) : document;

/** A sandboxed agent cannot write the git folder. It can still stop its loop, as an edit of the state file would. */
function stopThroughStateFile(place: Place, change: (loop: Loop) => Loop, error: unknown): Loop | undefined {
  if (!['EROFS', 'EPERM', 'EACCES'].includes(realCodeOf(error))) return undefined;
  const { loop, file } = readStored(place);
  const next = change(loop);
  if (!file || next.reason !== 'user' || next.status === loop.status) return undefined;
  writeAtomically(file.path, formatState(next, file.document));
  return next;
}
