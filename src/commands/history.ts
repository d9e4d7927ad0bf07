// The commands for the morning after.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { changedSinceJudged, checkpointNamed, checkpointsOf, readHistory, spansOf } from '../actions/history.js';
import { rewind } from '../actions/rewind.js';
import { findLoop } from '../actions/select.js';
import { messageOf, Refusal } from '../base/errors.js';
import { recordsOf } from '../base/locate.js';
import { patchBetween } from '../git/diff.js';
import { shadowOf } from '../git/shadow.js';
import type { Loop } from '../loop/loop.js';
import { readJournal } from '../store/journal.js';
import { logOf, rewindMessage } from '../ui/history.js';
import { PATCH_BYTES, reportOf } from '../ui/report/page.js';
import type { Call, Outcome } from './command.js';

export async function log(call: Call): Promise<Outcome> {
  const history = await readHistory(loopOf(call));
  const json = history.iterations.map(({ iteration, at, own, words, evidence, difference }) => {
    return { iteration, ended_at: at, ...own, files: difference?.files ?? null, gates: evidence, words };
  });
  return { text: logOf(history), json };
}

export async function diff(call: Call): Promise<Outcome> {
  const loop = loopOf(call);
  const journal = readJournal(loop);
  const [checkpoints, spans] = [checkpointsOf(loop, journal), spansOf(journal)];
  const start = checkpointNamed(checkpoints, '0');
  const tree = call.text ? checkpointNamed(checkpoints, call.text) : ([...spans.values()].at(-1)?.[1] ?? start);
  const raw = await patchBetween(shadowOf(loop), spans.get(Number(call.text || -1))?.[0] ?? start, tree, {
    binary: !process.stdout.isTTY,
  });
  return raw.length > 0 ? { text: '', raw } : { text: '', warnings: ['No file changed.'] };
}

export async function rewindTo(call: Call): Promise<Outcome> {
  if (!call.text)
    throw new Refusal(
      'Name the loop and the iteration: ralph rewind LOOP N. 0 is the start, and ralph log lists the others.',
    );
  return { text: rewindMessage(await rewind(call, call.text), call.text, call.given.dry_run === true) };
}

export async function report(call: Call): Promise<Outcome> {
  const loop = loopOf(call);
  const page = reportOf(await readHistory(loop, PATCH_BYTES), await changedSinceJudged(loop));
  const file = resolve(call.given.out ?? recordsOf(loop, 'report.html'));
  try {
    writeFileSync(file, page);
  } catch (error) {
    throw new Refusal(`The report cannot be written (${messageOf(error)}). Name another file with --out.`);
  }
  return { text: file };
}

function loopOf({ caller, wanted }: Call): Loop {
  const loop = findLoop(caller, wanted);
  if (!loop) throw new Refusal('There is no Ralph loop here. Go to the project that it ran in.');
  return loop;
}
