// The ways in which a loop changes. Each takes a loop and returns the next one.

import { clip, clipMiddle } from '../base/text.js';
import { agentOn, hostOf } from './agent-name.js';
import type { Driver } from './caller.js';
import type { Limit } from './limits.js';
import { type Iteration, type Loop, latestSnapshot, type StopReason, update } from './loop.js';
import { learn } from './memory.js';
import { withoutQuestions } from './questions.js';
import { findTags, readSignal } from './tags.js';
import { chargeTask } from './tasks.js';

const LONGEST_HANDOFF = 1500;

export function pause(loop: Loop, reason: StopReason<'paused'>, detail: string, by: Loop['stopped_by'] = null): Loop {
  const stopped = update(loop, { detail, stopped_by: by, owner: { yielded: false, wake_at: 0 } });
  return { ...stopped, status: 'paused', reason };
}

export const fail = (loop: Loop, limit: Limit): Loop => ({ ...loop, status: 'failed', ...limit });

export function cancel(loop: Loop, detail: string, by: Loop['stopped_by']): Loop {
  return { ...loop, status: 'cancelled', reason: 'user', detail, stopped_by: by };
}

export function complete(loop: Loop, reason: StopReason<'completed'>): Loop {
  return { ...withoutQuestions(loop, () => true), status: 'completed', reason, detail: '', phase: 'between' };
}

/** Sets a loop running under a driver. */
export function own(loop: Loop, session: string, { host, ...driver }: Driver): Loop {
  const { owner } = loop;
  // A runner can continue another runner's conversation. A transcript is read on only by the session that wrote it.
  const continues = driver.kind === 'runner' ? owner.kind === 'runner' : owner.yielded && owner.session === session;
  const cursor = continues && host === hostOf(loop.settings.host) ? owner.cursor : null;
  const resumed = update(loop, {
    detail: '',
    stopped_by: null,
    archived: false,
    phase: loop.phase === 'working' ? 'unfinished' : loop.phase,
    settings: { host: agentOn(host, loop.settings.host) },
    // The person may have mended a login, or bought more.
    unavailable: {},
    work: { unchanged: owner.yielded ? loop.work.unchanged : 0 },
  });
  const next = { ...driver, session, cursor, handed_at: owner.handed_at, yielded: false, wake_at: 0 };
  return { ...resumed, status: 'running', reason: null, owner: next };
}

/** The one place where an iteration is counted. `fed` is how many pieces of guidance went with the prompt. */
export function handOver(loop: Loop, now: number, fed = loop.messages.guidance.length): Loop {
  const { guidance, guidance_given } = loop.messages;
  const again = loop.phase !== 'between';
  return update(loop, {
    phase: 'working',
    detail: loop.status === 'running' ? '' : loop.detail,
    iteration: again ? loop.iteration : loop.iteration + 1,
    owner: { handed_at: now },
    sandbox: loop.sandbox && { ...loop.sandbox, trusted: [] },
    messages: {
      guidance_given: [...(again ? guidance_given : []), ...guidance.slice(0, fed)],
      guidance: guidance.slice(fed),
    },
  });
}

/** Records what the agent said and did, ready for the gates. */
export function closeIteration(
  loop: Loop,
  message: string,
  observed: Pick<Iteration, 'snapshot' | 'plan' | 'agent'>,
): Loop {
  const { elapsed_ms, tokens, cost } = loop.usage;
  const before = latestSnapshot(loop);
  const after = observed.snapshot;
  const same = after !== null && before?.content === after.content && before.head === after.head;
  // A hand-off opens with what was done and closes with the next step, so it is the middle that can go.
  const words = clipMiddle(loop.messages.handoff || message.trim(), LONGEST_HANDOFF);
  const counted = chargeTask(learn(loop, `${loop.messages.handoff}\n${message}`), { iterations: 1 });
  const task = loop.tasks.current ?? undefined;
  return update(counted, {
    phase: 'judging',
    settings: { accept: criteriaAfter(loop, message) },
    messages: { handoff: '' },
    work: {
      signal: readSignal(message, loop.settings.completion_promise),
      said: saidAfter(loop, message),
      last: {
        iteration: loop.iteration,
        words,
        elapsed_ms,
        tokens,
        cost,
        task,
        good: loop.work.good?.tree,
        ...observed,
      },
      unchanged: same ? loop.work.unchanged + 1 : 0,
    },
  });
}

/** What was said in an earlier iteration on the same work still holds. */
function saidAfter({ work: { said } }: Loop, message: string): Loop['work']['said'] {
  const tags = findTags(message).filter(({ meant, text }) => meant && text);
  const commit = tags.findLast(({ name }) => name === 'commit')?.written;
  const explained = tags.filter(({ name }) => name === 'changed-test').map(({ text }) => clip(text, 400));
  if (!commit && explained.length === 0) return said;
  const changed_tests = [...new Set([...(said?.changed_tests ?? []), ...explained])].slice(-50);
  return { commit: commit ? clip(commit, 4000) : said?.commit, changed_tests };
}

/** Where there is a reviewer, the agent may add criteria for it. */
function criteriaAfter({ settings }: Loop, message: string): string[] {
  if (!settings.review) return settings.accept;
  const tags = findTags(message).filter(({ name, meant, text }) => name === 'accept' && meant && text);
  return [...new Set([...settings.accept, ...tags.map(({ text }) => text)])];
}

export function spend(loop: Loop, { tokens, cost = 0 }: { tokens: number; cost?: number }): Loop {
  const { usage } = loop;
  return update(chargeTask(loop, { tokens, cost }), {
    usage: { tokens: usage.tokens + tokens, cost: Math.round((usage.cost + cost) * 1e6) / 1e6 },
  });
}

/** Adds the running time since the last change. `clock` stands still while the machine sleeps. */
export function tick(loop: Loop, clock: number): Loop {
  const { usage } = loop;
  const counts = loop.status === 'running' && usage.clock > 0 && clock > usage.clock;
  return update(loop, { usage: { clock, elapsed_ms: usage.elapsed_ms + (counts ? clock - usage.clock : 0) } });
}

/** Adds news for the person. It goes into the journal, and the driver shows it. */
export function withNotices(loop: Loop, notices: string[]): Loop {
  return update(loop, { messages: { notices: [...loop.messages.notices, ...notices] } });
}

export function withGuidance(loop: Loop, text: string): Loop {
  return update(loop, { messages: { guidance: [...loop.messages.guidance, text] } });
}

export function withFeedback(loop: Loop, lines: string[]): Loop {
  return update(loop, { messages: { feedback: [...loop.messages.feedback, ...lines] } });
}
