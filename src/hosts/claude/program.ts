// Who Claude Code is logged in as, and so who pays.

import { Refusal } from '../../base/errors.js';
import { onlyOptions } from '../arguments.js';
import type { Agent, Billing } from '../host.js';
import { askHost, type Command, type Program } from '../program.js';

interface AuthStatus {
  loggedIn?: boolean;
  authMethod?: string;
  apiProvider?: string;
  apiKeySource?: string;
}

const NO_LOGIN = 'Claude Code is not logged in. Run claude auth login, or set ANTHROPIC_API_KEY.';

export async function billing({ args, env }: Agent, folder: string): Promise<Billing> {
  const settings = onlyOptions(args, ['--settings', '--setting-sources']);
  const command = { folder, env, args: [...settings, 'auth', 'status'] };
  const { loggedIn, authMethod = '', apiProvider = 'firstParty', apiKeySource } = authStatus(command);
  if (apiProvider !== 'firstParty') {
    return { text: `Your ${apiProvider} account pays for this, by the token.`, metered: true };
  }
  if (apiKeySource || /key/i.test(authMethod)) {
    return { text: `An API key pays for this, by the token (${apiKeySource ?? authMethod}).`, metered: true };
  }
  if (authMethod === 'oauth_token' && usesAuthToken(command)) {
    return { text: 'The account behind ANTHROPIC_AUTH_TOKEN pays for this, probably by the token.', metered: true };
  }
  if (!loggedIn) {
    const loginProblem = loggedIn === false ? NO_LOGIN : undefined;
    return { text: 'Claude Code does not say that it is logged in.', metered: false, loginProblem };
  }
  return { text: 'Your Claude subscription pays for this.', metered: false, hasExtraUsage: true };
}

/** Hooks do not get CLAUDE_CODE_OAUTH_TOKEN. The tool server may, so it is taken out here. */
export function ensureReachableFromHook(folder: string): void {
  const env = { CLAUDE_CODE_OAUTH_TOKEN: undefined };
  const { loggedIn, apiProvider = 'firstParty' } = authStatus({ folder, env, args: ['auth', 'status'] });
  if (loggedIn !== false || apiProvider !== 'firstParty') return;
  throw new Refusal(
    'The reviewer could not log in: Claude Code starts it from a hook, and keeps a login such as CLAUDE_CODE_OAUTH_TOKEN ' +
      'from hooks. Log in with claude auth login, or use ralph run, which passes the token on.',
  );
}

function authStatus(command: Command): AuthStatus {
  return JSON.parse(/\{.*\}/s.exec(askHost(program, command).stdout)?.[0] ?? '{}');
}

/** The JSON gives a gateway's token and a subscription's the same name. Only the text tells them apart. */
function usesAuthToken(command: Command): boolean {
  return askHost(program, { ...command, args: [...command.args, '--text'] }).stdout.includes('ANTHROPIC_AUTH_TOKEN');
}

export const program: Program = {
  label: 'Claude Code',
  command: 'claude',
  override: 'RALPH_CLAUDE_PATH',
  install: 'npm install -g @anthropic-ai/claude-code',
  inherited: /^CLAUDE(CODE|_PID|_PROJECT_DIR|_PLUGIN_\w+|_CODE_(SESSION_\w+|CHILD_\w+|MESSAGING_\w+|ENTRYPOINT))$/,
};
