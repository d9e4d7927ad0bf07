import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { ROOT } from '../../base/install.js';
import { splitWords, unquote } from '../../base/words.js';
import type { Program } from '../program.js';
import { trustingEnvironment, untrustedWarning } from './gemini-trust.js';
import { askingEnvironment, readOnlyEnvironment, unaskedBecause } from './opencode-config.js';
import type { Profile } from './profile.js';

const BROKEN_TURNS = 'it reports none for a turn that breaks off';
const ASK = ['--approval-mode', 'default'];

const gemini: Profile = {
  program: fromNpm('Gemini CLI', 'gemini', '@google/gemini-cli'),
  version: '0.72.0',
  args: ['--acp'],
  worker: { args: ASK, env: trustingEnvironment },
  reviewer: {
    args: [...ASK, '--admin-policy', join(ROOT, 'hooks', 'gemini-reviewer.toml')],
    // From a folder that it does not trust, it takes neither instructions nor settings.
    env: () => ({ GEMINI_CLI_TRUST_WORKSPACE: 'false' }),
  },
  permissionOptions: ['--approval-mode', '--yolo', '-y'],
  providerOptions: ['-m', '--model'],
  modelOption: '--model',
  warning: untrustedWarning,
  commandInTitle: true,
  tokens: 'turn',
  tokenGap: BROKEN_TURNS,
  needs: {
    folders: ['.gemini'],
    settings: ['.gemini/settings.json', '.gemini/trustedFolders.json', '.gemini/.env', '.gemini/extensions'],
    hosts: ['*.googleapis.com'],
    variables: /^(?:GEMINI|GOOGLE)_/,
  },
  keys: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  payer: { text: 'The Google account or key that Gemini CLI is logged in with pays for this.', metered: false },
  login: 'Run gemini and log in',
};

const copilot: Profile = {
  program: fromNpm('Copilot CLI', 'copilot', '@github/copilot'),
  version: '1.0.102',
  args: ['--acp'],
  worker: {},
  reviewer: {
    args: ['--disallow-temp-dir', '--available-tools', 'view', 'grep', 'rg', 'glob'],
    env: () => ({ COPILOT_ALLOW_ALL: undefined }),
  },
  // As an ACP server it ignores --no-custom-instructions.
  reviewsFromOutside: true,
  permissionOptions: ['--allow-all', '--allow-all-tools', '--yolo', '--autopilot', '--mode', '--plan'],
  providerOptions: ['--model', '--reasoning-effort'],
  modelOption: '--model',
  unaskedBecause: ({ env }) => ({ ...process.env, ...env }).COPILOT_ALLOW_ALL && 'COPILOT_ALLOW_ALL is set',
  remarksInText: true,
  tokens: 'session',
  tokenGap: BROKEN_TURNS,
  needs: {
    folders: ['.copilot', '.cache/copilot', 'Library/Caches/copilot'],
    settings: ['.copilot/settings.json', '.copilot/mcp-config.json', '.copilot/hooks'],
    hosts: ['*.githubcopilot.com', 'api.github.com'],
    variables: /^COPILOT_/,
  },
  keys: ['COPILOT_PROVIDER_API_KEY', 'COPILOT_PROVIDER_BEARER_TOKEN'],
  payer: { text: 'Your GitHub Copilot plan pays for this, and may bill for use past its allowance.', metered: false },
  login: 'Run copilot login',
};

const opencode: Profile = {
  program: fromNpm('OpenCode', 'opencode', 'opencode-ai'),
  version: '1.19.5',
  args: ['acp'],
  worker: { env: askingEnvironment },
  reviewer: { env: readOnlyEnvironment },
  permissionOptions: [],
  providerOptions: [],
  unaskedBecause,
  directoryComesLate: true,
  tokens: 'turn',
  tokenGap: 'it reports only the last call of each turn',
  reportsCost: true,
  needs: {
    folders: ['.config/opencode', '.cache/opencode', '.local/share/opencode', '.local/state/opencode'],
    settings: ['.config/opencode/opencode.json', '.config/opencode/opencode.jsonc', '.config/opencode/plugins'],
    hosts: [
      'opencode.ai',
      'models.dev',
      'api.anthropic.com',
      'api.openai.com',
      'generativelanguage.googleapis.com',
      'openrouter.ai',
    ],
    variables: /^OPENCODE_|^(?:ANTHROPIC|OPENAI|OPENROUTER|GEMINI)_API_KEY$/,
  },
  keys: [],
  payer: { text: "Your account with the provider of OpenCode's model pays for this.", metered: true },
  login: 'Run opencode auth login',
};

const qwen: Profile = {
  program: fromNpm('Qwen Code', 'qwen', '@qwen-code/qwen-code@latest'),
  version: '0.24.4',
  args: ['--acp'],
  worker: { args: ASK, env: withoutSideCalls },
  reviewer: {
    args: [...ASK, '--safe-mode', '--exclude-tools', 'write_file,edit,notebook_edit,run_shell_command,monitor,agent'],
    env: withoutSideCalls,
  },
  permissionOptions: ['--approval-mode', '--yolo', '-y'],
  providerOptions: ['-m', '--model', '--auth-type', '--openai-api-key', '--openai-base-url'],
  modelOption: '--model',
  tokens: 'chunks',
  tokenGap: 'it leaves out the calls that it makes for its own purposes',
  needs: {
    folders: ['.qwen'],
    settings: ['.qwen/settings.json', '.qwen/.env', '.qwen/extensions'],
    hosts: ['*.qwen.ai', '*.aliyuncs.com'],
    variables: /^(?:QWEN|OPENAI|DASHSCOPE)_/,
  },
  keys: ['OPENAI_API_KEY', 'DASHSCOPE_API_KEY'],
  payer: { text: 'The account that Qwen Code is logged in with pays for this.', metered: true },
  login: 'Run qwen and type /auth',
};

const PROFILES: Record<string, Profile> = { gemini, copilot, opencode, qwen };

const SYSTEM_FOLDERS = ['/etc/qwen-code', '/Library/Application Support/QwenCode', 'C:\\ProgramData\\qwen-code'];

/** `name` is one of the above, or `acp:COMMAND`. */
export const profileOf = (name: string): Profile => PROFILES[name] ?? profileOfCommand(name.slice('acp:'.length));

function profileOfCommand(line: string): Profile {
  const [command, ...args] = splitWords(line).map(({ text }) => unquote(text));
  if (!command) throw new Refusal('acp: needs the command that starts the agent, as in "acp:my-agent --acp".');
  return {
    program: { label: command, command, inherited: /^$/ },
    args,
    worker: {},
    reviewer: {},
    permissionOptions: [],
    providerOptions: ['-m', '--model'],
    unaskedBecause: () => 'Ralph does not know how to make it ask',
    remarksInText: true,
    // If the figures are those of single turns, reading them as running totals gives too few, and never too many.
    tokens: 'session',
    tokenGap: 'the protocol lets an agent report some or none',
    needs: { folders: [], settings: [], hosts: [], variables: /^$/ },
    keys: [],
    payer: { text: `The account that ${command} is logged in with pays for this.`, metered: true },
    login: `Log in to ${command}`,
  };
}

function fromNpm(label: string, command: string, name: string): Program {
  const override = `RALPH_${command.toUpperCase()}_PATH`;
  return { label, command, override, install: `npm install -g ${name}`, inherited: /^$/ };
}

/** Those settings are one file, so they are left alone where an administrator uses them. */
function withoutSideCalls(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const folders = env.QWEN_CODE_SYSTEM_SETTINGS_PATH ? [dirname(env.QWEN_CODE_SYSTEM_SETTINGS_PATH)] : SYSTEM_FOLDERS;
  const hasFile = folders.some((folder) => existsSync(join(folder, 'system-defaults.json')));
  if (hasFile || env.QWEN_CODE_SYSTEM_DEFAULTS_PATH) return {};
  return { QWEN_CODE_SYSTEM_DEFAULTS_PATH: join(ROOT, 'hooks', 'qwen-defaults.json') };
}
