// After each turn, Qwen Code calls the model again to write memories and to suggest what to type next. It reports none
// of those tokens, and memories reach iterations that should be fresh. Ralph turns both off in its weakest settings.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../base/install.js';

const SYSTEM_FOLDERS = ['/etc/qwen-code', '/Library/Application Support/QwenCode', 'C:\\ProgramData\\qwen-code'];

/** Those settings are one file, so they are left alone where an administrator uses them. */
export function withoutSideCalls(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const folders = env.QWEN_CODE_SYSTEM_SETTINGS_PATH ? [dirname(env.QWEN_CODE_SYSTEM_SETTINGS_PATH)] : SYSTEM_FOLDERS;
  const hasFile = folders.some((folder) => existsSync(join(folder, 'system-defaults.json')));
  if (hasFile || env.QWEN_CODE_SYSTEM_DEFAULTS_PATH) return {};
  return { QWEN_CODE_SYSTEM_DEFAULTS_PATH: join(ROOT, 'hooks', 'qwen-defaults.json') };
}
