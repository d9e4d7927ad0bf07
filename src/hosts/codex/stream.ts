// Reads the events of `codex exec --json`.

import { oneLine } from '../../base/text.js';
import type { Failure } from '../../loop/retries.js';
import { kindOfStatus, type Session } from '../headless.js';
import type { Denial, Listener } from '../host.js';

/** A resumed thread reports its total, so the earlier one is kept to subtract. */
export interface Memory {
  thread: string;
  tokens: number;
}

interface Item {
  type: string;
  status?: string;
  text?: string;
  command?: string;
  aggregated_output?: string;
  server?: string;
  tool?: string;
  error?: { message: string } | null;
  changes?: { path: string }[];
}

type Event =
  | { type: 'thread.started'; thread_id: string }
  | { type: 'item.started' | 'item.completed'; item: Item }
  | { type: 'turn.completed'; usage: { input_tokens: number; output_tokens: number } }
  | { type: 'turn.failed'; error: { message: string } }
  | { type: 'error'; message: string };

export function streamReader(memory: Memory | undefined, listener: Listener) {
  let [thread, texts] = ['', [] as string[]];

  return (event: Event, session: Session): void => {
    const { run } = session;
    if (event.type === 'thread.started') thread = event.thread_id;
    if (event.type === 'error' && failureOf(event.message).kind === 'auth' && !/Reconnecting\W+1\//.test(event.message))
      session.abandon(failureOf(event.message));
    if (event.type === 'turn.failed') {
      session.finished();
      run.failure = failureOf(event.error.message);
    }
    if (event.type === 'turn.completed') {
      session.finished();
      const tokens = event.usage.input_tokens + event.usage.output_tokens;
      run.tokens = tokens - (memory && memory.tokens <= tokens ? memory.tokens : 0);
      run.memory = { thread, tokens };
      run.message = texts.join('\n');
      if (run.tokens > 0) session.delivered();
      if (!run.delivered) run.failure = { kind: 'fatal', detail: 'Codex did not pass the prompt to the model.' };
    }
    if (!('item' in event) || event.item.type === 'error') return;

    const { item } = event;
    session.delivered();
    run.memory ??= memory ?? { thread, tokens: 0 };
    if (item.type === 'agent_message' && event.type === 'item.completed') texts.push(item.text ?? '');
    const action = item.command ?? item.tool ?? item.changes?.map(({ path }) => `edit ${path}`).join(', ');
    if (!action) return;
    texts = [];
    if (event.type === 'item.started') listener.onAction?.(oneLine(action, 200));
    run.denials.push(...denialsOf(item));
  };
}

/** Codex reports its sandbox's refusals only as the errors of the commands that ran into them. */
function denialsOf({ type, status, aggregated_output = '', error, server, tool }: Item): Denial[] {
  if (type === 'mcp_tool_call' && /approval/.test(error?.message ?? '')) {
    return [{ tool: `${server}.${tool}`, allow: `-c mcp_servers.${server}.default_tools_approval_mode=approve` }];
  }
  const confined =
    status === 'declined' ||
    (status === 'failed' && /Read-only file system|Operation not permitted/.test(aggregated_output));
  return confined
    ? [{ tool: 'a command outside its sandbox', allow: '--add-dir FOLDER (or --sandbox danger-full-access)' }]
    : [];
}

export function failureOf(message: string, now = new Date()): Failure {
  const detail = oneLine(message, 400).replace(/\.?$/, '.');
  if (/usage limit/i.test(message)) return { kind: 'usage-limit', detail, resetsAt: resetTime(message, now) };
  const status = Number(/status:? (\d{3})/.exec(message)?.[1]) || undefined;
  const kind = /log ?in again|sign in again|not logged in|Missing environment variable/i.test(message)
    ? 'auth'
    : kindOfStatus(status);
  if (kind === 'auth') return { kind, detail: `${detail} Log in with codex login, or check the API key.` };
  return { kind: /context window|quota exceeded|invalid_request/i.test(message) ? 'fatal' : kind, detail };
}

/** The time is given in words, in local time and to the minute, with a date only if it is not today. */
function resetTime(message: string, now: Date): number | undefined {
  const [, day, time] = /try again at (.*?)(\d+:\d\d [AP]M)/i.exec(message) ?? [];
  const parsed = Date.parse(`${day?.replace(/(?<=\d)(st|nd|rd|th)/, '') || now.toDateString()} ${time}`);
  return time && parsed ? parsed + 60_000 : undefined;
}
