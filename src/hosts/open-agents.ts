import type { Agent, OpenAgent } from './host.js';
import { hostNamed } from './list.js';

/** Opens each agent once for each folder, when it is first needed. */
export class OpenAgents {
  private readonly opened = new Map<string, Promise<OpenAgent>>();

  get(agent: Agent, folder: string): Promise<OpenAgent> {
    const key = JSON.stringify([agent, folder]);
    const opening = this.opened.get(key) ?? hostNamed(agent.host).then((host) => host.open(agent, folder));
    this.opened.set(key, opening);
    return opening;
  }

  /** One that failed to open has told its caller so, and must not keep the others from closing. */
  async close(): Promise<void> {
    const all = [...this.opened.values()];
    this.opened.clear();
    await Promise.allSettled(all.map(async (opening) => (await opening).close()));
  }
}
