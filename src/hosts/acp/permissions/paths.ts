// Which files an agent may read and change.
import { lstatSync, readlinkSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, relative, resolve, sep } from 'node:path';

export type Access = 'read' | 'write';

/** It holds hooks that git runs, and the loop's private folder. */
const GIT = /(^|\/)\.git(\/|$)/i;
/** Ralph's records and config, and the settings through which an agent could give itself permissions or hooks. */
const SETTINGS =
  /(^|\/)(\.(claude|codex|copilot|gemini|opencode|qwen)|\.github\/(copilot|hooks)|\.mcp\.json|opencode\.jsonc?)(\/|$)/i;
/** An agent asks before it reads one of these only because of what it may hold. */
const SECRETS = /(^|\/)\.env(\.[^/]*)?$/i;
/** People keep plans in `.claude`. Markdown and `prd.json` there hold no settings, and Ralph's own names are left out. */
const PLAN_AMONG_SETTINGS = /(^|\/)\.claude\/(?!ralph)((plans?|tasks|specs)\/.+\.md|[^/]+\.md|prd\.json)$/i;
const MOST_LINKS = 40;

/** Why the agent may not have this path, or nothing if it may. A relative path starts at `from`. */
export function pathProblem(path: string, access: Access, folder: string, from = folder): string | undefined {
  const outside = `${path} is outside the loop's folder`;
  if (path.startsWith('~')) return outside;
  for (const reading of readingsOf(path, from)) {
    const inner = innerPath(reading, folder);
    if (inner === undefined) return outside;
    if (GIT.test(inner)) return `${path} belongs to git`;
    if (access === 'read' && SECRETS.test(inner)) return `${path} may hold secrets`;
    if (access === 'read') continue;
    if (inner === '') return `${path} is the loop's whole folder`;
    if (SETTINGS.test(inner)) return `${path} is among Ralph's records or an agent's settings`;
  }
  return undefined;
}

/** Whether the path is the loop's plan, kept in `.claude`, where no other file may be changed. */
export function isPlanAmongSettings(path: string, plan: string | undefined, folder: string): boolean {
  if (!plan) return false;
  const inner = innerPath(resolve(folder, plan), folder) ?? '';
  if (!PLAN_AMONG_SETTINGS.test(inner) || GIT.test(inner)) return false;
  return readingsOf(path, folder).every((reading) => innerPath(reading, folder) === inner);
}

/** The system follows a link before it reads `..`, while many programs remove `..` first. */
const readingsOf = (path: string, from: string): string[] => [
  isAbsolute(path) ? path : from + sep + path,
  resolve(from, path),
];

/** Where the path leads within the folder, with forward slashes. Nothing if it leads out, or cannot be followed. */
function innerPath(path: string, folder: string): string | undefined {
  try {
    const inner = relative(followLinks(folder), followLinks(path));
    const names = inner.split(sep);
    return isAbsolute(inner) || names[0] === '..' ? undefined : names.join('/');
  } catch {
    return undefined;
  }
}

/** Unlike `realpath`, this also works for a file that is yet to be made, and for a link to one. */
function followLinks(path: string, links = { count: 0 }): string {
  let current = parse(path).root;
  for (const name of path.slice(current.length).split(sep === '/' ? '/' : /[\\/]/)) {
    current = join(current, name);
    if (!lstatSync(current, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    if (++links.count > MOST_LINKS) throw new Error(`${path} has too many links`);
    const target = readlinkSync(current);
    current = followLinks(isAbsolute(target) ? target : dirname(current) + sep + target, links);
  }
  return current;
}
