import { messageOf } from '../base/errors.js';
import type { Diagnosis } from '../base/install.js';
import { diagnosePackages, manifest, ROOT } from '../base/install.js';
import { findProgram } from '../base/program.js';
import { hostName, hostNamed } from '../hosts/list.js';
import { listLoops } from '../store/catalogue.js';
import { findConfig, readConfig } from '../store/config.js';
import type { Call, Outcome } from './command.js';

export async function doctor({ caller: { folder }, given }: Call): Promise<Outcome> {
  const host = hostName(given.host ?? '');
  const program = (name: string, needed: boolean, without: string): Diagnosis[] => {
    const found = findProgram(name, folder);
    return [
      {
        ok: found !== undefined || !needed,
        text: found ? `${name}: ${found}` : `${name} is not on the PATH, so ${without}`,
      },
    ];
  };
  const examinations: (() => Diagnosis[] | Promise<Diagnosis[]>)[] = [
    () => [diagnosePackages(ROOT, `Ralph ${manifest().version}`)],
    () => program('node', true, 'the host cannot run the hooks. Add it.'),
    () => program('git', true, 'there is no stall check, guard, review or checkpoint. Install it.'),
    () => program('gh', false, 'there are no pull requests. Nothing else needs it.'),
    async () => (await hostNamed(host)).diagnose(folder),
    () => {
      const file = findConfig(folder);
      return [
        {
          ok: true,
          text: file ? `${file}: ${Object.keys(readConfig(file)).join(', ') || 'empty'}` : 'No config, which is fine',
        },
      ];
    },
    () => listLoops(folder).damaged.map(({ problem }) => ({ ok: false, text: problem })),
  ];
  const diagnoses: Diagnosis[] = [];
  for (const examine of examinations) {
    try {
      diagnoses.push(...(await examine()));
    } catch (error) {
      diagnoses.push({ ok: false, text: messageOf(error) });
    }
  }
  return {
    text: diagnoses.map(({ ok, text }) => `${ok ? 'ok ' : 'FIX'}  ${text}`).join('\n'),
    exitCode: diagnoses.every(({ ok }) => ok) ? 0 : 1,
  };
}
