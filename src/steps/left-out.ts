// What no commit of Ralph's may hold, whoever has made it.

import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { secretsIn } from '../base/secrets.js';
import { firstFew } from '../base/text.js';
import { unpushedFiles } from '../git/branch.js';
import { readBlobs } from '../git/diff.js';
import { onDisk, parentsOf, statOf } from '../git/paths.js';
import { type RawPath, readable } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import { entriesOf, treeMentions } from '../git/trees.js';
import type { Loop } from '../loop/loop.js';
import { ignoredAtStart } from './ignored-files.js';

const PACKAGES = /^(?:.*?\/)??(?:node_modules|__pycache__|\.pnpm-store)\//;
const LOCAL_ENV = /^\.env(?:\.(?:.+\.)?local)?$/;
const LARGEST_SEARCHED = 10 * 2 ** 20;

export interface LeftOut {
  /** The file, or the folder of packages that it is in. */
  name: string;
  why: 'installed packages' | 'ignored at the start' | 'a secret';
}

/** Decides about files that no commit holds yet, and remembers what it has turned down. */
export class CommitFilter {
  readonly leftOut = new Map<string, LeftOut>();
  private readonly top: string;
  private readonly wasIgnored: (path: RawPath) => boolean;

  constructor(private readonly loop: Loop) {
    this.top = shadowOf(loop).cwd;
    this.wasIgnored = ignoredAtStart(loop);
  }

  readonly staysOut = async (path: RawPath): Promise<boolean> => {
    const found = await this.objectionTo(path);
    if (found) this.leftOut.set(found.name, found);
    return found !== undefined;
  };

  get notices(): string[] {
    const names = [...this.leftOut.values()].map(({ name, why }) => `${name} (${why})`);
    return names.length > 0 ? [`Left out of the commit: ${firstFew(names, 10).join(', ')}`] : [];
  }

  /** `content` is read from the disk unless it is given. */
  async objectionTo(path: RawPath, content?: Buffer): Promise<LeftOut | undefined> {
    const name = readable(path);
    const packages = this.packagesAround(path);
    if (packages) return { name: readable(packages), why: 'installed packages' };
    if (this.wasIgnored(path)) return { name, why: 'ignored at the start' };
    const isSecret = LOCAL_ENV.test(posix.basename(name)) || (await this.holdsSecret(path, content));
    return isSecret ? { name, why: 'a secret' } : undefined;
  }

  async holdsSecret(path: RawPath, content?: Buffer): Promise<boolean> {
    return (await newSecretIn(this.loop, content ?? this.read(path))) !== undefined;
  }

  /** Tests may keep a few packages of their own among their fixtures. */
  private packagesAround(path: RawPath): RawPath | undefined {
    const folder = PACKAGES.exec(path)?.[0];
    if (folder) return /fixture|testdata/.test(folder) && folder.endsWith('node_modules/') ? undefined : folder;
    const environment = parentsOf(path).find((parent) => statOf(this.top, `${parent}/pyvenv.cfg`));
    return environment && `${environment}/`;
  }

  private read(path: RawPath): Buffer | string {
    const stat = statOf(this.top, path);
    return stat?.isFile() && stat.size <= LARGEST_SEARCHED ? readFileSync(onDisk(this.top, path)) : '';
  }
}

/** The name of a secret variable whose value is in this content. One that was committed at the start is no secret. */
async function newSecretIn(loop: Loop, content: Buffer | string): Promise<string | undefined> {
  const head = loop.work.base?.head;
  for (const { name, value } of secretsIn(content)) {
    if (!head || !(await treeMentions(shadowOf(loop), head, value))) return name;
  }
  return undefined;
}

/** What must not be published among the commits up to `commit` that no remote has. The agent may have made some itself. */
export async function unpublishable(loop: Loop, commit: string): Promise<LeftOut[]> {
  const shadow = shadowOf(loop);
  const filter = new CommitFilter(loop);
  const atStart = await entriesOf(shadow, loop.work.base?.head ?? null);
  const found: LeftOut[] = [];
  for (const { path, blob } of await unpushedFiles(shadow.cwd, commit)) {
    const content = (await readBlobs(shadow, [blob])).get(blob) as Buffer;
    const objection = atStart.has(path) ? undefined : await filter.objectionTo(path, content);
    if (objection) found.push(objection);
    else if (await filter.holdsSecret(path, content)) found.push({ name: readable(path), why: 'a secret' });
    if (found.length === 20) break;
  }
  return [...new Map(found.map((each) => [each.name, each])).values()];
}
