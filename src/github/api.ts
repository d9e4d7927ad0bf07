// GitHub's REST and GraphQL APIs, through `gh api`. A `path` is relative to the target's repository.
import { masking } from '../base/secrets.js';
import { isOlder, versionOf } from '../base/version.js';
import { errorOf, GitHubError, type Headers } from './error.js';
import { partsOf, type Target, tryGh } from './gh.js';

const PAGE_SIZE = 100;

export const get = async <T>(target: Target, path: string): Promise<T> =>
  JSON.parse(await request(target, 'GET', endpointOf(target, path)));

/** Every page of a list, until there are more than `most`. `key` names the list where GitHub wraps it in an object. */
export async function getAll<T>(target: Target, path: string, key?: string, most = Infinity): Promise<T[]> {
  const all: T[] = [];
  const separator = path.includes('?') ? '&' : '?';
  for (let page = 1; ; page++) {
    const answer = await get<Record<string, T[]>>(target, `${path}${separator}per_page=${PAGE_SIZE}&page=${page}`);
    const items = key ? answer[key] : answer;
    if (!Array.isArray(items)) throw new GitHubError(`GitHub's answer for ${path} holds no list`, 'refusal');
    all.push(...items);
    if (items.length !== PAGE_SIZE || all.length > most) return all;
  }
}

/** From 2.97, gh prints text with colours in it only if given a flag, which earlier versions reject. */
export async function getLog(target: Target, path: string): Promise<string> {
  const flags = isOlder(await versionOf('gh', target.folder), '2.97') ? [] : ['--allow-escape-sequences'];
  return request(target, 'GET', endpointOf(target, path), { flags });
}

export const getViewer = async (target: Target): Promise<{ login: string }> =>
  JSON.parse(await request(target, 'GET', 'user'));

export const send = async <T>(target: Target, method: 'POST' | 'PATCH', path: string, body: object): Promise<T> =>
  JSON.parse(await request(target, method, endpointOf(target, path), { body }));

export const graphql = async <T>(target: Target, query: string, variables: object): Promise<T> =>
  JSON.parse(await request(target, 'POST', 'graphql', { body: { query, variables } })).data;

async function request(
  { folder, repository }: Target,
  method: string,
  endpoint: string,
  { body, flags = [] }: { body?: object; flags?: string[] } = {},
): Promise<string> {
  const args = ['api', endpoint, '--hostname', partsOf(repository).host, '--method', method, '--include', ...flags];
  if (body) args.push('--input', '-');
  const output = await tryGh(folder, args, body && JSON.stringify(body, masking));
  const response = splitResponse(output.stdout.toString());
  if (output.code !== 0) throw errorOf(`gh api ${endpoint}`, output, response.headers);
  return response.body;
}

function splitResponse(text: string): { headers: Headers; body: string } {
  const blankLine = /\r?\n\r?\n/.exec(text);
  if (!blankLine) return { headers: {}, body: '' };
  const lines = text.slice(0, blankLine.index).matchAll(/^([\w-]+): (.*)/gm);
  return {
    headers: Object.fromEntries([...lines].map(([, name = '', value]) => [name.toLowerCase(), value])),
    body: text.slice(blankLine.index + blankLine[0].length),
  };
}

function endpointOf({ repository }: Target, path: string): string {
  const { owner, name } = partsOf(repository);
  return `repos/${owner}/${name}${path}`;
}
