// `codex exec` cannot compact on request, so this asks Codex's app server, in a short JSON-RPC dialogue.

import type { Supervision } from '../../base/job.js';
import type { Loop } from '../../loop/loop.js';
import { launch, pickArguments, type Session } from '../headless.js';
import type { Run } from '../host.js';
import { program } from './program.js';
import { failureOf, type Memory } from './stream.js';

interface Message {
  id?: number;
  method?: string;
  error?: { message: string };
  params?: { turn?: { error?: { message: string } | null } };
}

/** What it spends shows in the thread's total, and so is counted with the next iteration. */
export function compact(loop: Loop, supervision: Supervision): Promise<Run> {
  const threadId = (loop.owner.cursor as Memory).thread;
  const steps = [
    [{ id: 0, method: 'initialize', params: { clientInfo: { name: 'ralph', version: '1' } } }],
    [{ method: 'initialized' }, { id: 1, method: 'thread/resume', params: { threadId } }],
    [{ id: 2, method: 'thread/compact/start', params: { threadId } }],
  ].map((messages) => messages.map((message) => `${JSON.stringify(message)}\n`).join(''));

  const onEvent = ({ id, method, error, params }: Message, session: Session) => {
    if (error) session.abandon({ kind: 'crash', detail: `Compaction failed: ${error.message}` });
    else if (id !== undefined && !method) session.stdin.write(steps[id + 1] ?? '');
    else if (method === 'turn/completed') {
      session.finished();
      if (params?.turn?.error) session.run.failure = failureOf(params.turn.error.message);
      session.stdin.end();
    }
  };
  const args = ['app-server', ...pickArguments(loop.settings.host_args, ['-c', '--config']), '--disable', 'plugins'];
  return launch(program, { folder: loop.folder, args, input: (stdin) => stdin.write(steps[0]), onEvent }, supervision);
}
