// Runs gh. Text from people travels as JSON on stdin, so it is never an argument and never meets a shell.
import { type Output, runProgram } from '../base/program.js';
import { errorOf } from './error.js';

/** `repository` is `host/owner/name`. */
export interface Target {
  folder: string;
  repository: string;
}

const PLAIN_OUTPUT = {
  GH_PROMPT_DISABLED: '1',
  GH_NO_UPDATE_NOTIFIER: '1',
  NO_COLOR: '1',
  GH_FORCE_TTY: undefined,
  CLICOLOR_FORCE: undefined,
};

export const tryGh = (folder: string, args: string[], input?: string): Promise<Output> =>
  runProgram('gh', args, { cwd: folder, env: PLAIN_OUTPUT, input, timeout: 120_000 });

/** Runs `gh pr COMMAND` on one pull request. */
export async function ghPr(target: Target, command: string, number: number, ...flags: string[]): Promise<void> {
  const output = await tryGh(target.folder, ['pr', command, String(number), '--repo', target.repository, ...flags]);
  if (output.code !== 0) throw errorOf(`gh pr ${command}`, output);
}

export function partsOf(repository: string): { host: string; owner: string; name: string } {
  const [host = '', owner = '', name = ''] = repository.split('/');
  return { host, owner, name };
}
