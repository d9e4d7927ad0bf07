// The four real agents that speak ACP, set up to talk to a sandbox's scripted model and to nothing else.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isolation } from './isolated.mjs';
import { modelRelayWords } from './namespaces.mjs';
import { leaveOut } from './needs.mjs';
import { ROOT } from './sandbox.mjs';

const PACKAGES = join(ROOT, 'tools/agents/node_modules');
/** Copilot CLI unpacks over 200 MB on its first start. Tests share the result. */
const CACHE = join(PACKAGES, '.cache');
const PLATFORM = `${process.platform}-${process.arch}`;

const AGENTS = {
  gemini: {
    file: '@google/gemini-cli/bundle/gemini.js',
    env: (url) => ({ GEMINI_API_KEY: 'dummy', GOOGLE_GEMINI_BASE_URL: url, GEMINI_MODEL: 'scripted' }),
    files: ({ home }) => ({
      // From the 30th turn on, it would ask another model whether it is going in circles.
      '.gemini/settings.json': {
        security: { auth: { selectedType: 'gemini-api-key' } },
        model: { disableLoopDetection: true },
      },
      '.gemini/trustedFolders.json': { [home]: 'TRUST_FOLDER' },
    }),
  },
  copilot: {
    file: `@github/copilot-${PLATFORM}/copilot`,
    env: (url) => ({
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      COPILOT_PROVIDER_BASE_URL: url,
      COPILOT_PROVIDER_API_KEY: 'dummy',
      COPILOT_MODEL: 'scripted',
      COPILOT_CACHE_HOME: join(CACHE, 'copilot'),
    }),
  },
  opencode: {
    file: `opencode-${PLATFORM}/bin/opencode`,
    env: () => ({ OPENCODE_DISABLE_MODELS_FETCH: '1', OPENCODE_DISABLE_AUTOUPDATE: '1' }),
    files: ({ model }) => ({ '.config/opencode/opencode.json': openCodeConfig(model.url) }),
  },
  qwen: {
    file: '@qwen-code/qwen-code/cli-entry.js',
    env: (url) => ({ OPENAI_BASE_URL: url, OPENAI_MODEL: 'scripted' }),
    files: () => ({ '.qwen/settings.json': { security: { auth: { selectedType: 'openai' } } } }),
  },
};

export const ACP_AGENTS = Object.keys(AGENTS);

/** A stand-in that starts at once and needs no isolation, and the `--host` that names it. */
export const SCRIPTED_PROGRAM = join(import.meta.dirname, 'scripted-acp-agent.mjs');
export const SCRIPTED_AGENT = `acp:node "${SCRIPTED_PROGRAM}"`;

/** Makes `--host NAME` work in this sandbox. Every start of the agent is isolated, whoever starts it. */
export async function addAgent(box, name) {
  const { file, env, files } = AGENTS[name];
  const program = join(PACKAGES, file);
  const isolated = isolation();
  if (!existsSync(program)) leaveOut(`${program} is missing. To get it, run npm run setup.`);

  const inside = await modelRelayWords(box, name);
  const words = [...isolated, ...inside, ...(file.endsWith('.js') ? [process.execPath] : []), program];
  const launcher = join(box.home, `start-${name}`);
  writeFileSync(launcher, `#!/bin/sh\nexec ${words.map(quote).join(' ')} "$@"\n`, { mode: 0o755 });

  for (const [path, content] of Object.entries(files?.(box) ?? {})) {
    mkdirSync(dirname(join(box.home, path)), { recursive: true });
    writeFileSync(join(box.home, path), JSON.stringify(content));
  }
  Object.assign(box.env, env(box.model.url), { [`RALPH_${name.toUpperCase()}_PATH`]: launcher });
}

function openCodeConfig(baseURL) {
  // That is $0.12 for each reply.
  const model = { cost: { input: 1000, output: 1000 }, limit: { context: 200_000, output: 10_000 } };
  const models = { scripted: model, other: model };
  const local = { npm: '@ai-sdk/openai-compatible', options: { baseURL, apiKey: 'dummy' }, models };
  return { model: 'local/scripted', enabled_providers: ['local'], provider: { local } };
}

const quote = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** An agent inside Ralph's sandbox cannot make namespaces itself. These words isolate Ralph whole instead. */
export async function isolateRalph(box, name) {
  box.env[`RALPH_${name.toUpperCase()}_PATH`] = join(PACKAGES, AGENTS[name].file);
  mkdirSync(join(CACHE, 'copilot'), { recursive: true });
  return [...isolation(), ...(await modelRelayWords(box, 'ralph'))];
}
