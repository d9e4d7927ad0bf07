// When the tools of a conversation's agent ran, as its transcript tells.

import { lastWriteOf, sizeOf } from '../base/json-lines.js';
import type { Reading } from '../hosts/hooks.js';
import { hookProtocolOf } from '../hosts/list.js';
import type { Span } from '../loop/activity.js';
import { hostOf } from '../loop/agent-name.js';
import { hasRunner, isCutShort, type Loop } from '../loop/loop.js';
import { recordSpans } from '../store/activity.js';
import { type Stored, stoppedAt } from '../store/read.js';

/** What still runs counts until `end`. With no transcript to tell, the whole turn counts as one command. */
export function recordTools(loop: Loop, transcript: string, spans: Reading['spans'], end = Date.now()): void {
  const { handed_at } = loop.owner;
  const turn: Span = { id: `turn-${handed_at}`, kind: 'tool', from: handed_at };
  const known = sizeOf(transcript) > 0 ? spans : [turn];
  recordSpans(
    loop,
    known.map((span) => ({ ...span, to: span.to ?? end })),
  );
}

/** For an iteration that no Stop has ended. Call it before the loop changes hands. */
export function recordCutShort(stored: Stored): void {
  const { loop } = stored;
  if (!isCutShort(loop) || !loop.work.base || loop.parallel) return;
  const { transcript = '', reader = null } = (loop.owner.cursor ?? {}) as { transcript?: string; reader?: object };
  if (!hasRunner(loop) && sizeOf(transcript) > 0) {
    const { spans } = hookProtocolOf(hostOf(loop.settings.host)).read(reader, transcript, loop.owner.handed_at);
    recordTools(loop, transcript, spans, lastWriteOf(transcript));
  } else if (!hasRunner(loop) || !loop.work.sorted) {
    // A runner records its agent's tools itself, but did not in the formats before version 3.
    recordTools(loop, '', [], Math.min(stoppedAt(stored), Date.now()));
  }
}
