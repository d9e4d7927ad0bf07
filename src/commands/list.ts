// Every command. The slash commands, the CLI and help all read this list.

import { archiveLoop, cancelLoop, finishLoop, pauseLoop, steerLoop } from '../actions/control.js';
import { slashName } from '../loop/caller.js';
import { titleOf } from '../loop/loop.js';
import { type OptionKey, settingsFrom } from '../loop/options.js';
import type { Preset } from '../loop/presets.js';
import { answer, answerTyped } from './answer.js';
import type { Command } from './command.js';
import { configure } from './configure.js';
import { doctor } from './doctor.js';
import { diff, log, prune, report, rewindTo } from './history.js';
import { list, status, statusLine, stopped } from './show.js';
import { skip } from './skip.js';
import { resumeLoop, startLoop, startPlan } from './start.js';

const SETTINGS: OptionKey[] = settingsFrom(undefined, 'both');
const START: OptionKey[] = [...SETTINGS, 'prompt_file', ...settingsFrom('start'), 'worktree', 'force'];

const everywhere = (verb: string) => ({ verb, slash: slashName(verb) });
const changing = (verb: string) => ({ ...everywhere(verb), loop: true, options: ['force' as const] });
const preset = (name: Preset, summary: string): Command => ({
  slash: slashName(name),
  summary,
  takes: '<text...>',
  options: [],
  verbatim: true,
  run: (call) => startLoop({ ...call, given: { preset: name } }),
});

export const commands: Command[] = [
  {
    ...everywhere('run'),
    summary: 'Work on a prompt until it is done',
    takes: '[prompt...]',
    options: START,
    drives: true,
    run: startLoop,
  },
  {
    slash: slashName('plan'),
    summary: 'Work through a plan; by default the newest in .ralph/',
    takes: '[plan]',
    options: START,
    run: startPlan,
  },
  preset('check', "Work on a task until the project's checks pass"),
  preset('pr', 'Take a task to a reviewed draft pull request'),
  preset('delegate', 'Take a task to a merged pull request'),
  { ...everywhere('status'), summary: 'Show a loop', loop: true, options: ['json'], handsBack: true, run: status },
  {
    ...everywhere('list'),
    summary: 'List the loops of this repository',
    options: ['all', 'json'],
    handsBack: true,
    run: list,
  },
  {
    ...changing('pause'),
    summary: 'Pause a loop after its current iteration',
    run: async (call) => stopped(call, await pauseLoop(call)),
  },
  {
    ...changing('resume'),
    summary: 'Continue a loop here, with any new limits',
    options: [...SETTINGS, 'force'],
    drives: true,
    run: resumeLoop,
  },
  {
    ...changing('cancel'),
    summary: 'End a loop',
    options: ['force', 'purge'],
    run: async (call) => stopped(call, await cancelLoop(call)),
  },
  {
    ...changing('steer'),
    summary: 'Give guidance for the next iteration',
    takes: '<text...>',
    verbatim: true,
    handsBack: true,
    run: async (call) => ({
      text: `Loop ${titleOf(await steerLoop(call, call.text))} gets that with its next iteration.`,
    }),
  },
  skip,
  {
    slash: 'approve-action',
    summary: "Answer the agent's request",
    takes: '[approve|reject] [note]',
    options: [],
    verbatim: true,
    run: answerTyped,
  },
  {
    verb: 'approve',
    summary: "Approve the agent's request",
    loop: true,
    takes: '[note...]',
    options: [],
    verbatim: true,
    run: (call) => answer(call, 'approve'),
  },
  {
    verb: 'reject',
    summary: "Reject the agent's request",
    loop: true,
    takes: '[note...]',
    options: [],
    verbatim: true,
    run: (call) => answer(call, 'reject'),
  },
  {
    ...changing('finish'),
    summary: 'Accept the work in spite of its gates',
    run: async (call) => stopped(call, await finishLoop(call)),
  },
  {
    ...changing('archive'),
    summary: 'Put away a paused or ended loop',
    run: async (call) => ({ text: `Archived loop ${titleOf(await archiveLoop(call))}. Listing with --all shows it.` }),
  },
  {
    ...everywhere('configure'),
    summary: "Store the project's checks, or propose some",
    takes: '[command...]',
    options: ['verify'],
    run: configure,
  },
  { verb: 'log', summary: 'Show a line for each iteration', loop: true, options: ['json'], run: log },
  {
    verb: 'diff',
    summary: 'Show what one iteration, or the whole loop, changed',
    loop: true,
    takes: '[n]',
    options: [],
    run: diff,
  },
  {
    verb: 'rewind',
    summary: 'Put the files back as they were after iteration N',
    loop: true,
    takes: '[n]',
    options: ['dry_run'],
    run: rewindTo,
  },
  {
    verb: 'prune',
    summary: 'Drop the checkpoints of loops that ended some days ago; 7 by default',
    takes: '[days]',
    options: ['dry_run'],
    run: prune,
  },
  { verb: 'report', summary: 'Write a self-contained HTML report', loop: true, options: ['out'], run: report },
  {
    verb: 'watch',
    summary: 'Watch and control every loop of this repository',
    options: [],
    run: async (call) => (await import('./watch.js')).watch(call),
  },
  { verb: 'statusline', summary: "Print one line for Claude Code's status line", options: [], run: statusLine },
  { verb: 'doctor', summary: 'Say what is wrong with this install', options: ['host'], run: doctor },
];
