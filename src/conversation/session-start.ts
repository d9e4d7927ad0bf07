// A conversation has been opened, resumed or cleared. It tells the person of loops that are unfinished.
import type { HookInput, Reply } from '../hosts/hooks.js';
import { belongsTo, hasRunner, type Loop } from '../loop/loop.js';
import { listLoops } from '../store/catalogue.js';
import type { Stored } from '../store/read.js';
import { unfinishedLine } from '../ui/summary.js';
import { pauseBrokenTurn } from './broken-turn.js';
import { bookmarkOf, type Session, unbind } from './session.js';

export function onSessionStart(session: Session, input: HookInput): Reply {
  const { loops, damaged } = listLoops(session.folder);
  const settled = loops.map((stored) =>
    hasLostItsTurn(session, stored, input) ? settle(session, stored.loop, input) : stored.loop,
  );
  return { show: damaged[0]?.problem ?? unfinishedLine(settled, session.protocol.syntax) };
}

/** It was last written as running in a conversation of this host, and that conversation's turn is over. */
function hasLostItsTurn(session: Session, { loop, written }: Stored, input: HookInput): boolean {
  if (written.status !== 'running' || loop.settings.host !== session.protocol.host || hasRunner(loop)) return false;
  const wasCleared = input.source === 'clear' && loop.owner.process?.pid === session.pid;
  const wasReopened = belongsTo(loop, session.id) && !loop.owner.process;
  return loop.status !== 'running' || wasCleared || wasReopened;
}

function settle(session: Session, loop: Loop, input: HookInput): Loop {
  const former = { ...session, id: loop.owner.session, transcript: bookmarkOf(loop)?.transcript ?? '' };
  const paused = pauseBrokenTurn(former, loop, { ...input, reason: input.source });
  unbind(former);
  return paused;
}
