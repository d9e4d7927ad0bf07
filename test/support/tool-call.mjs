// Puts what a reply function changes inside a real tool call of the host, since that is how Ralph tells whose it is.
//
// At the function's first change, the model has the host run `cat` on a named pipe, and waits until it does. The pipe is
// closed when the function returns. The host then asks again, and gets the function's reply. The script counts one
// request, and the tool call costs no tokens. A real ACP agent may run it only with `--allow "cat *"`.
import { AsyncLocalStorage } from 'node:async_hooks';
import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';

/** A file's time may be this much behind the clock. */
export const CLOCK_MARGIN_MS = 15;
const START_LIMIT_MS = 60_000;

const current = new AsyncLocalStorage();
let calls = 0;

/** In a reply function, makes sure that a tool call is running. `folder` is one that the agent may read. */
export const beginToolCall = (folder) => current.getStore()?.begin(folder);

/** In a reply function, ends its tool call, and resolves when the host has reported that. */
export const endToolCall = () => current.getStore()?.end();

/** Runs `change` at a time when the calling reply function has no tool call running. */
export async function outsideToolCalls(change) {
  await endToolCall();
  await delay(CLOCK_MARGIN_MS);
  const result = await current.run(undefined, change);
  await delay(CLOCK_MARGIN_MS);
  return result;
}

/** The working out of one reply. An exchange is a request that waits: `{ request, send, isOpen }`. */
export class Replying {
  /** `awaited` maps what a tool call prints to the function that takes the exchange which reports it. */
  constructor(exchange, awaited) {
    this.exchange = exchange;
    this.awaited = awaited;
  }

  async answer(replyFunction) {
    const reply = await current.run(this, replyFunction, this.exchange.request);
    this.isOver = true;
    await this.end();
    this.exchange.send(reply);
  }

  begin(folder) {
    const { request, send, isOpen } = this.exchange;
    if (this.isOver || this.reported || !isOpen() || process.platform === 'win32') return;
    const name = `.scripted-change-${++calls}`;
    const file = join(request.body.cwd ?? folder, name);
    execFileSync('mkfifo', [file]);
    send({ shell: `cat '${file.replaceAll("'", "'\\''")}'`, isFree: true, unasked: true });
    this.pipe = openOnceRead(file, request.body.pid);
    rmSync(file, { force: true });
    this.output = `Made ${name}.`;
    this.reported = new Promise((resolve) => this.awaited.set(this.output, resolve));
    block(CLOCK_MARGIN_MS);
  }

  async end() {
    if (!this.reported) return;
    const { pipe } = this;
    this.pipe = undefined;
    if (pipe !== undefined) finish(pipe, this.output);
    this.exchange = await this.reported;
    this.reported = undefined;
  }
}

/** The caller is in the middle of a synchronous write, so this blocks. It gives nothing if the host has died. */
function openOnceRead(file, pid) {
  const deadline = Date.now() + START_LIMIT_MS;
  while (pid === undefined || isAlive(pid)) {
    try {
      return openSync(file, constants.O_WRONLY | constants.O_NONBLOCK);
    } catch (error) {
      if (error.code !== 'ENXIO') throw error;
    }
    if (Date.now() > deadline)
      throw new Error(`The host did not run "cat ${file}". An ACP agent needs --allow "cat *".`);
    block(2);
  }
  return undefined;
}

function finish(pipe, output) {
  try {
    writeSync(pipe, output);
  } catch (error) {
    // The host was ended in the middle of the call.
    if (error.code !== 'EPIPE') throw error;
  } finally {
    closeSync(pipe);
  }
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
