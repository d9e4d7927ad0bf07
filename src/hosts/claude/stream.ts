// Follows one run of Claude Code through its events.

import { oneLine } from '../../base/text.js';
import type { Span } from '../../loop/activity.js';
import { findTags } from '../../loop/tags.js';
import { MOST_WAITS, waitForTasks } from '../background.js';
import { refusedHostsOf } from '../failures.js';
import type { Listener, Prompt } from '../host.js';
import { growth, type RunTracker } from '../run-tracker.js';
import type { AssistantEvent, Event, Memory, RateLimit, ResultEvent, SystemEvent } from './events.js';
import { compactionFailure, extraUsageFailure, failureOf, NOT_AUTHENTICATED } from './failures.js';
import { blocksOf, FinalMessage, isFromModel, type Message, ToolSpans, tokensOf } from './messages.js';
import { denialOf } from './permissions.js';

const TOTALS = ['inputTokens', 'outputTokens', 'cacheReadInputTokens', 'cacheCreationInputTokens'];

const SIGNALS = ['promise', 'blocked', 'approval'];
const SIGNAL_TAG = new RegExp(`<(${SIGNALS.join('|')})>(?:(?!<\\1>).)*?</\\1>`, 'gis');

export class StreamReader {
  private readonly memory: Memory | undefined;
  private final = new FinalMessage();
  /** The final messages after which a Stop hook has sent the agent back to work. */
  private earlier: string[] = [];
  /** The tokens of each message so far. A message comes once for each of its blocks. */
  private readonly counted = new Map<string, number>();
  private apiError: string | undefined;
  private limit: RateLimit | undefined;
  private backgroundTasks: (string | undefined)[] = [];
  private waits = 0;
  private readonly tools = new ToolSpans();
  /** The ids of the spans in which background tasks and Stop hooks may be running. */
  private background = '';
  private hooks = '';

  constructor(
    private readonly prompt: Prompt,
    private readonly listener: Listener,
  ) {
    this.memory = prompt.memory as Memory | undefined;
  }

  readonly read = (event: Event, tracker: RunTracker): void => {
    for (const span of this.spansIn(event)) this.listener.onSpan?.(span, true);
    if (event.type === 'system') this.onSystem(event, tracker);
    if (event.type === 'assistant') this.onMessage(event, tracker);
    if (event.type === 'user') tracker.run.denials.push(...refusedHostsOf(JSON.stringify(event.message)));
    if (event.type === 'rate_limit_event') this.onRateLimit(event.rate_limit_info, tracker);
    if (event.type === 'result') this.onResult(event, tracker);
  };

  private spansIn(event: Event): Span[] {
    const time = ('timestamp' in event && Date.parse(event.timestamp ?? '')) || Date.now();
    if (event.type === 'result') return this.tools.end(this.hooks, time);
    if (event.type === 'system' && event.subtype === 'background_tasks_changed') {
      const ended = this.tools.end(this.background, time);
      this.background = `background-${time}`;
      return event.tasks?.length
        ? [...ended, ...this.tools.begin({ id: this.background, kind: 'tool', from: time })]
        : ended;
    }
    if (event.type !== 'assistant' && event.type !== 'user') return [];
    const spans = [...this.tools.end(this.hooks, time), ...this.tools.add(event.message, time)];
    if (event.type === 'user' || blocksOf(event.message).at(-1)?.type !== 'text') return spans;
    this.hooks = `hooks-${time}`;
    return [...spans, ...this.tools.begin({ id: this.hooks, kind: 'check', from: time })];
  }

  private onSystem(event: SystemEvent, tracker: RunTracker): void {
    if (event.subtype === 'init') tracker.working();
    if (event.subtype === 'background_tasks_changed')
      this.backgroundTasks = (event.tasks ?? []).map((task) => task.task_type);
    // The host would go on retrying a bad key for minutes. Its first retry may be renewing a login.
    if (event.error === 'authentication_failed' && (event.attempt ?? 0) > 1) tracker.abandon(NOT_AUTHENTICATED);
    if (event.compact_result === 'failed' && !tracker.run.delivered) {
      tracker.run.failure = compactionFailure(event.compact_error ?? '');
    }
  }

  private onMessage({ error, message, session_id, parent_tool_use_id }: AssistantEvent, tracker: RunTracker): void {
    this.apiError = error;
    const tokens = tokensOf(message);
    if (error || !isFromModel(message)) return;
    tracker.delivered();
    // These stand only if the host dies before its result.
    tracker.run.tokens += tokens - (this.counted.get(message.id) ?? 0);
    tracker.run.memory ??= this.memory ?? { session: session_id, cost: 0, tokens: 0 };
    this.counted.set(message.id, tokens);
    if (!parent_tool_use_id) this.addToReplies(message);
    for (const block of blocksOf(message)) {
      if (block.type !== 'tool_use') continue;
      this.listener.onAction?.(actionOf(block));
      this.listener.onTokens?.(tracker.run.tokens);
    }
  }

  private addToReplies(message: Message): void {
    if (message.id !== this.final.id && this.final.text) this.earlier.push(this.final.text);
    this.final.add(message);
  }

  /** What the agent says when a background task has woken it takes the place of these. */
  private takeReplies(): string {
    const replies = [...this.earlier, this.final.text];
    [this.earlier, this.final] = [[], new FinalMessage()];
    return joinReplies(replies);
  }

  private onRateLimit(limit: RateLimit, tracker: RunTracker): void {
    const beginsExtraUsage = limit.isUsingOverage && !this.limit?.isUsingOverage;
    this.limit = limit;
    if (!beginsExtraUsage) return;
    if (this.prompt.budget === undefined) tracker.abandon(extraUsageFailure(limit));
    else
      this.listener.onNotice?.(
        'Your subscription has reached its limit. This is billed as extra usage, up to --max-cost.',
      );
  }

  private onResult(result: ResultEvent, tracker: RunTracker): void {
    const { run } = tracker;
    const total = totalTokens(result);
    if (!run.delivered) run.message = result.result ?? '';
    else if (this.final.id !== undefined) run.message = this.takeReplies();
    run.answer = result.structured_output;
    run.tokens = growth(this.memory?.tokens ?? 0, total);
    run.cost = growth(this.memory?.cost ?? 0, result.total_cost_usd);
    run.denials.push(...(result.permission_denials ?? []).map(denialOf));
    run.failure = failureOf(result, this.apiError, this.limit) ?? (run.delivered ? undefined : run.failure);
    if (run.delivered || total > 0)
      run.memory = { session: result.session_id, cost: result.total_cost_usd, tokens: total };
    tracker.finished(this.backgroundTasks.length > 0 ? this.backgroundWait(result, run.message) : undefined);
  }

  /** The host stays open while a background task runs, and wakes the agent when it ends. */
  private backgroundWait(result: ResultEvent, message: string): number {
    this.waits++;
    if (result.is_error || this.waits > MOST_WAITS) return 0;
    return waitForTasks(this.backgroundTasks, this.prompt.backgroundWait?.(message) ?? 0);
  }
}

function totalTokens({ modelUsage = {} }: ResultEvent): number {
  const counts = Object.values(modelUsage).flatMap((usage) => TOTALS.map((key) => usage[key] ?? 0));
  return counts.reduce((sum, count) => sum + count, 0);
}

function actionOf({ name, input = {} }: { name?: string; input?: Record<string, unknown> }): string {
  return oneLine(`${name} ${input.command ?? input.file_path ?? input.pattern ?? input.description ?? ''}`, 200);
}

/** Makes one message of them. A promise or a question stands until a later reply gives another. */
export function joinReplies(replies: string[]): string {
  if (replies.length === 1) return replies[0] as string;
  const decisive = replies.findLastIndex(hasSignal);
  const standing = replies.map((reply, index) => (index < decisive ? reply.replace(SIGNAL_TAG, '') : reply));
  return standing.filter((reply) => reply.trim()).join('\n\n');
}

const hasSignal = (reply: string): boolean =>
  findTags(reply).some(({ name, meant }) => meant && SIGNALS.includes(name));
