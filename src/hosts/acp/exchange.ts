// One prompt, with the further turns that it takes when a refusal ends one.
import { setImmediate as nextTick } from 'node:timers/promises';
import type { Failure } from '../../loop/retries.js';
import { answerIn } from '../answer.js';
import type { Agent, Denial, Prompt, Run } from '../host.js';
import { HostFailure } from './failures.js';
import type { AgentProcess, Handlers } from './process.js';
import { openingText, textAfterRefusal } from './prompts.js';
import type * as Acp from './sdk.js';
import type { Session } from './sessions.js';
import { CANCELLED, Turn, type TurnContext } from './turn.js';
import { Usage } from './usage.js';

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
