// The commands for the morning after.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { changedSinceJudged, endsOfDiff, readHistory } from '../actions/history.js';
import { pruneLoops } from '../actions/prune.js';
import { rewind } from '../actions/rewind.js';
import { findLoop } from '../actions/select.js';
import { messageOf, Refusal } from '../base/errors.js';
import { recordsOf } from '../base/locate.js';
import { patchBetween } from '../git/diff.js';
import { shadowOf } from '../git/shadow.js';
import type { Loop } from '../loop/loop.js';
import { pruneMessage, rewindMessage } from '../ui/checkpoints.js';
import { logOf } from '../ui/history.js';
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
  const [from, to] = await endsOfDiff(loop, call.text);
  const raw = await patchBetween(shadowOf(loop), from, to, { binary: !process.stdout.isTTY });
  return raw.length > 0 ? { text: '', raw } : { text: '', warnings: ['No file changed.'] };
}

export async function rewindTo(call: Call): Promise<Outcome> {
  if (!call.text)
    throw new Refusal(
      'Name the loop and the iteration: ralph rewind LOOP N. 0 is the start, and ralph log lists the others.',
    );
  return { text: rewindMessage(await rewind(call, call.text), call.text, call.given.dry_run === true) };
}

export async function prune({ caller, given, text }: Call): Promise<Outcome> {
  if (!/^(\d+d?)?$/.test(text))
    throw new Refusal(
      `ralph prune takes a number of days, not ${JSON.stringify(text)}. To delete one loop: ralph cancel LOOP --purge`,
    );
  const days = text ? Number.parseInt(text, 10) : 7;
  const dryRun = given.dry_run === true;
  return { text: pruneMessage(await pruneLoops(caller, days, dryRun), days, dryRun) };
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
