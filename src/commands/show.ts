import type { Request } from '../actions/control.js';
import { changedSinceJudged, hasBestFiles } from '../actions/history.js';
import { isFinishing } from '../actions/ownership.js';
import { findLoop } from '../actions/select.js';
import { readStatusInput } from '../hosts/claude/status-line.js';
import { type Caller, spell } from '../loop/caller.js';
import { belongsTo, hasRunner, type Loop, titleOf } from '../loop/loop.js';
import { listLoops } from '../store/catalogue.js';
import { jsonOf } from '../ui/json.js';
import { listRows, oneLiner } from '../ui/list.js';
import { statusOf } from '../ui/status.js';
import { summary } from '../ui/summary.js';
import { stack } from '../ui/words.js';
import type { Command, Outcome } from './command.js';

export const commands: Command[] = [
  {
    verb: 'status',
    slash: 'ralph-status',
    summary: 'Show a loop',
    loop: true,
    options: ['json'],
    handsBack: true,
    run: status,
  },
  {
    verb: 'list',
    slash: 'ralph-list',
    summary: 'List the loops of this repository',
    options: ['all', 'json'],
    handsBack: true,
    run: list,
  },
  { verb: 'statusline', summary: "Print one line for Claude Code's status line", options: [], run: statusLine },
];

export async function status(request: Request): Promise<Outcome> {
  const { caller, wanted } = request;
  const found = findLoop(caller, wanted);
  if (!found) return { text: noLoops(request, 'There is no Ralph loop here.'), json: null };
  const loop = aboutToGoOn(caller, found);
  const changed = !found.owner.yielded && (await changedSinceJudged(found));
  const atBest = await hasBestFiles(loop);
  const text = statusOf(loop, caller.syntax, changed, atBest) + finishing(caller, loop);
  return { text, json: jsonOf(loop, changed, atBest) };
}

export function list(request: Request): Outcome {
  const { caller, given } = request;
  const { loops: stored, damaged } = listLoops(caller.folder, given);
  const loops = stored.map(({ loop }) => aboutToGoOn(caller, loop));
  const problems = damaged.map(({ problem }) => problem);
  const empty = given.all
    ? 'There is no Ralph loop here.'
    : 'No loop is running or paused here; --all adds the ended ones.';
  return {
    text: stack(listRows(loops, caller.folder), problems) || noLoops(request, empty),
    json: loops.map((loop) => jsonOf(loop)),
    warnings: given.json ? problems : [],
  };
}

/** The host pipes in a description of the session, whose own loop comes first. */
async function statusLine({ caller }: Request): Promise<Outcome> {
  const { folder = caller.folder, session = '' } = await readStatusInput();
  const { loops, damaged } = listLoops(folder);
  const all = loops.map(({ loop }) => loop);
  const loop = all.find((each) => belongsTo(each, session)) ?? all.find(({ status }) => status === 'running') ?? all[0];
  if (loop) return { text: oneLiner(loop, all.length - 1) };
  return { text: damaged.length > 0 ? 'Ralph: damaged state file' : '' };
}

export function stopped({ caller, given }: Request, loop: Loop): Outcome {
  if (given.purge) return { text: `Loop ${titleOf(loop)} has ended, and its records and checkpoints are deleted.` };
  return { text: summary(loop, caller.syntax) + finishing(caller, loop) };
}

/** A cancel ends a runner's host at once, and a conversation knows what its own agent is doing. */
function finishing({ session }: Caller, loop: Loop): string {
  const known = belongsTo(loop, session) || (hasRunner(loop) && loop.status === 'cancelled');
  return !known && isFinishing(loop) ? '\nThe agent is still finishing its iteration.' : '';
}

/** A loop that only made way for this very command is running, as far as its owner is concerned. */
export function aboutToGoOn(caller: Caller, loop: Loop): Loop {
  const madeWay = loop.owner.yielded && caller.actor === 'person' && belongsTo(loop, caller.session);
  return madeWay ? { ...loop, status: 'running', reason: null, detail: '' } : loop;
}

const noLoops = ({ caller }: Request, fact: string): string =>
  `${fact} Start one with ${spell(caller.syntax, 'run')} "TASK".`;
