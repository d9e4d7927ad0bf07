import { probeIn } from '../actions/sandbox.js';
import { webhookGiven } from '../actions/webhook.js';
import { messageOf } from '../base/errors.js';
import { type Diagnosis, diagnosePackages, manifest, ROOT } from '../base/install.js';
import { findProgram } from '../base/program.js';
import { isOlder, OLDEST, versionOf } from '../base/version.js';
import { hostName, hostNamed } from '../hosts/list.js';
import { defaults } from '../loop/options.js';
import { requirePermission, widenings } from '../loop/trust.js';
import { listLoops } from '../store/catalogue.js';
import { findConfig, readConfig, untrustedNotice } from '../store/config.js';
import { post } from '../ui/webhook.js';
import type { Call, Command, Outcome } from './command.js';

export const command: Command = {
  verb: 'doctor',
  summary: 'Say what is wrong with this install',
  options: ['host', 'webhook'],
  run: doctor,
};

interface Program {
  name: string;
  required: boolean;
  oldest?: string;
  /** What does not work without it. */
  loss: string;
}

const PROGRAMS: Program[] = [
  { name: 'node', required: true, loss: 'the host cannot run the hooks' },
  { name: 'git', required: true, oldest: OLDEST.git, loss: 'there is no stall check, guard, review or checkpoint' },
  { name: 'gh', required: false, oldest: OLDEST.gh, loss: 'there are no pull requests' },
];

const MAC_NOTIFICATIONS =
  'macOS shows no desktop notification until you allow those of Script Editor, under System Settings, Notifications';

async function doctor({ caller, given }: Call): Promise<Outcome> {
  const { folder } = caller;
  // Examining an agent starts it.
  requirePermission(caller, widenings(defaults, { ...defaults, host: given.host ?? '' }));
  const host = hostName(given.host ?? '');
  const examinations: (() => Diagnosis | Diagnosis[] | Promise<Diagnosis | Diagnosis[]>)[] = [
    () => diagnosePackages(ROOT, `Ralph ${manifest().version}`),
    ...PROGRAMS.map((program) => () => diagnoseProgram(program, folder)),
    () => hostNamed(host).diagnose(folder),
    () => diagnoseSandbox(folder),
    () => diagnoseWebhook(webhookGiven(caller, given)),
    () => (process.platform === 'darwin' ? [{ ok: true, text: MAC_NOTIFICATIONS }] : []),
    () => diagnoseConfig(folder),
    () => listLoops(folder).damaged.map(({ problem }) => ({ ok: false, text: problem })),
  ];
  const diagnoses: Diagnosis[] = [];
  for (const examine of examinations) {
    try {
      diagnoses.push(...[await examine()].flat());
    } catch (error) {
      diagnoses.push({ ok: false, text: messageOf(error) });
    }
  }
  return {
    text: diagnoses.map(({ ok, text }) => `${ok ? 'ok ' : 'FIX'}  ${text}`).join('\n'),
    exitCode: diagnoses.every(({ ok }) => ok) ? 0 : 1,
  };
}

async function diagnoseProgram({ name, required, oldest, loss }: Program, folder: string): Promise<Diagnosis> {
  const path = findProgram(name, folder);
  if (!path) {
    const advice = required ? 'Install it, or add it to the PATH.' : 'Nothing else needs it.';
    return { ok: !required, text: `${name} is not on the PATH, so ${loss}. ${advice}` };
  }
  if (!oldest) return { ok: true, text: `${name}: ${path}` };
  const version = await versionOf(path, folder);
  if (isOlder(version, oldest))
    return {
      ok: !required,
      text: `${name} ${version} is older than ${oldest}, the oldest that Ralph supports. Update ${path}.`,
    };
  return { ok: true, text: `${name}: ${path} (version ${version ?? 'unknown'}; Ralph needs ${oldest} or later)` };
}

function diagnoseConfig(folder: string): Diagnosis[] {
  const file = findConfig(folder);
  if (!file) return [{ ok: true, text: 'No config, which is fine' }];
  const untrusted = untrustedNotice(file).map((text) => ({ ok: false, text }));
  return [{ ok: true, text: `${file}: ${Object.keys(readConfig(file)).join(', ') || 'empty'}` }, ...untrusted];
}
/** Ralph works without one, so its lack is nothing to fix. */
async function diagnoseSandbox(folder: string): Promise<Diagnosis> {
  const problem = await probeIn(folder);
  return {
    ok: true,
    text: problem ? `There is no sandbox: ${problem}` : 'The sandbox works: a canary was out of its reach',
  };
}

async function diagnoseWebhook(url: string | undefined): Promise<Diagnosis[]> {
  if (!url) return [];
  const problem = await post(url, 'This is a test from ralph doctor.', { event: 'test' });
  return [{ ok: !problem, text: problem ? `The webhook did not take a test: ${problem}` : 'The webhook took a test' }];
}
