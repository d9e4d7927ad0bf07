// The failures that all hosts have in common.

import type { Exit } from '../base/job.js';
import { inert, oneLine } from '../base/text.js';
import type { Failure } from '../loop/retries.js';
import { refusedHostsIn } from '../sandbox/confine.js';
import type { Denial, Run } from './host.js';

/** Sorts an API error by its HTTP status. One with no status never reached the server. */
export function kindOfStatus(status: number | undefined): Failure['kind'] {
  if (status === 429) return 'rate-limit';
  if (!status || status >= 500 || status === 408 || status === 409) return 'transient';
  if (status === 401 || status === 403) return 'auth';
  return status === 400 || status === 413 ? 'bad-conversation' : 'fatal';
}

export function endedEarly(label: string, { code, timedOut }: Exit, stderr: string): Failure {
  if (timedOut) return { kind: 'timeout', detail: `${label} gave no answer in time.` };
  const how = typeof code === 'number' ? `exit code ${code}` : code;
  const said = oneLine(inert(stderr).replace(/^WARNING.*|^- To .*/gm, ''), 400);
  return { kind: 'crash', detail: `${label} ended early (${how})${said ? `: ${said}` : '.'}` };
}

/** A host's error message as one sentence, so that advice can follow it. */
export const asSentence = (message: string): string => oneLine(message, 400).replace(/\.?$/, '.');

/** A run in which the host was never started. */
export const failedRun = (failure: Failure): Run => ({
  delivered: false,
  message: '',
  tokens: 0,
  cost: 0,
  denials: [],
  failure,
});

/** The hosts that a sandbox has refused, by the output of a command. */
export const refusedHostsOf = (output: string): Denial[] =>
  refusedHostsIn(output).map((host) => ({ tool: `the host ${host}`, allow: `--open host:${host}` }));
