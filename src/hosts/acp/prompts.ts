// What Ralph says to an agent besides the prompt itself, and the answer that it reads from a reviewer.
import { bullets } from '../../base/text.js';
import type { Agent, Prompt } from '../host.js';
import { describePermissions, type Refused } from './permissions/policy.js';

export function openingText({ text, schema }: Prompt): string {
  // An agent would take a first word such as /init for one of its own commands.
  const task = /^\s*[/$]/.test(text) ? `The task:\n${text}` : text;
  if (!schema) return task;
  return `${task}\n\nEnd your reply with one JSON object that fits this schema:\n${JSON.stringify(schema)}`;
}

export function textAfterRefusal(refused: Refused[], agent: Agent): string {
  const reasons = bullets(
    refused.map(({ denial, why }) => `${denial.tool}: ${why}`),
    5,
  );
  const advice = 'Go on with the task within those limits.';
  return `Ralph refused this, and nobody is here to allow it:\n${reasons}\n${describePermissions(agent)}\n${advice}`;
}
