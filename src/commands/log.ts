import { readHistory } from '../actions/history.js';
import { loopToShow } from '../actions/select.js';
import { logOf } from '../ui/history.js';
import type { Call, Command, Outcome } from './command.js';

export const command: Command = {
  verb: 'log',
  summary: 'Show a line for each iteration',
  loop: true,
  options: ['json'],
  run: log,
};

async function log(call: Call): Promise<Outcome> {
  const history = await readHistory(loopToShow(call.caller, call.wanted));
  const json = history.iterations.map(({ iteration, at, own, words, evidence, difference }) => {
    return { iteration, ended_at: at, ...own, files: difference?.files ?? null, gates: evidence, words };
  });
  return { text: logOf(history), json };
}
