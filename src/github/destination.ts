// Chooses where a pull request is opened, and where its branch is pushed.

import { messageOf, Refusal } from '../base/errors.js';
import { findProgram, runProgram } from '../base/program.js';
import { isOlder, OLDEST, versionOf } from '../base/version.js';
import { ghDefaultRemote, remotesOf, tryPush } from '../git/branch.js';
import { GitFailure } from '../git/run.js';
import { getViewer } from './api.js';
import { GitHubError, ifRefused, retrying, retryingBriefly } from './error.js';
import { partsOf, tryGh } from './gh.js';
import { mayPush, type Repository, readRepository } from './repository.js';

/** The two are the same remote, unless `head` is a fork. */
export interface Destination {
  base: Remote;
  head: Remote;
}

export async function findDestination(folder: string, branch: string): Promise<Destination> {
  const remotes = await githubRemotes(folder);
  const [first] = remotes;
  if (mayPush(first.repository)) return { head: first, base: (await upstreamOf(folder, first, remotes)) ?? first };

  const { name } = first.repository;
  if (await isAppToken(folder, name)) {
    await retryingBriefly(() => tryPush(folder, first.name, branch)).catch((error) => {
      if (!(error instanceof GitFailure)) throw error;
      throw new Refusal(
        `This token cannot push to ${name}. Give it the permission "contents: write". ${error.message}`,
      );
    });
    return { head: first, base: first };
  }
  const fork = remotes.find(({ repository }) => repository.parent === name && mayPush(repository));
  if (fork) return { head: fork, base: first };
  throw new Refusal(`Your gh login cannot push to ${name}. To work from a fork, run: gh repo fork --remote`);
}

/** The remote of a fork's parent, if pull requests are meant for it. */
async function upstreamOf(folder: string, fork: Remote, remotes: Remote[]): Promise<Remote | undefined> {
  const upstream = remotes.find(({ repository }) => repository.name === fork.repository.parent);
  if (!upstream) return undefined;
  const chosen = await ghDefaultRemote(folder);
  if (chosen) return chosen === upstream.name ? upstream : undefined;
  // An organization's fork is often a project of its own, whose work is not meant for the parent.
  return fork.repository.owner?.type === 'Organization' ? undefined : upstream;
}

/** The token of an App or of Actions belongs to no user, and is shown `push: false` even where it can push. */
async function isAppToken(folder: string, repository: string): Promise<boolean> {
  const viewer = await retrying(() => getViewer({ folder, repository })).catch(ifRefused([403], undefined));
  return viewer === undefined;
}

// Finds the GitHub repositories behind a folder's remotes, and names whatever is missing on the way.

export interface Remote {
  name: string;
  repository: Repository;
}

interface Candidate {
  remote: string;
  repository: string;
}

const URL_FORM = /^(?<scheme>https?|ssh|git|git\+ssh):\/\/(?:[^@/]+@)?(?<host>\w[\w.-]*)(?::\d+)?\/(?<path>.+)$/;
const SCP_FORM = /^(?:[^@/]+@)?(?<host>\w[\w.-]*):\/?(?<path>.+)$/;
const OWNER_AND_NAME = /^([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

/** The remotes that gh is logged in to, `origin` first. The first must be readable; any other that is not is left out. */
export async function githubRemotes(folder: string): Promise<[Remote, ...Remote[]]> {
  if (!findProgram('gh', folder)) {
    throw new Refusal(
      'A pull request needs the GitHub CLI, and gh is not on the PATH. Install it, then run: gh auth login',
    );
  }
  const candidates = await candidatesIn(folder);
  const remotes: Remote[] = [];
  for (const { remote, repository } of candidates) {
    if (remotes.some(({ name }) => name === remote) || !(await isLoggedIn(folder, repository))) continue;
    try {
      remotes.push({ name: remote, repository: await retrying(() => readRepository({ folder, repository })) });
    } catch (error) {
      const willPass = error instanceof GitHubError && error.kind !== 'refusal';
      const advice = willPass ? 'Try again later.' : 'Check the login with: gh auth status';
      if (willPass || remotes.length === 0)
        throw new Refusal(`gh cannot read ${repository}: ${messageOf(error)}. ${advice}`);
    }
  }
  const [first, ...others] = remotes;
  if (!first) throw new Refusal(await whyNone(folder, candidates));
  return [first, ...others];
}

async function candidatesIn(folder: string): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const { remote, url } of await remotesOf(folder)) {
    for (const repository of await repositoriesAt(url, folder)) candidates.push({ remote, repository });
  }
  return candidates;
}

const isLoggedIn = async (folder: string, repository: string): Promise<boolean> =>
  (await tryGh(folder, ['auth', 'token', '--hostname', partsOf(repository).host])).code === 0;

async function whyNone(folder: string, candidates: Candidate[]): Promise<string> {
  const version = await versionOf('gh', folder);
  if (isOlder(version, OLDEST.gh)) return `A pull request needs gh ${OLDEST.gh} or later, not ${version}. Update it.`;
  const host = candidates.map(({ repository }) => partsOf(repository).host).find((name) => name.includes('github'));
  if (host) return `gh is not logged in to ${host}. Run: gh auth login --hostname ${host}`;
  return 'A pull request needs a GitHub remote, and this repository has none that gh is logged in to. Add one: git remote add origin URL';
}

/** What the address may stand for, as `host/owner/name`, likeliest first. */
async function repositoriesAt(address: string, cwd: string): Promise<string[]> {
  const { scheme = 'ssh', host, path = '' } = (URL_FORM.exec(address) ?? SCP_FORM.exec(address))?.groups ?? {};
  const fullName = OWNER_AND_NAME.exec(path)?.[1];
  if (!host || !fullName) return [];
  const mayBeAlias = scheme.endsWith('ssh') && host !== 'github.com';
  const hosts = mayBeAlias ? [await sshHostName(host, cwd), host] : [host];
  const domains = hosts.filter((name) => name.includes('.')).map((name) => name.replace(/^(?:www|ssh)\./, ''));
  return [...new Set(domains)].map((domain) => `${domain}/${fullName}`);
}

/** `ssh -G` prints the configuration for a host without connecting to it. */
async function sshHostName(alias: string, cwd: string): Promise<string> {
  const output = await runProgram('ssh', ['-G', alias], { cwd, timeout: 10_000 }).catch(() => undefined);
  return /^hostname (\S+)/m.exec(output?.stdout.toString() ?? '')?.[1] ?? alias;
}
