import { usefulEnd } from '../base/text.js';
import { getLog } from './api.js';
import type { CiCheck } from './checks.js';
import { GitHubError } from './error.js';
import type { Target } from './gh.js';
import { retrying } from './retry.js';

const TIMESTAMP = /^\ufeff?\d{4}-\S+Z /gm;
const MOST_READ = 64_000;

/** A job's log ends with its clean-up, so the useful part is what leads up to the last error. */
export async function usefulLog(target: Target, { job, summary }: CiCheck): Promise<string> {
  const log = job ? await logOf(target, job) : '';
  const lastError = log.lastIndexOf('##[error]');
  const end = lastError < 0 ? log.length : `${log}\n`.indexOf('\n', lastError);
  const lines = log.slice(Math.max(0, end - MOST_READ), end).replace(TIMESTAMP, '');
  return usefulEnd(lines || summary);
}

/** A log that has expired or cannot be fetched must not keep the failure from the agent. */
async function logOf(target: Target, job: number): Promise<string> {
  try {
    return await retrying(() => getLog(target, `/actions/jobs/${job}/logs`));
  } catch (error) {
    if (error instanceof GitHubError && error.kind === 'rate-limit') throw error;
    return '';
  }
}
