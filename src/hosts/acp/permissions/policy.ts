// Ralph's answer when an agent asks for permission. What it cannot judge, it refuses.
import { resolve } from 'node:path';
import { shellReader } from '../../../base/command-line.js';
import { bullets, inert, oneLine } from '../../../base/text.js';
import type { Agent, Denial } from '../../host.js';
import type { Profile } from '../profile.js';
import { changesFiles, type ToolCall } from '../tool-calls.js';
import { AllowedCommands, type Objection } from './commands.js';
import { type Access, isPlanAmongSettings, pathProblem } from './paths.js';

export interface Refused {
  /** For the agent. */
  why: string;
  denial: Denial;
}

/** Returns nothing if the call may go ahead. */
export type Policy = (call: ToolCall) => Refused | undefined;

const PATH_KEYS = ['path', 'file_path', 'filePath', 'filepath', 'fileName', 'notebook_path', 'movePath', 'destination'];
const DIRECTORY_KEYS = ['workdir', 'directory', 'dir_path', 'cwd'];

export async function policyFor(profile: Profile, agent: Agent, folder: string): Promise<Policy> {
  const commands = new AllowedCommands(agent, folder, await shellReader());

  function objectionTo(call: ToolCall): Objection | undefined {
    if (call.kind === 'think') return undefined;
    if (call.kind === 'read' || call.kind === 'search') return objectionToPaths(call, 'read');
    if (agent.readOnly) return { why: 'a reviewer only reads' };
    if (changesFiles(call)) return objectionToPaths(call, 'write');
    if (/sandbox expansion/i.test(call.title ?? '') || call.rawInput.additional_permissions)
      return { why: 'only the person can widen a sandbox' };
    if (agent.policy && !agent.onlyFile) return undefined;
    if (call.kind !== 'execute') return objectionToTool(call);
    const command = commandOf(call, profile);
    if (!command) return { why: 'the request does not say what would run' };
    return commands.objectionTo(command, directoryOf(call, profile));
  }

  /** A skill or a subagent is allowed by its title, as in --allow "tool:skill *". */
  function objectionToTool({ title }: ToolCall): Objection | undefined {
    const name = `tool:${title ?? ''}`;
    const isAllowed = agent.commands.some(
      (pattern) => pattern === name || (/^tool:.*\*$/.test(pattern) && name.startsWith(pattern.slice(0, -1).trimEnd())),
    );
    const word = /^[\w-]+/.exec(title ?? '')?.[0];
    return isAllowed ? undefined : { why: 'Ralph allows only edits and commands', pattern: word && `tool:${word}*` };
  }

  function objectionToPaths(call: ToolCall, access: Access): Objection | undefined {
    const paths = pathsOf(call);
    if (paths.length === 0) return { why: 'the request names no file' };
    const isAnother = (path: string) => resolve(folder, path) !== resolve(folder, agent.onlyFile ?? path);
    if (access === 'write' && paths.some(isAnother)) return { why: `only ${agent.onlyFile} may be written` };
    const others = paths.filter((path) => !isPlanAmongSettings(path, agent.plan, folder));
    const why = others.map((path) => pathProblem(path, access, folder)).find(Boolean);
    return why ? { why } : undefined;
  }

  return (call) => {
    const objection = objectionTo(call);
    if (!objection) return undefined;
    const allow = objection.pattern ? `--allow "${objection.pattern}"` : '';
    return {
      why: oneLine(inert(objection.why), 300),
      denial: {
        tool: titleOf(call, profile),
        allow,
        command: call.kind === 'execute' ? commandOf(call, profile) : undefined,
      },
    };
  };
}

/** Why the agent will not be allowed to mark its plan, if it will not. */
export function planProblem({ plan, readOnly }: Agent, folder: string): string | undefined {
  if (!plan || readOnly || isPlanAmongSettings(plan, plan, folder)) return undefined;
  return pathProblem(plan, 'write', folder);
}

export function describePermissions({ commands, readOnly }: Agent): string {
  if (readOnly) return 'You may only read the files of this folder.';
  const files = 'You may read and edit the files of this folder with your file tools.';
  if (commands.length === 0) return `${files} No shell command is allowed.`;
  const rule = 'Each part of a shell command must be one of these, with no substitutions; * is a wildcard:';
  return `${files} ${rule}\n${bullets(commands)}`;
}

/** The call in a few words. */
export function titleOf(call: ToolCall, profile: Profile): string {
  const subject = call.kind === 'execute' ? commandOf(call, profile) : pathsOf(call)[0];
  const text = subject ? `${call.kind ?? 'tool'} ${subject}` : (call.title ?? 'a tool');
  return oneLine(inert(text), 200);
}

/** Another agent's title may be a description that the model wrote, so it is never taken for the command. */
function commandOf({ title, rawInput }: ToolCall, { commandInTitle }: Profile): string | undefined {
  const { command, args } = rawInput;
  if (command === undefined && commandInTitle) return title ?? undefined;
  if (typeof command === 'string' && args === undefined) return command;
  const words = [command, args ?? []].flat();
  if (!words.every((word) => typeof word === 'string')) return undefined;
  const isShell = words.length === 3 && /^(\/usr)?(\/bin\/)?(ba|z)?sh -l?c$/.test(words.slice(0, 2).join(' '));
  return isShell ? words[2] : words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
}

function directoryOf({ rawInput, content }: ToolCall, { commandInTitle }: Profile): string | undefined {
  const [first] = content ?? [];
  const text = first?.type === 'content' && first.content.type === 'text' ? first.content.text : '';
  const described = commandInTitle ? /^\[in (.*?)\](?: [([]|$)/s.exec(text)?.[1] : undefined;
  return described ?? textsAt(DIRECTORY_KEYS, rawInput)[0];
}

/** Every path that it names anywhere. A patch lists its `files`. */
export function pathsOf({ locations, content, rawInput }: ToolCall): string[] {
  const diffs = (content ?? []).filter((part) => part.type === 'diff');
  const files = Array.isArray(rawInput.files) ? rawInput.files : [];
  const holders = [...(locations ?? []), ...diffs, rawInput, ...files];
  return [...new Set(holders.flatMap((holder) => textsAt(PATH_KEYS, holder)))];
}

function textsAt(keys: string[], holder: Record<string, unknown> | null): string[] {
  return keys.map((key) => holder?.[key]).filter((value): value is string => typeof value === 'string' && value !== '');
}
