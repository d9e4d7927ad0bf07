// Ralph's answer when an agent asks for permission. What it cannot judge, it refuses.
import { shellReader } from '../../../base/command-line.js';
import { bullets, inert, oneLine } from '../../../base/text.js';
import type { Agent, Denial } from '../../host.js';
import type { Profile } from '../profile.js';
import { changesFiles, type ToolCall } from '../tool-calls.js';
import { AllowedCommands, type Objection } from './commands.js';
import { type Access, isPlanAmongSettings, pathProblem } from './paths.js';
import { commandOf, directoryOf, pathsOf } from './request.js';

export interface Refused {
  /** For the agent. */
  why: string;
  denial: Denial;
}

/** Returns nothing if the call may go ahead. */
export type Policy = (call: ToolCall) => Refused | undefined;

export async function policyFor(profile: Profile, agent: Agent, folder: string): Promise<Policy> {
  const commands = new AllowedCommands(agent, folder, await shellReader());

  function objectionTo(call: ToolCall): Objection | undefined {
    if (call.kind === 'think') return undefined;
    if (call.kind === 'read' || call.kind === 'search') return objectionToPaths(call, 'read');
    if (agent.readOnly) return { why: 'a reviewer only reads' };
    if (changesFiles(call)) return objectionToPaths(call, 'write');
    if (call.kind !== 'execute') return { why: 'Ralph allows only edits and commands' };
    const command = commandOf(call, profile);
    if (!command) return { why: 'the request does not say what would run' };
    return commands.objectionTo(command, directoryOf(call, profile));
  }

  function objectionToPaths(call: ToolCall, access: Access): Objection | undefined {
    const paths = pathsOf(call);
    if (paths.length === 0) return { why: 'the request names no file' };
    const others = paths.filter((path) => !isPlanAmongSettings(path, agent.plan, folder));
    const why = others.map((path) => pathProblem(path, access, folder)).find(Boolean);
    return why ? { why } : undefined;
  }

  return (call) => {
    const objection = objectionTo(call);
    if (!objection) return undefined;
    const allow = objection.pattern ? `--allow "${objection.pattern}"` : '';
    return { why: oneLine(inert(objection.why), 300), denial: { tool: titleOf(call, profile), allow } };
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
