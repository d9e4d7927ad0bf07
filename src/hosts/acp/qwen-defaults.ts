// After each turn, Qwen Code has a second agent write memories. That spends tokens which it does not report, and
// carries things into iterations that should be fresh. Ralph turns it off in the weakest of its layers of settings.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../base/install.js';

const SYSTEM_FOLDERS = ['/etc/qwen-code', '/Library/Application Support/QwenCode', 'C:\\ProgramData\\qwen-code'];

/** That layer is one file, so it is left alone where an administrator uses it. */
export function withoutAutoMemory(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const folders = env.QWEN_CODE_SYSTEM_SETTINGS_PATH ? [dirname(env.QWEN_CODE_SYSTEM_SETTINGS_PATH)] : SYSTEM_FOLDERS;
  const hasFile = folders.some((folder) => existsSync(join(folder, 'system-defaults.json')));
  if (hasFile || env.QWEN_CODE_SYSTEM_DEFAULTS_PATH) return {};
  return { QWEN_CODE_SYSTEM_DEFAULTS_PATH: join(ROOT, 'hooks', 'qwen-defaults.json') };
}
