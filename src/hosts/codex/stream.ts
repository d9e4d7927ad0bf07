// Follows one run of `codex exec --json` through its events.

import { oneLine } from '../../base/text.js';
import type { Failure } from '../../loop/retries.js';
import { asSentence, kindOfStatus } from '../failures.js';
import type { Denial, Listener } from '../host.js';
import { growth, REPORT_LAG_MS, type RunTracker } from '../run-tracker.js';
import { toolsOfThread } from './thread.js';

/** A resumed thread reports its total, so the earlier one is kept to subtract. */
export interface Memory {
  thread: string;
  tokens: number;
}

interface Item {
  id: string;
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

export class StreamReader {
  private thread = '';
  private readonly started = Date.now();
  private readonly began = new Map<string, number>();
  /** What the agent has said since its last action. */
  private texts: string[] = [];

  constructor(
    private readonly memory: Memory | undefined,
    private readonly listener: Listener,
  ) {}

  readonly read = (event: Event, tracker: RunTracker): void => {
    if (event.type === 'thread.started') this.thread = event.thread_id;
    if (event.type === 'error') onError(event.message, tracker);
    if (event.type === 'item.started' || event.type === 'item.completed') {
      this.onItem(event.item, event.type === 'item.completed', tracker);
    }
    if (event.type === 'turn.completed' || event.type === 'turn.failed') {
      for (const span of toolsOfThread(this.thread, this.started)) this.listener.onSpan?.(span);
    }
    if (event.type === 'turn.completed')
      this.onCompleted(event.usage.input_tokens + event.usage.output_tokens, tracker);
    if (event.type === 'turn.failed') {
      tracker.run.failure = failureOf(event.error.message);
      tracker.finished();
    }
  };

  private onItem(item: Item, isCompleted: boolean, tracker: RunTracker): void {
    if (item.type === 'error') return;
    tracker.delivered();
    tracker.run.memory ??= this.memory ?? { thread: this.thread, tokens: 0 };
    if (item.type === 'agent_message' && isCompleted) this.texts.push(item.text ?? '');
    const action = item.command ?? item.tool ?? item.changes?.map(({ path }) => `edit ${path}`).join(', ');
    if (!action) return;
    this.texts = [];
    const from = this.began.get(item.id) ?? Date.now() - REPORT_LAG_MS;
    this.began.set(item.id, from);
    const [to, files] = [isCompleted ? Date.now() : undefined, item.changes?.map(({ path }) => path)];
    this.listener.onSpan?.({ id: `${item.id}-${from}`, kind: 'tool', from, to, files });
    if (!isCompleted) this.listener.onAction?.(oneLine(action, 200));
    tracker.run.denials.push(...denialsOf(item));
  }

  private onCompleted(total: number, tracker: RunTracker): void {
    const { run } = tracker;
    run.tokens = growth(this.memory?.tokens ?? 0, total);
    run.memory = { thread: this.thread, tokens: total };
    run.message = this.texts.join('\n');
    if (run.tokens > 0) tracker.delivered();
    // One of the person's hooks may block the prompt, which the host reports as a success.
    if (!run.delivered)
      run.failure = { kind: 'fatal', detail: 'Codex did not pass the prompt to the model.', isDeliberate: true };
    tracker.finished();
  }
}

/** Codex would go on retrying a bad key. Its first retry may be renewing a login. */
function onError(message: string, tracker: RunTracker): void {
  const failure = failureOf(message);
  if (failure.kind === 'auth' && !/Reconnecting\W+1\//.test(message)) tracker.abandon(failure);
}

/** Codex reports its sandbox's refusals only as the errors of the commands that ran into them. */
function denialsOf({ type, status, aggregated_output = '', error, server, tool }: Item): Denial[] {
  if (type === 'mcp_tool_call' && /approval/.test(error?.message ?? '')) {
    return [
      {
        tool: `${server}.${tool}`,
        allow: `-c mcp_servers.${server}.default_tools_approval_mode=approve`,
        isHostOption: true,
      },
    ];
  }
  const confined =
    status === 'declined' ||
    (status === 'failed' && /Read-only file system|Operation not permitted/.test(aggregated_output));
  return confined
    ? [
        {
          tool: 'a command outside its sandbox',
          allow: '--add-dir FOLDER (or --sandbox danger-full-access)',
          isHostOption: true,
        },
      ]
    : [];
}

const NO_MONEY = /out of credits|spend cap|quota exceeded/i;
const NO_LOGIN = /log ?in again|sign in again|not logged in|Missing environment variable/i;
const BAD_CONVERSATION = /context window|invalid_request|max_output_tokens/i;

/** Sorts what goes wrong in Codex by what may cure it. Codex gives only a sentence, so that has to be read. */
export function failureOf(message: string, now = new Date()): Failure {
  const detail = asSentence(message);
  if (NO_MONEY.test(message)) return { kind: 'fatal', detail };
  if (/usage limit/i.test(message)) return { kind: 'usage-limit', detail, resetsAt: resetTime(message, now) };
  const status = Number(/status:? (\d{3})/.exec(message)?.[1]) || undefined;
  if (NO_LOGIN.test(message) || kindOfStatus(status) === 'auth') {
    return { kind: 'auth', detail: `${detail} Log in with codex login, or check the API key.` };
  }
  if (!status && /rate limit/i.test(message)) return { kind: 'rate-limit', detail };
  if (!status && BAD_CONVERSATION.test(message)) return { kind: 'bad-conversation', detail };
  return { kind: kindOfStatus(status), detail };
}

/** The time is given in words, in local time and to the minute, with a date only if it is not today. */
function resetTime(message: string, now: Date): number | undefined {
  const [, day, time] = /try again at (.*?)(\d+:\d\d [AP]M)/i.exec(message) ?? [];
  const date = day?.replace(/(?<=\d)(st|nd|rd|th)/, '') || now.toDateString();
  const parsed = Date.parse(`${date} ${time}`);
  return time && parsed ? parsed + 60_000 : undefined;
}
