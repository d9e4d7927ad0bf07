import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { changedSinceJudged, readHistory } from '../actions/history.js';
import { loopToShow } from '../actions/select.js';
import { messageOf, Refusal } from '../base/errors.js';
import { recordsOf } from '../base/locate.js';
import { PATCH_BYTES, reportOf } from '../ui/report/page.js';
import type { Call, Command, Outcome } from './command.js';

export const command: Command = {
  verb: 'report',
  summary: 'Write a self-contained HTML report',
  loop: true,
  options: ['out'],
  run: report,
};

async function report(call: Call): Promise<Outcome> {
  const loop = loopToShow(call.caller, call.wanted);
  const page = reportOf(await readHistory(loop, PATCH_BYTES), await changedSinceJudged(loop));
  const file = resolve(call.given.out ?? recordsOf(loop, 'report.html'));
  try {
    writeFileSync(file, page);
  } catch (error) {
    throw new Refusal(`The report cannot be written (${messageOf(error)}). Name another file with --out.`);
  }
  return { text: file };
}
