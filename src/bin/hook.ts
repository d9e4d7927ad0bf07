// The hook: `node hook.js HOST [MODE]`, with the event on stdin. It runs after every reply in every project, so it
// loads the rest of Ralph only for an event that concerns a loop.
import { readSync, writeSync } from 'node:fs';
import type * as Install from '../base/install.js';
import type * as Events from '../conversation/events.js';
import { commandIn, isRelevant } from '../conversation/relevance.js';

async function main([host = 'claude', mode]: string[]): Promise<void> {
  const input = { cwd: process.cwd(), ...JSON.parse(readInput()) };
  if (!isRelevant(host, input)) return;
  const problem = commandIn(input)?.plugin === 'ralph-wiggum' && missingPackages();
  if (problem) return write(1, JSON.stringify({ decision: 'block', reason: problem }));
  const { handle, handleLostAnswer }: typeof Events = require('../conversation/events.js');
  const { output, wake } = await handle(host, mode, input);
  try {
    if (wake) {
      write(2, wake);
      process.exitCode = 2;
    } else if (output) write(1, JSON.stringify(output));
  } catch (error) {
    process.exitCode = 1;
    tryToWrite(2, `${handleLostAnswer(host, input, error)}\n`);
  }
}

main(process.argv.slice(2)).catch((error) => {
  const cause = missingPackages() ?? `${String(error).split('\n')[0]}. Run ralph doctor.`;
  const systemMessage = `Ralph's hook failed, so no loop is running: ${cause}`;
  if (!tryToWrite(1, JSON.stringify({ systemMessage }))) tryToWrite(2, `${systemMessage}\n`);
});

function missingPackages(): string | undefined {
  try {
    const install: typeof Install = require('../base/install.js');
    return install.missingPackages();
  } catch {
    // An install that lacks even its package.json must still be able to report a fault.
    return undefined;
  }
}

// The streams behind process.stdin and process.stdout take longer to load than the whole test of relevance.
function readInput(): string {
  const chunks: Buffer[] = [];
  for (let read = 1; read > 0; ) {
    const chunk = Buffer.allocUnsafe(2 ** 16);
    read = retrying(() => readSync(0, chunk));
    chunks.push(chunk.subarray(0, read));
  }
  return Buffer.concat(chunks).toString();
}

function write(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; ) at += retrying(() => writeSync(descriptor, bytes, at));
}

function tryToWrite(descriptor: number, text: string): boolean {
  try {
    write(descriptor, text);
    return true;
  } catch {
    return false;
  }
}

/** A pipe may be non-blocking, and on Windows its end is an error. */
function retrying(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN') throw error;
    }
  }
}
