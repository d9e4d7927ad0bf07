// The scripted agent behind host.sh. What it leaves after an iteration depends on that iteration's number alone.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { CLOCK_MARGIN_MS } from '../../test/support/tool-call.mjs';
import { toolCallLines } from '../../test/support/transcript.mjs';

export const TOKENS = 120;

/** One tracked file, one untracked binary file, and one that comes and goes. Null is no file. */
export const filesAfter = (iteration) => ({
  'count.txt': Buffer.from(String(iteration)),
  'data.bin': iteration > 0 ? createHash('shake256', { outputLength: 1024 }).update(String(iteration)).digest() : null,
  'odd/file.txt': iteration % 2 === 1 ? Buffer.from(`odd ${iteration}`) : null,
});

export const wordsOf = (iteration, last) => (iteration === last ? '<promise>COMPLETE</promise>' : `Did ${iteration}.`);

/** `onPrompt` gets the iteration and the host's process id before any work is done, and says whether to do it. */
export async function startAgent(box, last, onPrompt) {
  const server = createServer((socket) => {
    let received = '';
    socket.on('error', () => {});
    socket.on('data', async (chunk) => {
      received += chunk;
      if (!received.endsWith('\0')) return;
      const iteration = Number(/\[Ralph, iteration (\d+)/.exec(received)?.[1]);
      // The runner was killed before it had written the prompt.
      if (!iteration) return socket.end();
      if (!onPrompt(iteration, Number.parseInt(received, 10))) return socket.end();

      const start = new Date(Date.now() - CLOCK_MARGIN_MS);
      const callLines = () => toolCallLines(`${iteration}-${start.getTime()}`, start).split(/(?<=\n)/);
      if (!(await announce(box, socket, callLines()[0]))) return;
      for (const [file, content] of Object.entries(filesAfter(iteration))) {
        if (content) box.write(file, content);
        else if (box.exists(file)) box.remove(file);
      }
      socket.end(callLines()[1] + eventsOf(wordsOf(iteration, last)));
    });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  box.env.SOAK_PORT = String(server.address().port);
  box.env.RALPH_CLAUDE_PATH = join(import.meta.dirname, 'host.sh');
}

/** A host reports a tool call before it runs it. This waits until the runner has noted that, or has died. */
async function announce(box, socket, line) {
  const [id] = readdirSync(box.path('.git/ralph/loops'));
  const noted = () => statSync(box.path(`.git/ralph/loops/${id}/activity.jsonl`), { throwIfNoEntry: false })?.size;
  const before = noted();
  socket.write(line);
  while (socket.writable && noted() === before) await delay(1);
  return socket.writable;
}

function eventsOf(text) {
  const message = { id: 'reply', content: [{ type: 'text', text }], usage: { input_tokens: TOKENS } };
  const spent = { total_cost_usd: 0, modelUsage: { scripted: { inputTokens: TOKENS } } };
  const events = [
    { type: 'assistant', message, parent_tool_use_id: null },
    { type: 'result', subtype: 'success', is_error: false, result: text, ...spent },
  ];
  return events.map((event) => `${JSON.stringify({ ...event, session_id: 'soak' })}\n`).join('');
}
