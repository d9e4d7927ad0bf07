// Sorts what goes wrong in Codex by what may cure it. Codex gives only a sentence, so that has to be read.
import type { Failure } from '../../loop/retries.js';
import { asSentence, kindOfStatus } from '../failures.js';

const NO_MONEY = /out of credits|spend cap|quota exceeded/i;
const NO_LOGIN = /log ?in again|sign in again|not logged in|Missing environment variable/i;
const BAD_CONVERSATION = /context window|invalid_request|max_output_tokens/i;

export function failureOf(message: string, now = new Date()): Failure {
  const detail = asSentence(message);
  if (NO_MONEY.test(message)) return { kind: 'fatal', detail };
  if (/usage limit/i.test(message)) return { kind: 'usage-limit', detail, resetsAt: resetTime(message, now) };
  const status = Number(/status:? (\d{3})/.exec(message)?.[1]) || undefined;
  if (NO_LOGIN.test(message) || kindOfStatus(status) === 'auth') {
    return { kind: 'auth', detail: `${detail} Log in with codex login, or check the API key.` };
  }
  if (!status && /rate limit/i.test(message)) return { kind: 'rate-limit', detail };
  if (!status && BAD_CONVERSATION.test(message)) return { kind: 'bad-conversation', detail };
  return { kind: kindOfStatus(status), detail };
}

/** The time is given in words, in local time and to the minute, with a date only if it is not today. */
function resetTime(message: string, now: Date): number | undefined {
  const [, day, time] = /try again at (.*?)(\d+:\d\d [AP]M)/i.exec(message) ?? [];
  const date = day?.replace(/(?<=\d)(st|nd|rd|th)/, '') || now.toDateString();
  const parsed = Date.parse(`${date} ${time}`);
  return time && parsed ? parsed + 60_000 : undefined;
}
