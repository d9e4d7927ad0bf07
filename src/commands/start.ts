import { homedir } from 'node:os';
import { join } from 'node:path';
import { pauseLoop } from '../actions/control.js';
import type { StartRequest } from '../actions/draft.js';
import { dryRun } from '../actions/dry-run.js';
import { start } from '../actions/ready.js';
import { resume } from '../actions/resume.js';
import { selectLoop } from '../actions/select.js';
import { setWebhook, webhookGiven } from '../actions/webhook.js';
import { Refusal } from '../base/errors.js';
import { type Caller, type Syntax, spell } from '../loop/caller.js';
import { hasRunner, type Loop, titleOf } from '../loop/loop.js';
import { type OptionKey, type Preset, settingsFrom } from '../loop/options.js';
import { newestPlan } from '../plans/find.js';
import { dryRunJson, dryRunMessage } from '../ui/dry-run.js';
import { changedTerms, startMessage } from '../ui/terms.js';
import type { Call, Command, Outcome } from './command.js';
import { callerFor, inBackground } from './headless.js';

const SETTINGS: OptionKey[] = settingsFrom(undefined, 'both');
const START: OptionKey[] = [
  ...SETTINGS,
  'prompt_file',
  ...settingsFrom('start'),
  'worktree',
  'webhook',
  'force',
  'dry_run',
  'detach',
];

const preset = (name: Preset, summary: string): Command => ({
  slash: `ralph-${name}`,
  summary,
  takes: '<text...>',
  options: ['dry_run', 'detach'],
  verbatim: true,
  run: (call) => startLoop({ ...call, given: { ...call.given, preset: name } }),
});

export const commands: Command[] = [
  {
    verb: 'run',
    slash: 'ralph-loop',
    summary: 'Work on a prompt until it is done',
    takes: '[prompt...]',
    isProse: true,
    options: START,
    drives: true,
    run: startLoop,
  },
  {
    slash: 'ralph',
    summary: 'Work through a plan; by default the newest in .ralph/',
    takes: '[plan]',
    options: START,
    run: startPlan,
  },
  preset('check', "Work on a task until the project's checks pass"),
  preset('pr', 'Take a task to a reviewed draft pull request'),
  preset('delegate', 'Take a task to a merged pull request'),
  {
    verb: 'resume',
    slash: 'ralph-resume',
    summary: 'Continue a loop here, with any new limits',
    loop: true,
    options: [...SETTINGS, 'webhook', 'force', 'detach'],
    drives: true,
    run: resumeLoop,
  },
];

async function startLoop(call: Call): Promise<Outcome> {
  const { text, given, hostArgs } = call;
  const typed = given.prompt_file ? { text, notices: [] } : readTypedPrompt(text, call.caller.syntax);
  const request = { text: typed.text, given: typed.file ? { ...given, prompt_file: typed.file } : given, hostArgs };
  const caller = callerFor({ ...call, given: request.given }, typed.text ? ['run', typed.text] : ['run']);
  const webhook = webhookGiven(caller, given);
  if (given.dry_run) return showDryRun(caller, request, typed.notices);
  const started = await start(caller, request);
  setWebhook(started.loop, webhook);
  const notices = [...typed.notices, ...started.notices];
  if (webhook) notices.push(`What needs you, and the end, are posted to ${new URL(webhook).host}.`);
  return driven({ caller, given }, started.loop, startMessage({ ...started, notices }, caller.syntax, given.detach));
}

async function showDryRun(caller: Caller, request: StartRequest, earlier: string[]): Promise<Outcome> {
  return dryRun(caller, request, (found) => {
    const run = { ...found, notices: [...earlier, ...found.notices] };
    return { text: dryRunMessage(run), json: dryRunJson(run), exitCode: run.problems.length > 0 ? 2 : 0 };
  });
}

async function startPlan(call: Call): Promise<Outcome> {
  if (call.text && call.given.plan) throw new Refusal('The plan is named twice. Keep one.');
  const named = call.text.replace(/^@/, '') || call.given.plan;
  const plan = named ?? newestPlan(call.caller.folder);
  const outcome = await startLoop({ ...call, text: '', given: { ...call.given, plan } });
  return named ? outcome : { ...outcome, text: `Taking ${plan}, the newest plan in .ralph/.\n${outcome.text}` };
}

export async function resumeLoop(call: Pick<Call, 'caller' | 'wanted' | 'given' | 'hostArgs'>): Promise<Outcome> {
  // A runner is a session of its own, so the conversation's loop is chosen first.
  const earlier = selectLoop(call.caller, call.wanted, 'resume').loop;
  const needsRunner = earlier.parallel && call.caller.driver?.kind === 'conversation';
  const given = needsRunner ? { ...call.given, detach: true } : call.given;
  const caller = callerFor({ ...call, given }, ['resume', earlier.id], earlier.settings.host);
  const webhook = webhookGiven(caller, given);
  const { loop, notices } = await resume(caller, given.detach ? earlier.id : call.wanted, given, call.hostArgs);
  setWebhook(loop, webhook);
  const text = [`Ralph loop ${titleOf(loop)} resumed.`, ...changedTerms(earlier, loop), ...notices].join('\n');
  return driven({ caller, given }, loop, text);
}

/** A host hands the model all that was typed, so a command that names a hidden check must not start the agent's turn. */
async function driven({ caller, given }: Pick<Call, 'caller' | 'given'>, loop: Loop, text: string): Promise<Outcome> {
  if (given.detach) return inBackground(caller, loop, text);
  if (hasRunner(loop) || !given.hidden_check?.length) return { text, drive: loop };
  await pauseLoop({ caller, wanted: loop.id, given: {} });
  const next = `Type ${spell(caller.syntax, 'resume')} to set it going.`;
  return { text: `${text}\nIt is paused, since the agent would otherwise see the command that you typed. ${next}` };
}

export interface TypedPrompt {
  text: string;
  /** The file to read the prompt from instead. */
  file?: string;
  notices: string[];
}

/** Other tools take these after their one command. Each maps to the command of ours that does the same. */
const VERBS = new Map([
  ['cancel', 'cancel'],
  ['abort', 'cancel'],
  ['stop', 'cancel'],
  ['pause', 'pause'],
  ['continue', 'resume'],
  ['resume', 'resume'],
  ['status', 'status'],
  ['list', 'list'],
]);

const ONLY_CAT = /^\$\(\s*(?:cat\s+|<\s*)([^\n]+?)\s*\)$|^`cat\s+([^\n`]+)`$/;
/** A name that a shell would take as it stands: no variable, pattern, pipe or second file. */
const ONE_FILE = /^"([^"$`]+)"$|^'([^']+)'$|^(?!-)((?:\\ |[^\s"'$`|&;<>()*?])+)$/;
const SHORT_CAP = /^-n[ =]?(\d+)(?:\s|$)|\s-n[ =]?(\d+)$/;

/** What people type for a prompt out of habit, from a shell or from other Ralph tools. */
export function readTypedPrompt(text: string, syntax: Syntax): TypedPrompt {
  const typed = text.trim();
  refuseCommandWord(typed, syntax);
  const file = fileInCat(typed);
  if (file)
    return { text: '', file, notices: [`Read the prompt from ${file}, as --prompt-file does. No shell was run.`] };

  const notices: string[] = [];
  if (typed.includes('$(cat')) {
    notices.push(
      '$(cat ...) stays in the prompt as typed, since no shell is run. To read a file, use --prompt-file FILE.',
    );
  }
  const cap = SHORT_CAP.exec(typed);
  if (cap) {
    const advice = `To limit the iterations, write --max-iterations ${cap[1] ?? cap[2]}.`;
    if (cap[0] === typed) throw new Refusal(`-n is not an option, and there is no prompt. ${advice}`);
    notices.push(`${cap[0].trim()} stays in the prompt. ${advice}`);
  }
  return { text, notices };
}

function refuseCommandWord(typed: string, syntax: Syntax): void {
  const word = typed.toLowerCase().replace(/^(?:--|[–—])/, '');
  const verb = VERBS.get(word);
  if (!verb && word !== 'help') return;
  const ours = verb ? spell(syntax, verb) : `${spell(syntax, 'run')} --help`;
  throw new Refusal(`No loop was started: did you mean ${ours}? If "${typed}" is the task, say it in more words.`);
}

function fileInCat(typed: string): string | undefined {
  const [, inBrackets, inBackticks] = ONLY_CAT.exec(typed) ?? [];
  const argument = (inBrackets ?? inBackticks ?? '').replaceAll('\\"', '"');
  const [, doubleQuoted, singleQuoted, bare] = ONE_FILE.exec(argument) ?? [];
  if (!bare) return doubleQuoted ?? singleQuoted;
  const file = bare.replaceAll('\\ ', ' ');
  return file.startsWith('~/') ? join(homedir(), file.slice(2)) : file;
}
