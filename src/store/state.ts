// Reads and writes one loop.
import { existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { awakeClock } from '../base/clock.js';
import { codeOf, Refusal } from '../base/errors.js';
import { decode, writeAtomically } from '../base/files.js';
import { hasSessionFile, liveFile, type Place, recordsOf } from '../base/locate.js';
import { withLock } from '../base/lock.js';
import { isAlive } from '../base/process.js';
import { isOpen, type Loop, newLoop } from '../loop/loop.js';
import { settingKeys } from '../loop/options.js';
import { cancel, pause, tick } from '../loop/transitions.js';
import { type Document, LineError, parseDocument } from './front-matter.js';
import { eventsBetween, iterationsOf, journalOf, readJournal, record } from './journal.js';
import { keepSpare, spareFile } from './spare.js';
import { formatState, readState } from './state-format.js';

export interface Stored {
  loop: Loop;
  file: string;
  document?: Document;
}

export class DamagedState extends Refusal {
  constructor(file: string, place: Place, { line, message }: LineError) {
    super(
      `${file}, line ${line}: ${message}. The file is untouched: mend it and resume, or delete it to cancel the loop. ` +
        `The prompt that it started with is also in ${journalOf(place)}.`,
    );
  }
}

export class MissingState extends Refusal {}

/** A change of any of these renews the spare. */
const SPARED = ['iteration', 'status', 'archived', 'delivery', 'host_args', ...settingKeys] as const;

const endedFile = (place: Place): string => recordsOf(place, 'state.md');

export const readLoop = (place: Place): Loop => asItStands(readStored(place).loop);

/** Changes a loop under its lock, starting from what is on disk now, so that no other writer's change is lost. */
export function updateLoop(place: Place, change: (loop: Loop) => Loop): Loop {
  // Taking the lock would bring back the folder of a loop that was purged.
  if (!existsSync(recordsOf(place))) readStored(place);
  return withLock(recordsOf(place, 'lock'), () => {
    const stored = readStored(place);
    const current = tick(asItStands(stored.loop), awakeClock());
    const next = change(current);
    record(place, eventsBetween(stored.loop, current));
    return writeLoop(next, { ...stored, loop: current });
  });
}

export function writeLoop(loop: Loop, earlier?: Partial<Stored>): Loop {
  const destination = isOpen(loop) ? liveFile(loop) : endedFile(loop);
  const file = earlier?.file ?? destination;
  record(loop, eventsBetween(earlier?.loop, loop));
  // Written in place and then moved, so that at no moment are there two files, or none.
  const text = formatState(loop, earlier?.document);
  writeAtomically(file, text, recordsOf(loop, 'state.tmp'));
  if (file !== destination) renameSync(file, destination);
  if (SPARED.some((key) => loop[key] !== earlier?.loop?.[key])) keepSpare(loop, text);
  return loop;
}

export function readStored({ id, folder }: Place): Stored {
  const place = { id, folder };
  // A writer may move the file between two looks, hence the third.
  for (const file of [liveFile(place), endedFile(place), liveFile(place)]) {
    const stored = readStateFile(file, place);
    if (stored) return stored;
  }
  return { loop: rebuildDeleted(place), file: endedFile(place) };
}

export function readStateFile(file: string, place: Place): Stored | undefined {
  try {
    const document = parseDocument(decode(readFileSync(file)));
    return { loop: readState(document, place), file, document };
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error instanceof LineError ? new DamagedState(file, place, error) : error;
  }
}

/** A time after which no agent changed a file for this loop. If its driver was killed, there is no telling. */
export const stoppedAt = ({ file, document }: Stored): number =>
  document && document.fields.status !== 'running' ? statSync(file).mtimeMs : Infinity;

/** A loop never looks running with nothing driving it. */
export function asItStands(loop: Loop): Loop {
  const { owner } = loop;
  if (loop.status !== 'running' || !owner) return loop;
  const interrupted = (detail: string) => pause(loop, 'interrupted', detail);
  if (owner.process && !isAlive(owner.process)) return interrupted('The process that ran it has ended.');
  if (owner.judge && !isAlive(owner.judge))
    return interrupted('The host stopped the hook while the gates were running.');
  if (!owner.headless && !hasSessionFile(loop.folder, loop.session_id))
    return interrupted('Its turn ended on a fault, or the git folder was replaced.');
  return loop;
}

/** Deleting the state file cancels a loop. The spare or the journal still has its prompt, so it can be resumed. */
function rebuildDeleted(place: Place): Loop {
  const spare = spareFile(place);
  const loop = (spare && readStateFile(spare, place)?.loop) || rebuildFromJournal(place);
  return isOpen(loop) ? cancel({ ...loop, phase: 'between' }, 'Its state file was deleted.') : loop;
}

function rebuildFromJournal(place: Place): Loop {
  const journal = readJournal(place);
  const start = journal.find((entry) => entry.type === 'start');
  if (!start) throw new MissingState(`Loop ${place.id} has ended: its state file and records were deleted.`);
  const { iteration = 0, elapsed_ms = 0, tokens = 0, cost = 0 } = iterationsOf(journal).at(-1) ?? {};
  return { ...newLoop({ ...start.loop, ...place }), iteration, elapsed_ms, tokens, cost };
}
