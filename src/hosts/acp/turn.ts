// One turn of an agent: follows its updates, and answers its requests for permission.

import type { Failure } from '../../loop/retries.js';
import type { Listener } from '../host.js';
import { REPORT_LAG_MS } from '../run-tracker.js';
import { failureOf } from './failures.js';
import type { Limits } from './limits.js';
import { type Policy, pathsOf, type Refused, titleOf } from './permissions/policy.js';
import type { Profile } from './profile.js';
import type * as Acp from './sdk.js';
import { changesFiles, isOver, type ToolCall, ToolCalls } from './tool-calls.js';

export interface TurnContext {
  profile: Profile;
  policy: Policy;
  limits: Limits;
  listener: Listener;
  /** The model has answered. */
  onDelivered(): void;
  /** The agent has changed a file without asking. */
  onUnasked(): void;
}

const REMARK = /^(Info|Warning): /;
const ERROR = /^\s*\[?(API )?Error: /;
/** No model begins like this, so all that follows is the rest of the error. */
const API_ERROR = /^\s*\[?(API Error: |Error: [45]\d\d\b)/;

export const CANCELLED: Acp.RequestPermissionResponse = { outcome: { outcome: 'cancelled' } };

export class Turn {
  readonly refused: Refused[] = [];
  private readonly final: FinalMessage;
  private readonly calls = new ToolCalls();
  private readonly shown = new Set<string>();
  private readonly began = new Map<string, number>();
  private hasAnswered = false;

  constructor(private readonly context: TurnContext) {
    this.final = new FinalMessage(context.profile.remarksInText === true);
  }

  get message(): string {
    return this.final.text.trim();
  }

  /** Most agents end their turn at a refusal, before the model has heard of it. */
  get endedAtRefusal(): boolean {
    return this.refused.length > 0 && this.message === '';
  }

  read(update: Acp.SessionUpdate): void {
    if (update.sessionUpdate === 'tool_call' || update.sessionUpdate === 'tool_call_update') {
      const call = this.track(update);
      if (isOver(call) || call.status === 'in_progress') this.show(call);
      if (call.status === 'completed' && changesFiles(call) && !call.asked) this.context.onUnasked();
    } else if (update.sessionUpdate === 'agent_message_chunk') {
      const isModel = update.content.type === 'text' && this.final.add(update.content.text);
      if (!isModel) return;
      this.answered();
    } else if (update.sessionUpdate !== 'agent_thought_chunk' && update.sessionUpdate !== 'plan') return;
    this.context.limits.heard(this.calls.isAnyRunning);
  }

  /** It never allows "always", which would outlast the loop. */
  async permit({ toolCall, options }: Acp.RequestPermissionRequest): Promise<Acp.RequestPermissionResponse> {
    const { profile, policy, limits, listener } = this.context;
    if (profile.directoryComesLate && toolCall.kind === 'execute') await this.calls.untilInputOf(toolCall.toolCallId);
    if (limits.isReached) return CANCELLED;
    const call = this.track({ ...toolCall, asked: true });
    const refused = policy(call);
    if (refused) {
      this.refused.push(refused);
      this.shown.add(call.toolCallId);
      this.reportSpan(this.calls.update({ toolCallId: call.toolCallId, status: 'failed' }));
      listener.onAction?.(`refused: ${refused.denial.tool}`);
    } else this.show(call);
    limits.heard(this.calls.isAnyRunning);
    const option = options.find(({ kind }) => kind === (refused ? 'reject_once' : 'allow_once'));
    return option ? { outcome: { outcome: 'selected', optionId: option.optionId } } : CANCELLED;
  }

  /** What is wrong with a turn that has ended for this reason, if anything. */
  failureAt(stopReason: Acp.StopReason): Failure | undefined {
    const { profile } = this.context;
    const { label } = profile.program;
    if (this.final.error) return failureOf(this.final.error, profile);
    if (stopReason === 'max_tokens') return { kind: 'bad-conversation', detail: `${label} reached its token limit.` };
    if (stopReason === 'refusal')
      return {
        kind: 'bad-conversation',
        detail: `The model of ${label} declined. Reword the task, or choose another with --host.`,
      };
    if (this.endedAtRefusal || (this.hasAnswered && stopReason !== 'cancelled')) return undefined;
    return { kind: 'transient', detail: `${label} ended its turn with no answer from the model.` };
  }

  private track(update: Acp.ToolCallUpdate & { asked?: boolean }): ToolCall {
    if (!this.calls.has(update.toolCallId)) this.final.clear();
    this.answered();
    const call = this.calls.update(update);
    this.reportSpan(call);
    return call;
  }

  /** An agent that asks first cannot have begun before. OpenCode calls a command pending that has already run. */
  private reportSpan(call: ToolCall): void {
    if (['read', 'search', 'think', 'fetch'].includes(call.kind ?? '')) return;
    const from = this.began.get(call.toolCallId) ?? Date.now() - (call.asked ? 0 : REPORT_LAG_MS);
    const isNews = !this.began.has(call.toolCallId) || isOver(call);
    this.began.set(call.toolCallId, from);
    if (!isNews) return;
    const files = changesFiles(call) && call.status === 'completed' ? pathsOf(call) : undefined;
    const to = isOver(call) ? Date.now() : undefined;
    this.context.listener.onSpan?.({ id: `${call.toolCallId}-${from}`, kind: 'tool', from, to, files });
  }

  private show(call: ToolCall): void {
    if (this.shown.has(call.toolCallId)) return;
    this.shown.add(call.toolCallId);
    this.context.listener.onAction?.(titleOf(call, this.context.profile));
  }

  private answered(): void {
    this.hasAnswered = true;
    this.context.onDelivered();
  }
}

/** The text since the last tool call, without the lines that the agent itself puts among the model's words. */
export class FinalMessage {
  text = '';
  /** A piece that reads as an error is the agent's own only if the model says nothing after it. */
  private held = '';

  constructor(private readonly hasRemarks: boolean) {}

  /** What the agent ended the turn with, if that was an error. */
  get error(): string {
    return this.held.replace(ERROR, '');
  }

  /** Returns whether these were words of the model. */
  add(piece: string): boolean {
    if (piece === '' || (this.hasRemarks && REMARK.test(piece))) return false;
    const isError = this.hasRemarks && ERROR.test(piece);
    const continuesError = this.held !== '' && (piece.trim() === '' || this.isAllAnError(piece));
    if (isError || continuesError) {
      this.held += piece;
      return false;
    }
    this.text += this.held + piece;
    this.held = '';
    return true;
  }

  clear(): void {
    this.text = '';
    this.held = '';
  }

  private isAllAnError(piece: string): boolean {
    return this.text === '' && API_ERROR.test(this.held + piece);
  }
}
