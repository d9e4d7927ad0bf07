// The fake host's tools, and a rough copy of the real host's permission rules.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { flagValue, flagValues, hasFlag } from './flags.mjs';

/** Commands that only read, or only edit files, which `acceptEdits` allows. */
const NEEDS_NO_RULE = /^(cat|cd|cp|echo|grep|ls|mkdir|mv|pwd|rm|sed|sleep|touch|true|git (diff|log|show|status))( |$)/;

const CLOCK_MARGIN_MS = 10;

const TOOLS = {
  Bash: ({ command }) => runShell(command),
  Read: ({ file_path }) => readFileSync(file_path, 'utf8'),
  Write({ file_path, content }) {
    mkdirSync(dirname(file_path), { recursive: true });
    writeFileSync(file_path, content);
    return `Wrote ${file_path}`;
  },
  Edit({ file_path, old_string, new_string }) {
    const content = readFileSync(file_path, 'utf8').replace(old_string, () => new_string);
    return TOOLS.Write({ file_path, content });
  },
};

export const toolNames = flagValue('--tools')?.split(',') ?? Object.keys(TOOLS);

/** Resolves with the fields of the call's `tool_result`. */
export async function runTool({ name, input }) {
  try {
    if (!toolNames.includes(name) || !TOOLS[name]) throw new Error(`No such tool available: ${name}`);
    // The real host takes far longer to start a tool. Without this, a file's time could lie before the call's.
    await delay(CLOCK_MARGIN_MS);
    return { content: await TOOLS[name](input), is_error: false };
  } catch (error) {
    return { content: error.message, is_error: true };
  }
}

export function isDenied({ name, input }) {
  if (name !== 'Bash' || !toolNames.includes(name)) return false;
  if (hasFlag('--dangerously-skip-permissions') || flagValue('--permission-mode') === 'bypassPermissions') return false;
  const rules = flagValues('--allowedTools');
  const isAllowed = (command) => rules.some((rule) => matches(rule, command));
  if (isAllowed(input.command) || /^cat '[^']*'$/.test(input.command)) return false;
  const parts = input.command.split(/&&|\|\|?|;|\n/).map((part) => part.trim());
  return !parts.every((part) => NEEDS_NO_RULE.test(part) || isAllowed(part));
}

function matches(rule, command) {
  if (rule.split(',').includes('Bash')) return true;
  const pattern = /^Bash\((.*)\)$/s.exec(rule)?.[1].replace(/\\([\\()])/g, '$1');
  if (pattern === undefined) return false;
  if (pattern.endsWith('*')) return `${command} `.startsWith(pattern.slice(0, -1).replace(/:$/, ' '));
  return command === pattern;
}

async function runShell(command) {
  const child = spawn(command, { shell: process.platform === 'win32' || 'bash', stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const pipe of [child.stdout, child.stderr]) {
    // A process that the command leaves running holds the pipe open, and must not hold the host open too.
    pipe.unref();
    pipe.on('data', (chunk) => {
      output += chunk;
    });
  }
  const [code] = await once(child, 'exit');
  await new Promise(setImmediate);
  if (code !== 0) throw new Error(`Exit code ${code}\n${output}`);
  return output;
}
