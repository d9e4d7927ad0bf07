// Sorts what goes wrong in an agent by what may cure it. The protocol has no codes for that, so a sentence has to be read.
import { messageOf, Refusal } from '../../base/errors.js';
import { inert } from '../../base/text.js';
import type { Failure } from '../../loop/retries.js';
import { asSentence, kindOfStatus } from '../failures.js';
import type { Profile } from './profile.js';

/** A failure whose kind is known already. */
export class HostFailure extends Error {
  constructor(readonly failure: Failure) {
    super(failure.detail);
  }
}

/** The protocol's code for an agent that is not logged in. */
const AUTH_REQUIRED = -32000;
/** Its codes for a request that the agent does not understand, and never will. */
const NOT_UNDERSTOOD = [-32600, -32601, -32602];

const STATUS = /(?:^|\bHTTP |\b(?:status|code|error)\W{1,4}|\()([45]\d\d)\b/i;
const USAGE_LIMIT = /quota(?! project)|usage limit|resource.?exhausted/i;
const RATE_LIMIT = /rate.?limit|too many requests/i;
const NO_MONEY = /insufficient (balance|credits|funds)|insufficient_quota|credit balance|out of credits/i;
const NO_LOGIN = /\bkey\b|api_key|unauthori[sz]ed|authenticat|credential|\b(log|sign)(ged|ed)? ?in\b/i;
const BAD_CONVERSATION = /context (window|length)|context_length|prompt is too long|too many tokens/i;

/** For whatever a request to the agent has thrown. */
export function failureOfError(error: unknown, profile: Profile): Failure {
  if (error instanceof HostFailure) return error.failure;
  const { code, data } = error as { code?: unknown; data?: { details?: unknown } };
  if (error instanceof Refusal || typeof code !== 'number') return { kind: 'fatal', detail: messageOf(error) };
  const said = [messageOf(error), data?.details].filter((part) => typeof part === 'string').join(': ');
  const text = said.replace(/^Internal error: /, '');
  if (NOT_UNDERSTOOD.includes(code)) return { ...failureOf(text, profile), kind: 'fatal' };
  if (code === AUTH_REQUIRED) return failureOf(text, profile, 401);
  return failureOf(text, profile, code >= 400 && code < 600 ? code : undefined);
}

export function failureOf(text: string, { program, login }: Profile, knownStatus?: number): Failure {
  const kind = kindOf(text, knownStatus ?? (Number(STATUS.exec(text)?.[1]) || undefined));
  const detail = asSentence(`${program.label}: ${inert(text)}`);
  return { kind, detail: kind === 'auth' ? `${detail} ${login}, or check the API key.` : detail };
}

function kindOf(text: string, status: number | undefined): Failure['kind'] {
  if (NO_MONEY.test(text)) return 'fatal';
  if (status !== 401 && USAGE_LIMIT.test(text)) return 'usage-limit';
  // A 400 says little, since Google also answers a bad key with it.
  if (status && status !== 400) return kindOfStatus(status);
  if (RATE_LIMIT.test(text)) return 'rate-limit';
  if (BAD_CONVERSATION.test(text)) return 'bad-conversation';
  if (NO_LOGIN.test(text)) return 'auth';
  return kindOfStatus(status);
}
