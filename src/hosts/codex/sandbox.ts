// What Codex's sandbox lets a headless agent do.
import { join } from 'node:path';
import { textOf } from '../../base/locate.js';
import { platform } from '../../base/platform.js';
import { valuesOf } from '../arguments.js';
import type { Agent } from '../host.js';
import { CONFIG_OPTIONS } from './arguments.js';
import { codexHome } from './program.js';

export function describePermissions({ args }: Agent): string {
  const mode = sandboxMode(args);
  if (mode === 'read-only') return 'You may run commands that only read.';
  if (mode === 'workspace-write') return 'You may run commands that write only within this folder, and not to .git.';
  return 'You may run any shell command.';
}

export function warnings({ args }: Agent): string[] {
  if (sandboxMode(args) === 'read-only') {
    return [
      'Warning: in a read-only sandbox the agent cannot change a file. Unless that is meant, use --sandbox workspace-write.',
    ];
  }
  const problem = windowsSandboxProblem(args);
  return problem ? [`Warning: ${problem}`] : [];
}

/** Codex reads its rules only from the person's files and a trusted project's, and Ralph writes to neither. */
export function limitsOfAllow({ args }: Agent): string[] {
  if (sandboxMode(args) === 'danger-full-access') return [];
  const rules = join(codexHome(), 'rules', 'default.rules');
  return [
    'Codex runs any command inside its sandbox, and --allow cannot let one out to the network or to other folders. ' +
      `For that, add a line such as prefix_rule(pattern=["npm"], decision="allow") to ${rules}.`,
  ];
}

/** On Windows, Codex silently turns `workspace-write` into `read-only` until a sandbox has been chosen. */
export function windowsSandboxProblem(
  args: string[],
  needsSetup = platform.codexSandboxNeedsSetup,
): string | undefined {
  if (!needsSetup || sandboxMode(args) !== 'workspace-write') return undefined;
  const profiles = valuesOf(args, ['-p', '--profile']).map((name) => `${name}.config.toml`);
  const files = ['config.toml', ...profiles].map((name) => textOf(join(codexHome(), name)));
  if ([...files, ...valuesOf(args, CONFIG_OPTIONS)].some(choosesWindowsSandbox)) return undefined;
  return (
    'Codex cannot change a file on Windows until its sandbox is set up. Run codex once and accept the setup, ' +
    `or add sandbox = "unelevated" under [windows] in ${join(codexHome(), 'config.toml')}.`
  );
}

function choosesWindowsSandbox(toml: string): boolean {
  const inTable = /^\s*\[windows\].*\r?\n(?:(?![ \t]*\[).*\r?\n)*?[ \t]*sandbox\s*=/m;
  const inOneLine = /^\s*windows(\.|\s*=\s*\{.*\b)sandbox\s*=/m;
  return inTable.test(toml) || inOneLine.test(toml);
}

function sandboxMode(args: string[]): string {
  if (args.includes('--dangerously-bypass-approvals-and-sandbox') || args.includes('--yolo'))
    return 'danger-full-access';
  const configured = valuesOf(args, CONFIG_OPTIONS).flatMap(
    (pair) => /^sandbox_mode\s*=\W*([\w-]+)/.exec(pair)?.[1] ?? [],
  );
  return valuesOf(args, ['-s', '--sandbox']).at(-1) ?? configured.at(-1) ?? 'workspace-write';
}
