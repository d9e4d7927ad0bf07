// What Codex's sandbox lets a headless agent do.

import { dirname, join, resolve } from 'node:path';
import { isWithin } from '../../base/files.js';
import { textOf, treeOf } from '../../base/locate.js';
import { platform } from '../../base/platform.js';
import { describePolicy } from '../../sandbox/confine.js';
import { letsThrough, rulesOf } from '../../sandbox/policy.js';
import { installOf, targetOf } from '../../sandbox/toolchains.js';
import { valuesOf } from '../arguments.js';
import type { Agent } from '../host.js';
import { locate } from '../program.js';
import { CONFIG_OPTIONS } from './arguments.js';
import { program as codex, codexHome } from './program.js';

export function describePermissions({ args, policy }: Agent, folder: string): string {
  if (policy && !choosesSandbox(args)) return describePolicy({ ...policy, hosts: [], ports: [] }, folder);
  const mode = sandboxMode(args);
  if (mode === 'read-only') return 'You may run commands that only read.';
  if (mode === 'workspace-write') return 'You may run commands that write only within this folder, and not to .git.';
  return 'You may run any shell command.';
}

export function warnings({ args, policy }: Agent): string[] {
  if (policy && choosesSandbox(args))
    return ["Warning: you have chosen Codex's sandbox, so Ralph's holds only the checks and hooks."];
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

/** Codex's own sandbox, as near to the policy as it goes. It has no network. */
export function sandboxArguments({ args, policy, onlyFile }: Agent, folder: string): string[] {
  if (!policy || choosesSandbox(args)) return ['-c', 'sandbox_mode="workspace-write"'];
  const { denyRead, allowRead, allowWrite, denyWrite } = rulesOf(policy).filesystem;
  const program = targetOf(locate(codex, folder)).flatMap(installOf);
  const planOnly = onlyFile ? { [treeOf(folder)]: 'read', [dirname(resolve(folder, onlyFile))]: 'write' } : {};
  const access = (paths: string[], kind: string) => Object.fromEntries(paths.map((path) => [path, kind]));
  const files = {
    '/': 'read',
    // Codex hides a folder by making it unreadable, which in the project would stop any tool that walks it.
    ...access(
      denyRead.filter((path) => !isWithin(treeOf(folder), path)),
      'none',
    ),
    ...access([...allowRead, ...program], 'read'),
    ...access(allowWrite, 'write'),
    ...access(denyWrite, 'read'),
    ...planOnly,
  };
  const env = { ...policy.env, TMPDIR: join(policy.own, 'tmp') };
  const names = Object.entries(process.env).flatMap(([name, value]) => (letsThrough(policy, name, value) ? name : []));
  const table = (values: object) =>
    `{${Object.entries(values).map((pair) => pair.map((text) => JSON.stringify(text)).join('='))}}`;
  const settings = [
    'default_permissions="ralph"',
    `permissions.ralph.filesystem=${table(files)}`,
    `shell_environment_policy.set=${table(env)}`,
    `shell_environment_policy.include_only=${JSON.stringify([...names, ...Object.keys(env), 'RALPH_*'])}`,
    'features.shell_snapshot=false',
  ];
  return settings.flatMap((setting) => ['-c', setting]);
}

export const hasOwnSandbox = (): boolean =>
  !/^\s*sandbox_mode\s*=\W*danger-full-access/m.test(textOf(join(codexHome(), 'config.toml')));

const choosesSandbox = (args: string[]): boolean =>
  args.some((arg) =>
    /^(?:-s|--sandbox|--yolo|--dangerously-bypass|--full-auto|sandbox_mode|default_permissions)/.test(arg),
  );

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
