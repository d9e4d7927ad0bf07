// One try at an iteration: hands the prompt and the note to the agent.

import { mask } from '../base/secrets.js';
import { mayBeWaiting } from '../hosts/background.js';
import type { Agent, Listener, OpenAgent, Prompt, Run } from '../hosts/host.js';
import type { Span } from '../loop/activity.js';
import { movesFiles } from '../loop/claims.js';
import { type Loop, update } from '../loop/loop.js';
import { feed } from '../loop/note.js';
import { spend } from '../loop/transitions.js';
import { milliseconds } from '../loop/values.js';
import { lookAt } from '../steps/look.js';
import { takeInPersonsEdits } from '../steps/persons-edits.js';
import { recordSpans } from '../store/activity.js';
import { readLoop } from '../store/read.js';
import { budgetOf, nameOf } from './agents.js';
import { type FilesAfter, lookAtFiles } from './end-iteration.js';
import { confirmHandOver, noteFor } from './next-iteration.js';
import type { AgentRun } from './retry-host.js';
import type { Emit } from './run-events.js';

/** With no `failure`, it ends the iteration. */
export type IterationRun = AgentRun & { filesAfter?: FilesAfter };

interface Try {
  agent: Agent;
  remarks: string[];
  listener: Listener;
  emit: Emit;
}

/** A host that takes longer than this to exit may still have been writing. */
const SHUTDOWN_MS = 100;

export async function promptAgent(
  loop: Loop,
  open: OpenAgent,
  { agent, remarks, listener, emit }: Try,
): Promise<IterationRun> {
  const tools = followTools(loop);
  const earlyLook = earlyLookAt(loop, tools.isSorted);
  const run = await open.prompt(await promptFor(loop, agent, remarks), {
    ...listener,
    onSpan: tools.onSpan,
    onDelivered: () => emit({ type: 'iteration_start', loop: confirmHandOver(loop) ?? loop }),
    onFinished: earlyLook.begin,
    onAction: (text) => emit({ type: 'action', text }),
    onNotice: (text) => emit({ type: 'notice', text }),
  });
  await tools.end();
  const filesAfter = await earlyLook.result();
  if (!run.delivered || run.failure?.kind !== 'timeout') return { ...run, agent, filesAfter };
  // An agent that hangs after it got the prompt has had its iteration.
  const message = `The iteration was stopped after ${loop.settings.iteration_timeout}. Avoid commands that never end.`;
  return { ...run, agent, failure: undefined, message };
}

/** Adds what the run spent, and keeps its conversation if the next prompt is to continue it. */
export const accountFor = (loop: Loop, run: AgentRun): Loop => withConversation(spend(loop, run), run.agent, run);

async function promptFor(loop: Loop, agent: Agent, remarks: string[]): Promise<Prompt> {
  const { completion_promise, background_wait } = loop.settings;
  const memory = conversationOf(loop, agent);
  const note = await noteFor(loop, memory === undefined);
  return {
    text: feed(loop, [note, ...remarks.map(mask)].join('\n')),
    memory,
    budget: budgetOf(loop),
    backgroundWait: (message) => (mayBeWaiting(message, completion_promise) ? milliseconds(background_wait) : 0),
  };
}

/** Reads the files while the host shuts down, which saves time in every iteration. */
function earlyLookAt(loop: Loop, isSorted: () => Promise<void>) {
  let look: { filesAfter: Promise<FilesAfter>; at: number } | undefined;
  return {
    begin() {
      look ??= { filesAfter: isSorted().then(() => lookAtFiles(readLoop(loop))), at: performance.now() };
    },
    async result() {
      const exitedPromptly = look && performance.now() - look.at < SHUTDOWN_MS;
      const filesAfter = await look?.filesAfter;
      return exitedPromptly ? filesAfter : undefined;
    },
  };
}

/**
 * Records when the agent's tools run. A file's time tells only of its last change, so where work may be committed or set
 * aside the changes are sorted after each tool, before the person can change the same file.
 */
function followTools(loop: Loop) {
  const running = new Map<string, Span>();
  let sorting = Promise.resolve();
  let [isQueued, isOver] = [false, false];

  async function sort(): Promise<void> {
    isQueued = false;
    if (isOver) return;
    const now = readLoop(loop);
    await takeInPersonsEdits(now, await lookAt(now, false));
  }
  return {
    onSpan(span: Span, isPrompt = false): void {
      recordSpans(loop, [span]);
      if (span.to === undefined) running.set(span.id, span);
      else running.delete(span.id);
      if (span.kind !== 'tool' || span.to === undefined || !isPrompt || isQueued || loop.worker || !movesFiles(loop))
        return;
      isQueued = true;
      // What goes wrong here goes wrong again at the end of the iteration, and is reported then.
      sorting = sorting.then(sort).catch(() => {});
    },
    isSorted(): Promise<void> {
      isOver = true;
      return sorting;
    },
    /** The host has gone, or has ended its turn. */
    async end(): Promise<void> {
      recordSpans(
        loop,
        [...running.values()].map((span) => ({ ...span, to: Date.now() })),
      );
      isOver = true;
      await sorting;
    },
  };
}

// The conversation that a headless loop keeps between prompts. Only the agent that began it may continue it.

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
function withConversation(loop: Loop, agent: Agent, run: Run): Loop {
  const startsAfresh = loop.settings.context === 'fresh' || run.failure?.kind === 'bad-conversation';
  const memory = startsAfresh ? undefined : (run.memory ?? conversationOf(loop, agent));
  const label: Cursor = nameOf(agent) === loop.settings.host ? {} : { fallback: nameOf(agent) };
  return update(loop, { owner: { cursor: memory ? { ...memory, ...label } : null } });
}
