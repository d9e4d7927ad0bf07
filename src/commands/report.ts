import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { changedSinceJudged, readHistory } from '../actions/history.js';
import { loopToShow } from '../actions/select.js';
import { messageOf, Refusal } from '../base/errors.js';
import { recordsOf } from '../base/locate.js';
import { PATCH_BYTES, reportOf } from '../ui/report/page.js';
import type { Call, Command, Outcome } from './command.js';
import { aboutToGoOn } from './show.js';

export const command: Command = {
  verb: 'report',
  slash: 'ralph-report',
  summary: 'Write a self-contained HTML report',
  loop: true,
  options: ['out'],
  handsBack: true,
  run: report,
};

async function report({ caller, wanted, given }: Call): Promise<Outcome> {
  const loop = aboutToGoOn(caller, loopToShow(caller, wanted));
  const page = reportOf(await readHistory(loop, PATCH_BYTES), await changedSinceJudged(loop));
  const file = resolve(caller.folder, given.out ?? recordsOf(loop, 'report.html'));
  try {
    writeFileSync(file, page, { mode: 0o600 });
  } catch (error) {
    throw new Refusal(`The report cannot be written (${messageOf(error)}). Name another file with --out.`);
  }
  // At a terminal the path stands alone, so that it can be handed to a browser.
  return { text: caller.syntax === 'terminal' ? file : `The report is in ${file}` };
}
