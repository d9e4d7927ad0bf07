// Opens a loop that has no record: one of format version 1, one that a person or another plugin wrote, or one whose git
// folder was lost. What there is to go on is its state file and its journal.

import { type Place, repositoryOf } from '../base/locate.js';
import { privateFolderOf } from '../base/private-folder.js';
import { applyStatus, holdPowers } from '../loop/edits.js';
import { type Loop, newLoop, update } from '../loop/loop.js';
import { settingsIn } from '../loop/options.js';
import { pause } from '../loop/transitions.js';
import type { Document } from './front-matter.js';
import { type Entry, iterationsOf, readJournal } from './journal.js';
import { migrations } from './migrations/list.js';
import { isForeign, isVersion1, readState } from './state-file.js';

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
export function recoverWithoutFile(place: Place): Loop | undefined {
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
