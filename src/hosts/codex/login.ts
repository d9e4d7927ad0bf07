// Who Codex is logged in as, and so who pays.
import { join } from 'node:path';
import { textOf } from '../../base/locate.js';
import type { Agent, Billing } from '../host.js';
import { askHost } from '../program.js';
import { usesLocalModel } from './arguments.js';
import { codexHome, program } from './program.js';

const NO_LOGIN = 'Codex is not logged in. Run codex login, or set CODEX_API_KEY.';

export async function billing({ args, env }: Agent, folder: string): Promise<Billing> {
  const { stdout, stderr } = askHost(program, { folder, env, args: ['login', 'status'] });
  const status = stdout + stderr;
  if (usesLocalModel(args)) return { text: 'This runs on your own model server (--oss).', metered: false };
  const isSubscribed = /using ChatGPT/i.test(status) && !process.env.CODEX_API_KEY;
  if (isSubscribed && mayUseOtherProvider(args))
    return {
      text: 'Your ChatGPT subscription pays for this, unless the provider that you set has a key of its own.',
      metered: true,
    };
  if (isSubscribed) return { text: 'Your ChatGPT subscription pays for this.', metered: false };
  const lacksLogin = /not logged in/i.test(status) && !process.env.CODEX_API_KEY && !mayUseOtherProvider(args);
  return {
    text: 'An API key pays for this, by the token.',
    metered: true,
    loginProblem: lacksLogin ? NO_LOGIN : undefined,
  };
}

/** Another provider has a key of its own, which `codex login status` knows nothing of. A profile may choose one. */
function mayUseOtherProvider(args: string[]): boolean {
  const config = textOf(join(codexHome(), 'config.toml'));
  return /^\s*model_provider\s*=/m.test(config) || args.some((arg) => /model_provider|^(-p|--profile)/.test(arg));
}
