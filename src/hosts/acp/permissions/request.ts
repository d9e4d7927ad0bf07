// What a tool call wants to run or to touch. The protocol leaves the shape of its input to each agent.
import type { Profile } from '../profile.js';
import type { ToolCall } from '../tool-calls.js';

const PATH_KEYS = ['path', 'file_path', 'filePath', 'filepath', 'fileName', 'notebook_path', 'movePath', 'destination'];
const DIRECTORY_KEYS = ['workdir', 'directory', 'dir_path', 'cwd'];

/** Another agent's title may be a description that the model wrote, so it is never taken for the command. */
export function commandOf({ title, rawInput }: ToolCall, { commandInTitle }: Profile): string | undefined {
  const { command, args } = rawInput;
  if (command === undefined && commandInTitle) return title ?? undefined;
  if (typeof command === 'string' && args === undefined) return command;
  const words = [command, args ?? []].flat();
  if (!words.every((word) => typeof word === 'string')) return undefined;
  const isShell = words.length === 3 && /^(\/usr)?(\/bin\/)?(ba|z)?sh -l?c$/.test(words.slice(0, 2).join(' '));
  return isShell ? words[2] : words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
}

export function directoryOf({ rawInput, content }: ToolCall, { commandInTitle }: Profile): string | undefined {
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
