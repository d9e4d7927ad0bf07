// Takes the webhook that a start or a resume is given.
import { Refusal } from '../base/errors.js';
import { learnSecrets } from '../base/secrets.js';
import type { Caller } from '../loop/caller.js';
import type { Loop } from '../loop/loop.js';
import type { Given } from '../loop/options.js';
import { requirePermission } from '../loop/trust.js';
import { keepWebhook, webhookOf } from '../store/webhook.js';

/** From the flag or the environment. It is taken out of both, where the agent could read it. */
export function webhookGiven(caller: Caller, given: Given): string | undefined {
  const url = given.webhook ?? process.env.RALPH_WEBHOOK;
  if (!url) return undefined;
  learnSecrets({ RALPH_WEBHOOK: url });
  delete process.env.RALPH_WEBHOOK;
  if (given.webhook) {
    process.title = 'ralph';
    requirePermission(caller, ['post to a webhook']);
  }
  if (/^https?:\/\//.test(url) && URL.canParse(url)) return url;
  throw new Refusal(
    `${given.webhook ? '--webhook' : 'RALPH_WEBHOOK'} expects a URL that begins with https:// or http://.`,
  );
}

export function setWebhook(loop: Loop, url: string | undefined): void {
  if (url) keepWebhook(loop, { url, posted: webhookOf(loop)?.posted ?? [] });
}
