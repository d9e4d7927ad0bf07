// Reads one loop: its record, with whatever has been edited in its state file.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { codeOf, Refusal } from '../base/errors.js';
import { decode } from '../base/files.js';
import { hasSessionFile, homeOf, liveFile, type Place, recordsOf, repositoryOf } from '../base/locate.js';
import { privateFolderOf } from '../base/private-folder.js';
import { isAlive } from '../base/process.js';
import { applyEdits, applyStatus, holdPowers } from '../loop/edits.js';
import { workerView } from '../loop/lanes.js';
import { isOpen, type Loop, newLoop, update } from '../loop/loop.js';
import { settingsIn } from '../loop/options.js';
import { cancel, pause } from '../loop/transitions.js';
import { DamagedFile } from './checked-json.js';
import { type Document, LineError, parseDocument } from './front-matter.js';
import { type Entry, iterationsOf, journalOf, readJournal } from './journal.js';
import { migrations } from './migrations/list.js';
import { type LoopRecord, readRecord, recordTime } from './record.js';
import { learnSecretsOf } from './secrets.js';
import { isForeign, isVersion1, readState } from './state-file.js';

export interface StateFile {
  path: string;
  text: string;
  document: Document;
}

export interface Stored {
  loop: Loop;
  /** The loop as it was last written, which is what the journal knows of. */
  written: Loop;
  file?: StateFile;
}

export class DamagedState extends Refusal {}
export class MissingState extends Refusal {}

export const endedFile = (place: Place): string => recordsOf(place, 'state.md');

export function readLoop(place: Place): Loop {
  const loop = asItStands(readStored(homeOf(place)).loop);
  return place.worker ? workerView(loop, place.worker.number) : loop;
}

/** `path` is for a state file that does not have its usual name. */
export function readStored({ id, folder }: Place, path?: string): Stored {
  const place = { id, folder };
  // A writer may move the file between two looks, hence the third.
  const paths = path ? [path] : [liveFile(place), endedFile(place), liveFile(place)];
  for (;;) {
    const found = readFirst(paths);
    const record = readRecordOf(place);
    // No lock is held, so a file that differs from the record may just have been overtaken by a writer.
    const differs = record && !record.texts.includes(found?.text ?? '');
    if (differs && readFirst(paths)?.text !== found?.text) continue;
    const stored = found ? withStateFile(place, record, found) : withoutStateFile(place, record);
    learnSecretsOf(stored.loop);
    return stored;
  }
}

function withStateFile(
  place: Omit<Place, 'worker'>,
  record: LoopRecord | undefined,
  { path, text }: Omit<StateFile, 'document'>,
): Stored {
  try {
    const file = { path, text, document: parseDocument(text) };
    const written = record ? { ...record.loop, ...place } : recoverFromFile(place, file.document);
    const isEdited = record && !record.texts.includes(text);
    return { loop: isEdited ? applyEdits(written, readState(file.document)) : written, written, file };
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    throw new DamagedState(
      `${path}, line ${error.line}: ${error.message}. The file is untouched: mend it and resume, or delete it to cancel the loop. ` +
        `The prompt that it started with is also in ${journalOf(place)}.`,
    );
  }
}

/** Deleting the state file cancels a loop, which can still be resumed. `git clean` takes the records too, and does not. */
function withoutStateFile(place: Omit<Place, 'worker'>, record: LoopRecord | undefined): Stored {
  const written = record?.loop ?? recoverWithoutFile(place);
  if (!written) throw new MissingState(`Loop ${place.id} has ended: its state file and records were deleted.`);
  const isRemoved = !existsSync(written.folder);
  const loop: Loop = { ...written, ...place, ...(isRemoved && { removed_folder: written.folder }) };
  if (!isOpen(loop) || (!isRemoved && !existsSync(journalOf(place)))) return { loop, written };
  const detail = isRemoved ? `Its folder ${written.folder} was removed.` : 'Its state file was deleted.';
  return { loop: cancel(loop, detail, 'deletion'), written };
}

function readRecordOf(place: Place): LoopRecord | undefined {
  try {
    return readRecord(privateFolderOf(place).dir);
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    throw new DamagedState(`${error.message}. Mend it, or delete it to go on from the state file and the journal.`);
  }
}

function readFirst(paths: string[]): Omit<StateFile, 'document'> | undefined {
  for (const path of paths) {
    try {
      return { path, text: decode(readFileSync(path)) };
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }
  return undefined;
}

/** A time after which no agent changed a file for this loop. If its driver was killed, there is no telling. */
export function stoppedAt({ file, written }: Stored): number {
  if (!file || written.status === 'running') return Infinity;
  return Math.min(statSync(file.path).mtimeMs, recordTime(written));
}

/** A loop never looks running with nothing driving it. */
export function asItStands(loop: Loop): Loop {
  const detail = loop.status === 'running' ? whyUndriven(loop) : undefined;
  return detail ? pause(loop, 'interrupted', detail) : loop;
}

function whyUndriven({ owner, folder }: Loop): string | undefined {
  if (owner.process && !isAlive(owner.process)) return 'The process that ran it has ended.';
  if (owner.judge && !isAlive(owner.judge)) return 'The host stopped the hook while the gates were running.';
  if (owner.kind === 'conversation' && !hasSessionFile(folder, owner.session)) {
    return 'Its turn ended on a fault, or the git folder was replaced.';
  }
  return undefined;
}

// Opens a loop that has no record: one of format version 1, one that a person or another plugin wrote, or one whose git
// folder was lost. What there is to go on is its state file and its journal.

export function recoverFromFile(place: Place, document: Document): Loop {
  const loop = describedBy(place, document);
  if (isForeign(document)) return unowned(loop, 'Another Ralph plugin wrote this loop.');
  const { id = place.id } = document.fields;
  if (String(id) !== place.id) return unowned(loop, `Its state file is a copy of that of loop ${id}.`);
  const journal = readJournal(place);
  const recovered = withProgress(loop, document, journal);
  return recovered.status === 'running' && !wasStartedHere(place, journal) ? holdPowers(recovered) : recovered;
}

/** Returns nothing if no trace of the loop is left. */
function recoverWithoutFile(place: Place): Loop | undefined {
  const copy = migrations.version1().readOldCopy(place);
  if (copy) return recoverFromFile(place, copy);
  const journal = readJournal(place);
  const start = startOf(journal);
  if (!start) return undefined;
  const { prompt, ...fields } = start;
  const loop = withTotals(describedBy(place, { fields, head: '', body: prompt }), journal);
  return update(loop, { iteration: loop.work.last?.iteration ?? 0, work: { base: start.base ?? null } });
}

const unowned = (loop: Loop, detail: string): Loop =>
  pause(update(loop, { owner: { session: '' } }), 'interrupted', detail);

/** In a repository only the git folder can show that, since an agent can write all the rest. */
function wasStartedHere(place: Place, journal: Entry[]): boolean {
  return repositoryOf(place.folder) ? privateFolderOf(place).repository !== undefined : journal.length > 0;
}

function withProgress(loop: Loop, document: Document, journal: Entry[]): Loop {
  if (isVersion1(document))
    return applyStatus(migrations.version1().fromVersion1(loop, document, journal), readState(document));
  if (journal.length === 0) return applyStatus(loop, readState(document));
  const counted = withTotals(loop, journal);
  if (counted.status !== 'running') return counted;
  return pause(counted, 'interrupted', 'Its record is gone: the git folder was replaced.');
}

function describedBy(place: Place, document: Document): Loop {
  const { values, status, session, started_at } = readState(document);
  const { prompt, iteration } = values;
  const loop = newLoop({ ...place, prompt, iteration, started_at, settings: settingsIn(values), owner: { session } });
  return { ...loop, ...status };
}

/** What was spent still counts against the limits. */
function withTotals(loop: Loop, journal: Entry[]): Loop {
  const last = iterationsOf(journal).at(-1);
  if (!last) return loop;
  const { iteration, words, elapsed_ms, tokens, cost, plan } = last;
  const usage = { elapsed_ms, tokens, cost };
  return update(loop, { usage, work: { last: { iteration, words, plan, ...usage, snapshot: null } } });
}

const startOf = (journal: Entry[]) => journal.find((entry) => entry.type === 'start')?.loop;
