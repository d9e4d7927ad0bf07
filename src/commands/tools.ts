// The agent's tools: one more syntax onto the same actions.
import { archiveLoop, cancelLoop, leaveHandoff, pauseLoop, type Request } from '../actions/control.js';
import { powersToResume } from '../actions/resume.js';
import { findLoop, selectLoop } from '../actions/select.js';
import { proposeGates, setGates } from '../actions/set-gates.js';
import { startTask } from '../actions/start-task.js';
import type { Caller } from '../loop/caller.js';
import { belongsTo, titleOf } from '../loop/loop.js';
import { defaults, type OptionKey, settingsIn } from '../loop/options.js';
import { powersOf, requirePermission } from '../loop/trust.js';
import { findConfig, readConfig } from '../store/config.js';
import { startMessage, termsOf } from '../ui/terms.js';
import { list, status, stopped } from './show.js';
import { resumeLoop } from './start.js';
import type { Arguments, Tool } from './tool.js';

const NAMED = { texts: { name: "The loop's id or name. By default, this conversation's loop." } };
const LIMITS: OptionKey[] = ['max_iterations', 'max_time', 'max_tokens'];

const orderOf = (caller: Caller, { given, texts }: Arguments): Request => ({ caller, given, wanted: texts.name ?? '' });

export const tools: Tool[] = [
  {
    name: 'ralph_start',
    description:
      'Start a Ralph loop in this conversation, only when the user asks for one. Writes the task file .ralph/<name>.md; the loop ends when its boxes are all ticked.',
    options: ['name', 'max_iterations', 'items_per_iteration', 'reflect_every', 'reflect_instructions', 'force'],
    texts: {
      taskContent: 'The task in Markdown, with the sections Goals, Checklist (- [ ] items), Verification and Notes.',
    },
    required: ['name', 'taskContent'],
    spends: true,
    powers: powersToStart,
    async run(caller, args) {
      requirePermission(caller, powersToStart(caller, args));
      const started = await startTask(caller, args.texts.taskContent ?? '', args.given);
      return { text: startMessage(started, caller.syntax), drive: started.loop };
    },
  },
  {
    name: 'ralph_done',
    description: 'Leave a hand-off note for the next iteration, then end your reply. It does not complete the loop.',
    texts: { note: 'What you did, and what comes next.' },
    async run(caller, args) {
      const loop = await leaveHandoff(orderOf(caller, args), args.texts.note ?? '');
      return { text: `Noted for loop ${titleOf(loop)}. End your reply now; the next iteration follows by itself.` };
    },
  },
  {
    name: 'ralph_status',
    description: 'Show a Ralph loop.',
    ...NAMED,
    reads: true,
    run: (caller, args) => status(orderOf(caller, args)),
  },
  {
    name: 'ralph_list',
    description: 'List the Ralph loops of this repository.',
    options: ['all'],
    reads: true,
    run: (caller, args) => list(orderOf(caller, args)),
  },
  {
    name: 'ralph_resume',
    description: 'Continue a paused or ended Ralph loop in this conversation, when the user asks.',
    ...NAMED,
    options: LIMITS,
    spends: true,
    powers(caller, { given, texts }) {
      const { loop } = selectLoop(caller, texts.name ?? '', 'resume');
      return powersToResume(loop, settingsIn(given));
    },
    run: (caller, args) => resumeLoop({ ...orderOf(caller, args), hostArgs: [] }),
  },
  stopping('ralph_stop', 'Pause a Ralph loop, when the user asks. It can be resumed.', pauseLoop),
  stopping('ralph_cancel', 'End a Ralph loop, when the user asks.', cancelLoop),
  stopping('ralph_archive', 'Put away a paused or ended Ralph loop.', archiveLoop),
  {
    name: 'ralph_set_gates',
    description:
      "In a Ralph loop's first iteration, set the gates that its prompt asks for in words, and no others. A command, a push or a merge needs the user's permission.",
    options: ['review', 'accept', 'verify', 'protect', 'approve_each', 'deliver', 'autofix', 'merge', ...LIMITS],
    powers: (caller, { given }) => proposeGates(caller, settingsIn(given)).powers,
    async run(caller, { given }) {
      const { loop, notices } = await setGates(caller, settingsIn(given));
      return { text: ['The gates are now:', ...termsOf(loop), ...notices].join('\n') };
    },
  },
];

function stopping(name: string, description: string, act: typeof pauseLoop): Tool {
  return {
    name,
    description,
    ...NAMED,
    run: async (caller, args) => stopped(orderOf(caller, args), await act(orderOf(caller, args))),
  };
}

/** Replacing its own loop would let an agent shed that loop's gates. */
function powersToStart(caller: Caller, { given }: Arguments): string[] {
  const config = readConfig(findConfig(caller.folder));
  const current = given.force ? findLoop(caller, '') : undefined;
  const replaces = current?.status === 'running' && belongsTo(current, caller.session);
  return [
    ...powersOf({ ...defaults, ...config, ...settingsIn(given) }, config),
    ...(replaces ? [`replace the running loop ${titleOf(current)}`] : []),
  ];
}
