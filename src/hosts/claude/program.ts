import type { Program } from '../program.js';

export const program: Program = {
  label: 'Claude Code',
  command: 'claude',
  override: 'RALPH_CLAUDE_PATH',
  install: 'npm install -g @anthropic-ai/claude-code',
  inherited: /^CLAUDE(CODE|_PID|_PROJECT_DIR|_PLUGIN_\w+|_CODE_(SESSION_\w+|CHILD_\w+|MESSAGING_\w+|ENTRYPOINT))$/,
};
