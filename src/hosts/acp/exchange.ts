// One prompt, with the further turns that it takes when a refusal ends one.

import { setImmediate as nextTick } from 'node:timers/promises';
import { bullets } from '../../base/text.js';
import type { Failure } from '../../loop/retries.js';
import { answerIn } from '../answer.js';
import type { Agent, Denial, Prompt, Run } from '../host.js';
import { growth } from '../run-tracker.js';
import { HostFailure } from './failures.js';
import { describePermissions, type Refused } from './permissions/policy.js';
import type { AgentProcess, Handlers } from './process.js';
import type { Profile } from './profile.js';
import type * as Acp from './sdk.js';
import type { Session } from './sessions.js';
import { CANCELLED, Turn, type TurnContext } from './turn.js';

/** After this many, the iteration ends as it is, and the loop's limits decide. */
const MOST_TURNS = 10;

export class Exchange implements Handlers {
  private readonly usage: Usage;
  private readonly denials: Denial[] = [];
  private delivered = false;
  private session: Session | undefined;
  private turn: Turn | undefined;

  constructor(
    private readonly prompt: Prompt,
    private readonly agent: Agent,
    private readonly context: Omit<TurnContext, 'onDelivered'>,
  ) {
    this.usage = new Usage(context.profile);
  }

  /** Throws what goes wrong. */
  async hold(process: AgentProcess, session: Session): Promise<void> {
    const { limits } = this.context;
    this.session = session;
    let text = openingText(this.prompt);
    for (let count = 0; count < MOST_TURNS && !limits.isReached; count++) {
      const turn = await this.takeTurn(process, session, text);
      if (!turn.endedAtRefusal || this.isOverBudget()) return;
      text = textAfterRefusal(turn.refused, this.agent);
    }
  }

  cancel(process: AgentProcess): void {
    if (this.session) process.agent.notify('session/cancel', { sessionId: this.session.session }).catch(() => {});
  }

  onUpdate: Handlers['onUpdate'] = ({ sessionId, update }) => {
    if (sessionId !== this.session?.session) return;
    this.usage.addUpdate(update, this.session);
    this.turn?.read(update);
  };

  /** A subagent may ask under a session id of its own. */
  onPermission: Handlers['onPermission'] = async (request) => this.turn?.permit(request) ?? CANCELLED;

  result(failure: Failure | undefined): Run {
    const message = failure ? '' : (this.turn?.message ?? '');
    return {
      delivered: this.delivered,
      message,
      answer: this.prompt.schema && answerIn(message),
      tokens: this.usage.tokens,
      cost: this.usage.cost,
      denials: this.denials,
      memory: this.delivered && this.session ? { ...this.session } : undefined,
      failure,
    };
  }

  private async takeTurn(process: AgentProcess, session: Session, text: string): Promise<Turn> {
    const turn = new Turn({ ...this.context, onDelivered: () => this.onDelivered() });
    this.turn = turn;
    this.context.limits.heard(false);
    try {
      const request = { sessionId: session.session, prompt: [{ type: 'text' as const, text }] };
      const response: Acp.PromptResponse = await process.agent.request('session/prompt', request);
      // Updates that came just before the result may still be on their way to their handler.
      await nextTick();
      this.usage.addResult(response, session);
      const failure = turn.failureAt(response.stopReason);
      if (failure) throw new HostFailure(failure);
      return turn;
    } finally {
      this.denials.push(...turn.refused.map(({ denial }) => denial));
    }
  }

  private onDelivered(): void {
    if (!this.delivered) this.context.listener.onDelivered?.();
    this.delivered = true;
  }

  private isOverBudget(): boolean {
    return this.prompt.budget !== undefined && this.usage.cost >= this.prompt.budget;
  }
}

/** What Ralph says to an agent besides the prompt itself, and the answer that it reads from a reviewer. */
function openingText({ text, schema }: Prompt): string {
  // An agent would take a first word such as /init for one of its own commands.
  const task = /^\s*[/$]/.test(text) ? `The task:\n${text}` : text;
  if (!schema) return task;
  return `${task}\n\nEnd your reply with one JSON object that fits this schema:\n${JSON.stringify(schema)}`;
}

function textAfterRefusal(refused: Refused[], agent: Agent): string {
  const reasons = bullets(
    refused.map(({ denial, why }) => `${denial.tool}: ${why}`),
    5,
  );
  const advice = 'Go on with the task within those limits.';
  return `Ralph refused this, and nobody is here to allow it:\n${reasons}\n${describePermissions(agent)}\n${advice}`;
}

/** Adds up what one prompt spends, from the figures that each agent gives in its own way. */
class Usage {
  tokens = 0;
  cost = 0;

  constructor(private readonly profile: Profile) {}

  addUpdate(update: Acp.SessionUpdate, session: Session): void {
    if (this.profile.tokens === 'chunks') this.tokens += totalOf(update._meta?.usage);
    if (update.sessionUpdate !== 'usage_update' || update.cost?.currency !== 'USD') return;
    this.cost += growth(session.cost, update.cost.amount);
    session.cost = update.cost.amount;
  }

  addResult({ usage }: Acp.PromptResponse, session: Session): void {
    const total = totalOf(usage);
    if (this.profile.tokens === 'turn') this.tokens += total;
    if (this.profile.tokens !== 'session' || total === 0) return;
    this.tokens += growth(session.tokens, total);
    session.tokens = total;
  }
}

function totalOf(usage: unknown): number {
  const total = (usage as Partial<Acp.Usage> | null | undefined)?.totalTokens;
  return typeof total === 'number' && total > 0 ? Math.round(total) : 0;
}
