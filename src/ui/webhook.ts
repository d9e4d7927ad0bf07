// Posts to the person's webhook what needs them, and how the loop has stopped. No diff and no output is sent.

import { codeOf } from '../base/errors.js';
import { clip, inertJson, mentioningNobody, oneLine } from '../base/text.js';
import { proofOf } from '../guard/proof.js';
import { verdictOf } from '../guard/proof-words.js';
import { type Loop, stoppedByPerson } from '../loop/loop.js';
import { keepWebhook, webhookOf } from '../store/webhook.js';
import { nameOf, needsOf } from './needs.js';
import { tallyOf } from './tasks.js';
import { stack, statusText } from './words.js';

interface News {
  /** Tells it from all other news of the loop. */
  key: string;
  text: string;
  fields: object;
}

const TIMEOUT_MS = 4000;

/** Posts what has not been posted yet. Returns a notice for the person the first time that this fails. */
export async function postNews(loop: Loop): Promise<string | undefined> {
  const webhook = webhookOf(loop);
  const fresh = webhook ? newsOf(loop).filter(({ key }) => !webhook.posted.includes(key)) : [];
  if (!webhook || fresh.length === 0) return undefined;
  keepWebhook(loop, { ...webhook, posted: [...webhook.posted, ...fresh.map(({ key }) => key)] });

  let problem: string | undefined;
  for (const { text, fields } of fresh)
    problem = (await post(webhook.url, text, { id: loop.id, name: loop.settings.name, ...fields })) ?? problem;

  const now = webhookOf(loop);
  if (!problem || !now || now.hasFailed) return undefined;
  keepWebhook(loop, { ...now, hasFailed: true });
  return `The webhook could not be told: ${problem}. Test it with ralph doctor --webhook URL.`;
}

/** Slack and an ntfy template read `text`, and Discord reads `content`. Returns what went wrong. */
export async function post(url: string, words: string, fields: object): Promise<string | undefined> {
  const text = clip(mentioningNobody(words), 900);
  const forDiscord = { content: text.replace(/[\\*_~`|[\]#]/g, '\\$&'), allowed_mentions: { parse: [] } };
  const body = inertJson({ text, mrkdwn: false, ...forDiscord, ...fields });
  try {
    const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
    const response = await fetch(url, { ...request, redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
    await response.body?.cancel();
    return response.ok ? undefined : `it answered with status ${response.status}`;
  } catch (error) {
    // The error's own message may hold the URL.
    return codeOf((error as Error).cause) ?? 'it did not answer';
  }
}

function newsOf(loop: Loop): News[] {
  const name = `Ralph loop ${loop.settings.name ?? loop.id}`;
  const needs = needsOf(loop);
  const questions = needs.flatMap((need): News[] => {
    const question = loop.questions.open.find(({ task }) => task === need.task.key);
    if (!question) return [];
    const { id, kind, text } = question;
    const fields = { event: 'question', task: need.task.id, kind, question: mentioningNobody(oneLine(text, 600)) };
    return [{ key: id, text: `${name}: ${nameOf(need)}: ${oneLine(text, 600)}`, fields }];
  });
  if (loop.status === 'running' || stoppedByPerson(loop)) return questions;

  const { status, reason, iteration, usage } = loop;
  const asked = loop.questions.open
    .filter(({ id }) => !questions.some(({ key }) => key === id))
    .map(({ text }) => `It asks: ${oneLine(text, 500)}`);
  const text = stack(`${name} is ${statusText(loop)}.`, verdictOf(loop), tallyOf(loop, needs), asked);
  const fields = {
    event: 'stop',
    status,
    reason,
    proof: proofOf(loop),
    iteration,
    tokens: usage.tokens,
    cost: usage.cost,
  };
  return [...questions, { key: `${status} ${reason} ${iteration} ${loop.owner.session}`, text, fields }];
}
