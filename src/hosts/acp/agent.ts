// An agent that speaks ACP, in its folder. It keeps one process for all prompts, and replaces it if it dies.
import { setTimeout as delay } from 'node:timers/promises';
import type { Failure } from '../../loop/retries.js';
import type { Agent, Listener, OpenAgent, Prompt, Run } from '../host.js';
import { commandFor } from './command.js';
import { Exchange } from './exchange.js';
import { failureOfError } from './failures.js';
import { Limits } from './limits.js';
import type { Policy } from './permissions/policy.js';
import { AgentProcess } from './process.js';
import type { Profile } from './profile.js';
import { type Session, Sessions } from './sessions.js';
import { CANCELLED } from './turn.js';

/** How long an agent has to answer a cancel, before its process is ended. */
const CANCEL_MS = 3000;
const NEVER_ANSWERED = 'It never answered. Check its arguments, and that it speaks ACP.';

export class AcpAgent implements OpenAgent {
  private sessions: Sessions | undefined;
  private exchange: Exchange | undefined;
  private hasActedUnasked = false;

  constructor(
    private readonly profile: Profile,
    private readonly agent: Agent,
    private readonly folder: string,
    private readonly policy: Policy,
  ) {}

  async prompt(prompt: Prompt, listener: Listener): Promise<Run> {
    const { profile, policy } = this;
    const limits = new Limits(profile.program.label, listener);
    const onUnasked = () => this.onUnasked(limits, listener);
    const exchange = new Exchange(prompt, this.agent, { profile, policy, limits, listener, onUnasked });
    this.exchange = exchange;
    try {
      const sessions = await this.connect(listener);
      const held = this.hold(exchange, sessions, prompt.memory as Session | undefined);
      const limit = await Promise.race([limits.reached, held.then(() => undefined)]);
      if (limit) await cancel(exchange, sessions.process, held);
      return exchange.result(limit ?? (await held));
    } catch (error) {
      return exchange.result(failureOfError(error, profile));
    } finally {
      limits.clear();
      this.exchange = undefined;
    }
  }

  async close(): Promise<void> {
    await this.sessions?.process.close();
    this.sessions = undefined;
  }

  private async connect(listener: Listener): Promise<Sessions> {
    const { profile, agent, folder } = this;
    if (!this.sessions?.process.isConnected) {
      await this.close();
      const process = await AgentProcess.start(profile.program, commandFor(profile, agent, folder), {
        onUpdate: (notification) => this.exchange?.onUpdate(notification),
        onPermission: async (request) => this.exchange?.onPermission(request) ?? CANCELLED,
      });
      this.sessions = new Sessions(process, profile, agent, folder);
    }
    const { job } = this.sessions.process;
    if (job) listener.onSpawn?.(job);
    return this.sessions;
  }

  /** Returns what went wrong, if anything did. */
  private async hold(
    exchange: Exchange,
    sessions: Sessions,
    memory: Session | undefined,
  ): Promise<Failure | undefined> {
    const { process } = sessions;
    try {
      await exchange.hold(process, await sessions.open(memory));
      return undefined;
    } catch (error) {
      if (process.isConnected) return failureOfError(error, this.profile);
      const crash = await process.close();
      return sessions.hasGreeted ? crash : { ...crash, detail: `${crash.detail} ${NEVER_ANSWERED}` };
    }
  }

  private onUnasked(limits: Limits, listener: Listener): void {
    const text = `${this.profile.program.label} changed a file without asking`;
    if (this.agent.readOnly)
      limits.reach({ kind: 'fatal', detail: `${text}, which a reviewer must not do. Name another with --reviewer.` });
    else if (!this.hasActedUnasked && !this.agent.policy)
      listener.onNotice?.(`${text}, so its own settings decide what it may do.`);
    this.hasActedUnasked = true;
  }
}

/** An agent that obeys a cancel still reports what it has spent, and keeps its process. */
async function cancel(exchange: Exchange, process: AgentProcess, held: Promise<unknown>): Promise<void> {
  exchange.cancel(process);
  const obeyed = await Promise.race([held.then(() => true), delay(CANCEL_MS, false, { ref: false })]);
  if (!obeyed) await process.close(0);
}
