// Other Ralph plugins, whose commands have the same names as ours.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { textOf } from '../../base/locate.js';

export function settingsFor(folder: string): { file: string; values: Record<string, unknown> }[] {
  const home = process.env.CLAUDE_CONFIG_DIR ?? join(homedir(), '.claude');
  return [
    join(home, 'settings.json'),
    ...['settings.json', 'settings.local.json'].map((name) => join(folder, '.claude', name)),
  ].map((file) => {
    try {
      return { file, values: { ...JSON.parse(textOf(file)) } };
    } catch {
      return { file, values: {} };
    }
  });
}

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
