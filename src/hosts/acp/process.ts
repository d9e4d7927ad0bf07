// An agent's process, and the connection to it.
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { Readable, Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { manifest } from '../../base/install.js';
import { supervise } from '../../base/job.js';
import { identify, type Process } from '../../base/process.js';
import type { Failure } from '../../loop/retries.js';
import { endedEarly } from '../failures.js';
import { keepTail, startProgram } from '../launch.js';
import type { Command, Program } from '../program.js';
import type * as Acp from './sdk.js';
import { loadSdk } from './sdk.js';

export interface Handlers {
  onUpdate(notification: Acp.SessionNotification): void;
  onPermission(request: Acp.RequestPermissionRequest): Promise<Acp.RequestPermissionResponse>;
}

/** How long an agent has to exit by itself. */
const EXIT_MS = 2000;
/** The longest delay that a timer takes. Each prompt has a time limit of its own. */
const NO_TIMEOUT = 2 ** 31 - 1;

export class AgentProcess {
  readonly job: Process | undefined;
  private readonly killer = new AbortController();
  /** Resolves when the process has gone, with the failure that this is if it came unasked. */
  private readonly ended: Promise<Failure>;

  static async start(program: Program, command: Command, handlers: Handlers): Promise<AgentProcess> {
    const { client, ndJsonStream } = await loadSdk();
    const child = startProgram(program, command);
    // An agent that exits without reading its input says why on stderr.
    child.stdin.on('error', () => {});
    const connection = client({ name: 'ralph' })
      .onNotification('session/update', ({ params }) => handlers.onUpdate(params))
      .onRequest('session/request_permission', ({ params }) => handlers.onPermission(params))
      .connect(ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout)));
    return new AgentProcess(program, child, connection);
  }

  private constructor(
    { label }: Program,
    private readonly child: ChildProcessWithoutNullStreams,
    private readonly connection: Acp.ClientConnection,
  ) {
    const stderr = keepTail(child.stderr);
    this.job = child.pid === undefined ? undefined : identify(child.pid);
    this.ended = supervise(child, { timeout: NO_TIMEOUT, signal: this.killer.signal })
      .then((exit) => endedEarly(label, exit, stderr()))
      .catch((error): Failure => ({ kind: 'fatal', detail: `${label} could not be started: ${error.message}.` }))
      .finally(() => connection.close());
  }

  get agent(): Acp.ClientContext {
    return this.connection.agent;
  }

  get isConnected(): boolean {
    return !this.connection.signal.aborted;
  }

  /** Ralph offers no files and no terminal, so the agent uses its own tools. */
  initialize(): Promise<Acp.InitializeResponse> {
    const clientInfo = { name: 'ralph-wiggum', version: manifest().version };
    return this.agent.request('initialize', { protocolVersion: 1, clientCapabilities: {}, clientInfo });
  }

  /** Ends the agent and all that it has started. Closing its input first lets it save its sessions. */
  async close(graceMs = EXIT_MS): Promise<Failure> {
    this.child.stdin.end();
    await Promise.race([this.ended, delay(graceMs, undefined, { ref: false })]);
    this.killer.abort();
    const failure = await this.ended;
    this.child.stdout.destroy();
    this.child.stderr.destroy();
    return failure;
  }
}
