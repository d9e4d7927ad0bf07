// Reads what is new in a conversation's transcript.

import { join } from 'node:path';
import { readNewRecords, sizeOf } from '../../base/json-lines.js';
import { namesIn } from '../../base/locate.js';
import { oneLine } from '../../base/text.js';
import type { Span } from '../../loop/activity.js';
import type { Reading } from '../hooks.js';
import type { RateLimit } from './events.js';
import { resetTime } from './failures.js';
import { blocksOf, FinalMessage, isFromModel, type Message, ToolSpans, tokensOf } from './messages.js';

/** Where reading stopped in one file, and what was counted for the message that stood last. */
type Position = [offset: number, message?: string, counted?: number];

export interface Cursor {
  file: string;
  /** Records from before this time belong to no iteration of the loop. */
  since: number;
  at: Position;
  subagents?: Record<string, Position>;
  /** The starts of the messages that the host is holding back. */
  queue: string[];
  /** The tools and background tasks that have not ended. */
  running?: Span[];
}

interface Entry {
  type: string;
  timestamp?: string;
  isSidechain?: boolean;
  message?: Message;
  operation?: string;
  content?: unknown;
  isApiErrorMessage?: boolean;
  error?: string;
  quotaLimits?: RateLimit;
  toolUseResult?: { backgroundTaskId?: string; isAsync?: boolean; agentId?: string; task_id?: string };
}

const NEEDLES = ['"assistant"', '"tool_result"', '"queue-operation"', '[Request interrupted by user'];
const TASK = 'task-';
/** How far back to look when there is no position to go on from. */
const TAIL = 2 ** 18;

export const cursorAt = (file: string, since: number, back = 0): Cursor => ({
  file,
  since,
  at: [Math.max(0, sizeOf(file) - back)],
  queue: [],
});

export function readTranscript(known: Cursor | null, file: string, handedAt: number): Reading & { cursor: Cursor } {
  const from = known?.file === file && known.at[0] <= sizeOf(file) ? known : cursorAt(file, handedAt, TAIL);
  const reading: Reading = { tokens: 0, message: '', usedTools: false, spans: [], waiting: [], cursor: from };
  const tools = new ToolSpans(from.running);
  const final = new FinalMessage();
  const queue = [...from.queue];

  const count = (
    path: string,
    [offset, ...last]: Position,
    onEntry?: (entry: Entry, isCurrent: boolean) => void,
  ): Position => {
    const counted = new Map(last[0] ? [[last[0], last[1] ?? 0]] : []);
    const end = readNewRecords<Entry>(path, offset, NEEDLES, (entry) => {
      const time = Date.parse(entry.timestamp ?? '');
      if (time < from.since) return;
      onEntry?.(entry, !(time < handedAt));
      if (entry.type !== 'assistant' || !entry.message) return;
      last = [entry.message.id, Math.max(tokensOf(entry.message), counted.get(entry.message.id) ?? 0)];
      reading.tokens += (last[1] ?? 0) - (counted.get(entry.message.id) ?? 0);
      counted.set(entry.message.id, last[1] ?? 0);
    });
    return [end, ...last];
  };

  const at = count(file, from.at, (entry, isCurrent) => {
    const { type, message } = entry;
    if (type === 'queue-operation') follow(queue, entry);
    reading.spans.push(...spansIn(entry, tools));
    if (!message || entry.isSidechain) return;
    if (type === 'assistant') reading.usedTools ||= blocksOf(message).some((block) => block.type === 'tool_use');
    if (!isCurrent) return;
    if (type === 'assistant') final.add(message);
    if (type === 'assistant') reading.failure = entry.isApiErrorMessage ? apiError(entry, message) : undefined;
    if (type === 'user' && blocksOf(message)[0]?.text?.startsWith('[Request interrupted')) {
      reading.failure = { reason: 'interrupted', detail: 'You interrupted it.' };
    }
  });
  const folder = join(file.replace(/\.jsonl$/, ''), 'subagents');
  const subagents = namesIn(folder)
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => [name, count(join(folder, name), from.subagents?.[name] ?? [0])]);
  const running = [...tools.running.values()];
  reading.spans = [...reading.spans.filter(({ to }) => to !== undefined), ...running];
  const cursor = {
    ...from,
    at,
    queue,
    running: running.filter(({ id }) => id.startsWith(TASK)),
    ...(subagents.length > 0 && { subagents: Object.fromEntries(subagents) }),
  };
  return { ...reading, message: final.text, waiting: queue, cursor };
}

/** A background task runs from the end of the call that starts it until the host announces its end, or a call stops it. */
function spansIn(
  { timestamp = '', message, content, operation, toolUseResult: result }: Entry,
  tools: ToolSpans,
): Span[] {
  const time = Date.parse(timestamp);
  const announced = operation === 'enqueue' && /^<task-notification.*?<task-id>(.*?)</s.exec(String(content))?.[1];
  if (announced) return tools.end(TASK + announced, time);
  const spans = message ? tools.add(message, time) : [];
  const started = result?.backgroundTaskId ?? (result?.isAsync && result.agentId);
  if (started) return [...spans, ...tools.begin({ id: TASK + started, kind: 'tool', from: time })];
  return result?.task_id ? [...spans, ...tools.end(TASK + result.task_id, time)] : spans;
}

function follow(queue: string[], { operation, content }: Entry): void {
  const text = typeof content === 'string' ? oneLine(content, 80) : '';
  if (operation === 'enqueue') queue.push(text);
  else if (operation === 'popAll') queue.length = 0;
  else {
    // A record that does not say which message left means the first one typed: notifications wait for those.
    const index = text
      ? queue.indexOf(text)
      : Math.max(
          0,
          queue.findIndex((each) => !each.startsWith('<task-notification')),
        );
    if (index >= 0) queue.splice(index, 1);
  }
}

function apiError({ error, quotaLimits }: Entry, message: Message): Reading['failure'] {
  const resetsAt = resetTime(error, quotaLimits);
  return { reason: 'api-error', detail: oneLine(blocksOf(message)[0]?.text ?? 'The API failed.', 300), resetsAt };
}

/** The model that last answered in the conversation. */
export function lastModel(file: string): string | undefined {
  let model: string | undefined;
  readNewRecords<Entry>(file, Math.max(0, sizeOf(file) - TAIL), ['"assistant"'], ({ message, isSidechain }) => {
    if (message?.model && !isSidechain && isFromModel(message)) model = message.model;
  });
  return model;
}
