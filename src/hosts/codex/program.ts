import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Program } from '../program.js';

export const program: Program = {
  label: 'Codex',
  command: 'codex',
  override: 'RALPH_CODEX_PATH',
  install: 'npm install -g @openai/codex',
  inherited: /^(CODEX_(THREAD|SESSION)_ID|(CLAUDE_)?PLUGIN_(ROOT|DATA))$/,
};

export const codexHome = (): string => process.env.CODEX_HOME || join(homedir(), '.codex');
