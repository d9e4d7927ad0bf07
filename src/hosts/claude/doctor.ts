import type { Diagnosis } from '../../base/install.js';
import { isOlder } from '../../base/version.js';
import { askHost } from '../program.js';
import { program } from './program.js';
import { clashesIn, settingsFor } from './settings.js';

const OLDEST = '2.1.358';

export async function diagnose(folder: string): Promise<Diagnosis[]> {
  const version = /\d+\.\d+\.\d+/.exec(askHost(program, { folder, args: ['--version'] }).stdout)?.[0] ?? '0';
  const recent = !isOlder(version, OLDEST);
  const hooks = settingsFor(folder).findLast(({ values }) => 'disableAllHooks' in values);
  const hooksOff = hooks?.values.disableAllHooks === true;
  return [
    {
      ok: recent,
      text: recent ? `Claude Code ${version}` : `Claude Code ${version} is older than ${OLDEST}. Run: claude update`,
    },
    {
      ok: !hooksOff,
      text: hooksOff
        ? `Hooks are off, so no loop can run in a conversation. Remove disableAllHooks from ${hooks.file}.`
        : 'Hooks are on',
    },
    ...clashesIn(folder).map((text) => ({ ok: false, text })),
  ];
}
