// The conversation that a headless loop keeps between prompts. Only the agent that began it may continue it.
import type { Agent, Run } from '../hosts/host.js';
import { type Loop, update } from '../loop/loop.js';
import { nameOf } from './agents.js';

/** The host's own data. A fallback's carries its name as well. */
interface Cursor {
  fallback?: string;
}

export function conversationOf(loop: Loop, agent: Agent): object | undefined {
  if (loop.settings.context === 'fresh' || !loop.owner.cursor) return undefined;
  const { fallback = loop.settings.host, ...memory }: Cursor = loop.owner.cursor;
  return fallback === nameOf(agent) ? memory : undefined;
}

/** Keeps the run's conversation if the next prompt is to continue it. Another agent's has missed this run, and goes. */
export function withConversation(loop: Loop, agent: Agent, run: Run): Loop {
  const startsAfresh = loop.settings.context === 'fresh' || run.failure?.kind === 'bad-conversation';
  const memory = startsAfresh ? undefined : (run.memory ?? conversationOf(loop, agent));
  const label: Cursor = nameOf(agent) === loop.settings.host ? {} : { fallback: nameOf(agent) };
  return update(loop, { owner: { cursor: memory ? { ...memory, ...label } : null } });
}
