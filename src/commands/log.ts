import { readHistory } from '../actions/history.js';
import { loopToShow } from '../actions/select.js';
import { logJson, logOf } from '../ui/history.js';
import type { Call, Command, Outcome } from './command.js';
import { follow } from './follow.js';

export const command: Command = {
  verb: 'log',
  summary: 'Show a line for each iteration',
  loop: true,
  options: ['json', 'follow'],
  run: log,
};

async function log({ caller, wanted, given }: Call): Promise<Outcome> {
  const loop = loopToShow(caller, wanted);
  if (given.follow) return follow(loop, given.json === true);
  const history = await readHistory(loop);
  return { text: logOf(history), json: logJson(history) };
}
