// Puts a command inside the sandbox. Each gets a small process of its own, bin/sandboxed.js, which holds it.

import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../base/install.js';
import { namesIn, repositoryOf } from '../base/locate.js';
import { platform } from '../base/platform.js';
import { findProgram } from '../base/program.js';
import { firstFew } from '../base/text.js';
import type { Policy } from './policy.js';

/** What that process exits with, and prints first, when the sandbox itself could not start. */
export const NOT_STARTED = { code: 213, text: 'The sandbox could not start' };

/** The words that run a program under a policy. With none, they are the same words. */
export function confined(policy: Policy | undefined, words: string[]): string[] {
  return policy ? [process.execPath, join(ROOT, 'dist/bin/sandboxed.js'), JSON.stringify(policy), ...words] : words;
}

export const asShellLine = (words: string[]): string => words.map(platform.quote).join(' ');

/**
 * Lines for bash that make ports of this machine answer inside. On Linux a command has a network of its own, and the
 * sandbox's proxy is the only way out.
 */
export function relaysFor({ ports }: Policy): string {
  if (process.platform !== 'linux' || ports.length === 0) return '';
  const relays = [...new Set(ports)].map((port) => {
    const listening = `:${port.toString(16).toUpperCase().padStart(4, '0')} 00000000:0000 0A`;
    return [
      `socat TCP-LISTEN:${port},bind=127.0.0.1,fork,reuseaddr "PROXY:127.0.0.1:127.0.0.1:${port},proxyport=\${HTTP_PROXY##*:},proxyauth=$login" </dev/null >/dev/null 2>&1 &`,
      `for _ in {1..200}; do grep -q '${listening}' /proc/net/tcp && break; sleep 0.01; done`,
    ].join('\n');
  });
  const login = `login=\${HTTP_PROXY#*//}; login=\${login%@*}; printf -v login %b "\${login//%/\\\\x}"`;
  const isFirstInside = '[ -n "$SANDBOX_RUNTIME" ] && [ -n "$HTTP_PROXY" ] && [ -z "$RALPH_RELAYS" ]';
  return [`if ${isFirstInside}; then`, 'export RALPH_RELAYS=1', '(', login, ...relays, ')', 'fi', ''].join('\n');
}

/**
 * A folder of hooks for git, each of which runs the project's own inside the sandbox. Git itself stays outside, where it
 * can sign and push.
 */
export function confinedHooks(policy: Policy, hooks: string): string {
  const folder = mkdtempSync(join(policy.own, 'run', 'hooks-'));
  const variables = [
    'GIT_DIR',
    'GIT_INDEX_FILE',
    'GIT_PREFIX',
    'GIT_EDITOR',
    'GIT_AUTHOR_NAME',
    'GIT_AUTHOR_EMAIL',
    'GIT_AUTHOR_DATE',
  ];
  const ofHooks = { ...policy, readable: [...policy.readable, hooks], variables: [...policy.variables, ...variables] };
  for (const name of namesIn(hooks).filter((each) => /^[a-z-]+$/.test(each) && findProgram(`./${each}`, hooks))) {
    const line = asShellLine(confined(ofHooks, [join(hooks, name)]));
    writeFileSync(join(folder, name), `#!/bin/sh\nexec ${line} "$@"\n`, { mode: 0o700 });
  }
  return folder;
}

/** The hosts that a sandbox has refused, by what it has printed. */
export const refusedHostsIn = (output: string): string[] =>
  [...output.matchAll(/deny network-outbound ([\w.-]+):(\d+)/g)].map(([, host = '', port]) =>
    port === '443' || port === '80' ? host : `${host}:${port}`,
  );

/** What the agent is told of a policy. */
export function describePolicy({ hosts, ports, readOnly, writable }: Policy, folder: string): string {
  const reached = [
    ...hosts.filter((host) => !/^(?:localhost|127\.0\.0\.1):/.test(host)),
    ...new Set(ports.map((port) => `localhost:${port}`)),
  ];
  const network =
    reached.length > 0 ? `Of the network it reaches only ${firstFew(reached, 8).join(', ')}.` : 'It has no network.';
  const gitFolder = repositoryOf(folder)?.commonDir ?? '';
  const git =
    readOnly.includes(gitFolder) && !writable.includes(gitFolder)
      ? ' The git folder is read-only: git status, diff and log work, but add, commit, stash and checkout do not.'
      : '';
  return `You may run any command. It runs in a sandbox, which hides the home folder and lets it write only in the project and $TMPDIR. ${network}${git}`;
}
