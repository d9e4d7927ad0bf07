// Codex's program, its login and its provider.

import { homedir } from 'node:os';
import { join } from 'node:path';
import { readNewRecords } from '../../base/json-lines.js';
import { textOf } from '../../base/locate.js';
import type { Agent, Billing, Provider } from '../host.js';
import { askHost, type Program } from '../program.js';
import { usesLocalModel } from './arguments.js';

export const program: Program = {
  label: 'Codex',
  command: 'codex',
  override: 'RALPH_CODEX_PATH',
  install: 'npm install -g @openai/codex',
  inherited: /^(CODEX_(THREAD|SESSION)_ID|(CLAUDE_)?PLUGIN_(ROOT|DATA))$/,
};

export const codexHome = (): string => process.env.CODEX_HOME || join(homedir(), '.codex');

const NO_LOGIN = 'Codex is not logged in. Run codex login, or set CODEX_API_KEY.';

/** Who Codex is logged in as, and so who pays. */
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

interface Entry {
  type: string;
  payload: { model?: string; model_provider?: string };
}

/** The model and provider of the thread that has this transcript. */
export function providerOf(transcript: string, model?: string): Provider {
  const provider: Provider = { args: [] };
  readNewRecords<Entry>(transcript, 0, ['"session_meta"', '"turn_context"'], ({ type, payload }) => {
    if (type === 'turn_context') provider.model = payload.model;
    if (type === 'session_meta' && payload.model_provider) {
      provider.args = ['-c', `model_provider=${JSON.stringify(payload.model_provider)}`];
    }
  });
  return { ...provider, model: model ?? provider.model };
}
