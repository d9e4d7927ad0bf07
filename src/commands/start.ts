import { pauseLoop } from '../actions/control.js';
import type { StartRequest } from '../actions/draft.js';
import { dryRun } from '../actions/dry-run.js';
import { start } from '../actions/ready.js';
import { resume } from '../actions/resume.js';
import { selectLoop } from '../actions/select.js';
import { setWebhook, webhookGiven } from '../actions/webhook.js';
import { Refusal } from '../base/errors.js';
import { type Caller, spell } from '../loop/caller.js';
import { hasRunner, type Loop, titleOf } from '../loop/loop.js';
import type { Preset } from '../loop/options.js';
import { type OptionKey, settingsFrom } from '../loop/options.js';
import { newestPlan } from '../plans/find.js';
import { dryRunJson, dryRunMessage } from '../ui/dry-run.js';
import { startMessage } from '../ui/start.js';
import { changedTerms } from '../ui/terms.js';
import type { Call, Command, Outcome } from './command.js';
import { callerFor, inBackground } from './headless.js';
import { readTypedPrompt } from './typed-prompt.js';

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

export async function startLoop(call: Call): Promise<Outcome> {
  const { text, given, hostArgs } = call;
  const typed = given.prompt_file ? { text, notices: [] } : readTypedPrompt(text, call.caller.syntax);
  const request = { text: typed.text, given: typed.file ? { ...given, prompt_file: typed.file } : given, hostArgs };
  const caller = await callerFor({ ...call, given: request.given }, typed.text ? ['run', typed.text] : ['run']);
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
  const caller = await callerFor({ ...call, given }, ['resume', earlier.id], earlier.settings.host);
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
