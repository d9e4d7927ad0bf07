// Runs gh. Text from people travels as JSON on stdin, so it is never an argument and never meets a shell.
import { sleep } from '../base/clock.js';
import { type Output, runProgram } from '../base/program.js';

/** `repository` is `host/owner/name`. */
export interface Target {
  folder: string;
  repository: string;
}

export class GitHubError extends Error {
  get status(): number {
    return Number(/HTTP (\d{3})/.exec(this.message)?.[1]);
  }
}

const PLAIN = {
  GH_PROMPT_DISABLED: '1',
  GH_NO_UPDATE_NOTIFIER: '1',
  NO_COLOR: '1',
  GH_FORCE_TTY: undefined,
  CLICOLOR_FORCE: undefined,
};
const PAGE = 100;

export const tryGh = (folder: string, args: string[], input?: string): Promise<Output> =>
  runProgram('gh', args, { cwd: folder, env: PLAIN, input, timeout: 120_000 });

export async function gh(folder: string, args: string[], input?: string): Promise<string> {
  const { code, stdout, stderr } = await tryGh(folder, args, input);
  if (code !== 0) throw new GitHubError(`gh ${args.slice(0, 2).join(' ')} failed: ${stderr || `exit code ${code}`}`);
  return stdout.toString();
}

export function partsOf({ repository }: Target): { host: string; owner: string; name: string } {
  const [host = '', owner = '', name = ''] = repository.split('/');
  return { host, owner, name };
}

function api(target: Target, endpoint: string, method: string, body?: object): Promise<string> {
  const args = [
    'api',
    endpoint,
    '--hostname',
    partsOf(target).host,
    '--method',
    method,
    ...(body ? ['--input', '-'] : []),
  ];
  return gh(target.folder, args, body && JSON.stringify(body));
}

function endpointOf(target: Target, path: string): string {
  const { owner, name } = partsOf(target);
  return `repos/${owner}/${name}${path}`;
}

/** Only a read is tried again: a write that seemed to fail may have happened. */
async function reading(read: () => Promise<string>): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await read();
    } catch (error) {
      if (attempt === 3 || !(error instanceof GitHubError) || error.status < 500) throw error;
      await sleep(attempt * 1000);
    }
  }
}

export const getText = (target: Target, path: string): Promise<string> =>
  reading(() => api(target, endpointOf(target, path), 'GET'));

export const get = async <T>(target: Target, path: string): Promise<T> => JSON.parse(await getText(target, path));

/** Every page of a list. `key` names the list where GitHub wraps it in an object. */
export async function getAll<T>(target: Target, path: string, key?: string): Promise<T[]> {
  const all: T[] = [];
  for (let page = 1; all.length === (page - 1) * PAGE; page++) {
    const answer = await get<Record<string, T[]>>(
      target,
      `${path}${path.includes('?') ? '&' : '?'}per_page=${PAGE}&page=${page}`,
    );
    const items = key ? answer[key] : answer;
    if (!Array.isArray(items)) throw new GitHubError(`GitHub's answer for ${path} holds no list`);
    all.push(...items);
  }
  return all;
}

export const send = async <T>(target: Target, method: 'POST' | 'PATCH', path: string, body: object): Promise<T> =>
  JSON.parse(await api(target, endpointOf(target, path), method, body));

export async function graphql<T>(target: Target, query: string, variables: object): Promise<T> {
  const call = () => api(target, 'graphql', 'POST', { query, variables });
  return JSON.parse(await (query.startsWith('query') ? reading(call) : call())).data;
}
