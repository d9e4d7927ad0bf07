// The transcript of a conversation whose hook a test calls by hand.
import { appendFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { CLOCK_MARGIN_MS } from './tool-call.mjs';

/** Its agent runs one command from when it is handed a prompt until it stops, so what a test changes is the agent's. */
export function handWrittenTranscript(file) {
  let startedAt = new Date(Date.now() - CLOCK_MARGIN_MS);
  let calls = 0;
  return {
    file,
    async beginToolCall() {
      startedAt = new Date();
      await delay(CLOCK_MARGIN_MS);
    },
    endToolCall() {
      appendFileSync(file, toolCallLines(`by_hand_${++calls}`, startedAt));
    },
  };
}

/** The two lines that Claude Code writes, and prints, for a command that ends now. */
export function toolCallLines(id, start) {
  const end = new Date(Date.now() + 1);
  const use = { type: 'tool_use', id: `toolu_${id}`, name: 'Bash', input: { command: 'sh work.sh' } };
  const result = { type: 'tool_result', tool_use_id: use.id, content: '', is_error: false };
  const records = [
    { type: 'assistant', timestamp: start, message: { id: `msg_${id}`, role: 'assistant', content: [use] } },
    { type: 'user', timestamp: end, message: { role: 'user', content: [result] } },
  ];
  return records.map((record) => `${JSON.stringify({ isSidechain: false, ...record })}\n`).join('');
}
