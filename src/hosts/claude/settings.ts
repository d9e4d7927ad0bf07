// Claude Code's settings.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf, Refusal } from '../../base/errors.js';
import { decode } from '../../base/files.js';
import { textOf } from '../../base/locate.js';
import { valuesOf } from '../arguments.js';

export interface Settings {
  env?: Record<string, string>;
  permissions?: { defaultMode?: string; allow?: string[]; ask?: string[]; deny?: string[] };
  sandbox?: { enabled?: boolean; excludedCommands?: string[] };
  hooks?: Record<string, { hooks: { type: string; command?: string; args?: string[] }[] }[]>;
  enabledPlugins?: Record<string, boolean>;
  disableAllHooks?: boolean;
}

/** The files that apply in a folder. A later one wins. */
export function settingsFor(folder: string): { file: string; values: Settings }[] {
  const home = process.env.CLAUDE_CONFIG_DIR ?? join(homedir(), '.claude');
  const project = ['settings.json', 'settings.local.json'].map((name) => join(folder, '.claude', name));
  return [join(home, 'settings.json'), ...project].map((file) => {
    try {
      return { file, values: { ...JSON.parse(textOf(file)) } };
    } catch {
      return { file, values: {} };
    }
  });
}

/** What `--settings` gives, as JSON or as a file. To go on without it could send the code to another provider. */
export function settingsIn(args: string[], folder: string): Settings {
  const given = valuesOf(args, ['--settings']).at(-1);
  if (given === undefined) return {};
  try {
    const json = given.trimStart().startsWith('{') ? given : decode(readFileSync(resolve(folder, given)));
    return { ...JSON.parse(json.trim() || '{}') };
  } catch (error) {
    throw new Refusal(`--settings expects JSON or a JSON file, but it could not be read: ${messageOf(error)}`);
  }
}

/** Other Ralph plugins, whose commands have the same names as ours. */
export function clashesIn(folder: string): string[] {
  const enabled = Object.assign({}, ...settingsFor(folder).map(({ values }) => values.enabledPlugins));
  const plugins = Object.keys(enabled).filter(
    (name) => enabled[name] && /ralph/i.test(name) && name !== 'ralph-wiggum@ralph-wiggum',
  );
  const signs = [
    ...plugins,
    ...(existsSync(join(folder, '.claude', 'ralph-loop.local.md')) ? ['.claude/ralph-loop.local.md'] : []),
  ];
  if (signs.length === 0) return [];
  return [
    `Another Ralph plugin is here (${signs.join(', ')}), and its commands have the same names. Disable it in /plugin, or type ours as /ralph-wiggum:ralph-loop.`,
  ];
}
