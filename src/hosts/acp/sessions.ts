// The sessions of one process. Only the latest stays open, so that a night of fresh iterations does not fill its memory.
import { Refusal } from '../../base/errors.js';
import { firstFew } from '../../base/text.js';
import type { Agent } from '../host.js';
import { HostFailure } from './failures.js';
import type { AgentProcess } from './process.js';
import type { Profile } from './profile.js';
import type * as Acp from './sdk.js';

/** A conversation, with the last running totals that the agent gave for it. */
export interface Session {
  session: string;
  tokens: number;
  cost: number;
}

export class Sessions {
  /** The agent has answered the first request. */
  hasGreeted = false;
  private current: Session | undefined;
  private greeting: Promise<Acp.InitializeResponse> | undefined;

  constructor(
    readonly process: AgentProcess,
    private readonly profile: Profile,
    private readonly agent: Agent,
    private readonly folder: string,
  ) {}

  greet(): Promise<Acp.InitializeResponse> {
    this.greeting ??= this.process.initialize();
    return this.greeting;
  }

  /** Continues the session that is `wanted`, or begins one. */
  async open(wanted: Session | undefined): Promise<Session> {
    const { agentCapabilities } = await this.greet();
    this.hasGreeted = true;
    if (this.current && this.current.session === wanted?.session) return this.current;
    if (this.current && agentCapabilities?.sessionCapabilities?.close) {
      // A session that stays open does no harm to the next.
      await this.process.agent.request('session/close', { sessionId: this.current.session }).catch(() => {});
    }
    this.current = undefined;
    const { sessionId, configOptions } = wanted
      ? await this.load(wanted, agentCapabilities?.loadSession)
      : await this.begin();
    if (this.agent.model && !this.profile.modelOption) {
      await this.chooseModel(this.agent.model, sessionId, configOptions ?? []);
    }
    // The agents count tokens from the start of their process, and cost from the start of the session.
    this.current = { session: sessionId, tokens: 0, cost: wanted?.cost ?? 0 };
    return this.current;
  }

  private begin(): Promise<Acp.NewSessionResponse> {
    return this.process.agent.request('session/new', { cwd: this.folder, mcpServers: [] });
  }

  private async load({ session: sessionId }: Session, isOffered = false): Promise<Acp.NewSessionResponse> {
    const detail = `${this.profile.program.label} could not continue its earlier conversation.`;
    if (!isOffered) throw new HostFailure({ kind: 'bad-conversation', detail });
    try {
      const loaded = await this.process.agent.request('session/load', { sessionId, cwd: this.folder, mcpServers: [] });
      return { ...loaded, sessionId };
    } catch (error) {
      throw this.process.isConnected ? new HostFailure({ kind: 'bad-conversation', detail }) : error;
    }
  }

  private async chooseModel(model: string, sessionId: string, options: Acp.SessionConfigOption[]): Promise<void> {
    const { label } = this.profile.program;
    const option = options.find(({ category }) => category === 'model');
    if (option?.type !== 'select') throw new Refusal(`${label} offers no choice of model. Choose it in its settings.`);
    const models = option.options
      .flatMap((each) => ('options' in each ? each.options : each))
      .map(({ value }) => value);
    if (!models.includes(model)) {
      throw new Refusal(`${label} has no model ${model}. It offers ${firstFew(models, 10).join(', ')}.`);
    }
    await this.process.agent.request('session/set_config_option', { sessionId, configId: option.id, value: model });
  }
}
