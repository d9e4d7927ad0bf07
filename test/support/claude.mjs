// A conversation with the real Claude Code, which a test can type into while a loop runs.
import { createInterface } from 'node:readline';
import { CLAUDE } from './sandbox.mjs';

/** `permit` stands in for the person at a permission prompt. Without it, whatever would ask is denied. */
export function openClaude(box, { args = [], env, cwd, permit, onEvent, plugin = true } = {}) {
  const flags = [
    ...['--print', '--verbose', '--input-format', 'stream-json', '--output-format', 'stream-json'],
    ...['--permission-mode', 'acceptEdits', '--allowedTools', 'Bash'],
    ...(plugin ? ['--plugin-dir', box.plugin] : []),
    ...(permit ? ['--permission-prompt-tool', 'stdio'] : []),
  ];
  const child = box.spawn(CLAUDE, [...flags, ...args], { env, cwd });
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  const chat = { child, shown: '', asked: [], turns: 0 };
  const waiting = [];

  createInterface({ input: child.stdout }).on('line', (line) => {
    const event = JSON.parse(line);
    onEvent?.(event);
    chat.session = event.session_id ?? chat.session;
    if (event.subtype === 'informational') chat.shown += `${event.content}\n`;
    if (event.subtype === 'hook_response' && event.output?.startsWith('{'))
      chat.shown += `${JSON.parse(event.output).systemMessage ?? ''}\n`;
    if (event.type === 'control_request') {
      chat.asked.push(event.request);
      const response = permit(event.request)
        ? { behavior: 'allow', updatedInput: event.request.input }
        : { behavior: 'deny', message: 'No.' };
      send({ type: 'control_response', response: { subtype: 'success', request_id: event.request_id, response } });
    }
    if (event.type !== 'result') return;
    chat.turns++;
    waiting.shift()?.();
  });
  child.done.then(() => {
    for (const resolve of waiting) resolve();
  });

  /** Resolves, when the turn has ended, with what the person was shown from now on. */
  chat.say = async (content) => {
    const from = chat.shown.length;
    send({ type: 'user', message: { role: 'user', content } });
    await new Promise((resolve) => waiting.push(resolve));
    return chat.shown.slice(from);
  };
  chat.escape = () => send({ type: 'control_request', request_id: 'escape', request: { subtype: 'interrupt' } });
  chat.kill = () => child.kill('SIGKILL') && child.done;
  chat.close = () => child.stdin.end() && child.done;
  return chat;
}

/** Types one thing into a new conversation, and closes it. */
export async function typeOnce(box, text, options) {
  const chat = openClaude(box, options);
  await chat.say(text);
  await chat.close();
  return chat.shown;
}
