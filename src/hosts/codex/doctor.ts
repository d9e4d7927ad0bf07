import { join } from 'node:path';
import type { Diagnosis } from '../../base/install.js';
import { diagnosePackages, isCurrentCopy, ROOT } from '../../base/install.js';
import { textOf } from '../../base/locate.js';
import { askHost } from '../program.js';
import { codexHome, program } from './program.js';
import { windowsSandboxProblem } from './sandbox.js';

interface Plugin {
  name: string;
  pluginId: string;
  marketplaceName: string;
  version: string;
  enabled: boolean;
}

export async function diagnose(folder: string): Promise<Diagnosis[]> {
  const problem = windowsSandboxProblem([]);
  const diagnoses = diagnoseInstall(folder);
  return problem ? [...diagnoses, { ok: false, text: problem }] : diagnoses;
}

function diagnoseInstall(folder: string): Diagnosis[] {
  const ask = (...args: string[]) => askHost(program, { folder, args }).stdout;
  const version: Diagnosis = { ok: true, text: `Codex ${/\d+\.\d+\.\d+/.exec(ask('--version'))?.[0]}` };
  const { installed = [] }: { installed?: Plugin[] } = JSON.parse(ask('plugin', 'list', '--json') || '{}');
  const plugin = installed.find(({ name, enabled }) => name === 'ralph-wiggum' && enabled);
  if (!plugin) {
    const fix = `codex plugin marketplace add "${ROOT}", then: codex plugin add ralph-wiggum@ralph-wiggum`;
    return [
      version,
      { ok: false, text: `The plugin is not enabled in Codex, which only ralph run can do without. Run: ${fix}` },
    ];
  }
  const home = codexHome();
  const hooksOn = /^hooks\s.*\btrue$/m.test(ask('features', 'list'));
  const trusted = new RegExp(
    `^\\[hooks\\.state\\."${plugin.pluginId}:.*:stop:.*\\n(?:\\w.*\\n)*?trusted_hash`,
    'm',
  ).test(textOf(join(home, 'config.toml')));
  return [
    version,
    diagnoseCopy(join(home, 'plugins', 'cache', plugin.marketplaceName, plugin.name, plugin.version), plugin),
    { ok: hooksOn, text: hooksOn ? 'Hooks are on' : 'Hooks are off. Run: codex features enable hooks' },
    {
      ok: trusted,
      text: trusted
        ? "Ralph's hooks are trusted"
        : "Ralph's hooks are not trusted yet, so Codex skips them. Trust them in Codex under /hooks.",
    },
  ];
}

/** Codex runs a copy of the plugin, which an update of the npm package does not reach. */
function diagnoseCopy(copy: string, { pluginId }: Plugin): Diagnosis {
  const label = "The plugin's copy in Codex";
  if (isCurrentCopy(copy)) return diagnosePackages(copy, label);
  return { ok: false, text: `${label} differs from this install of Ralph. Run: codex plugin add ${pluginId}` };
}
