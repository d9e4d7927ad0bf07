import type { Program } from '../headless.js';

export const program: Program = {
  label: 'Codex',
  command: 'codex',
  override: 'RALPH_CODEX_PATH',
  install: 'npm install -g @openai/codex',
  inherited: /^(CODEX_(THREAD|SESSION)_ID|(CLAUDE_)?PLUGIN_(ROOT|DATA))$/,
};
