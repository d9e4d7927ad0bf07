// Adds up what one prompt spends, from the figures that each agent gives in its own way.
import { growth } from '../run-tracker.js';
import type { Profile } from './profile.js';
import type * as Acp from './sdk.js';
import type { Session } from './sessions.js';

export class Usage {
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
