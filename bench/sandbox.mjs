// What the sandbox costs: time for each command that Ralph wraps, and bytes in each request of Claude Code.
import { join } from 'node:path';
import { confined } from '../dist/sandbox/confine.js';
import { arena, interleave, row, timed } from './measure.mjs';

export async function sandbox() {
  const [open, held] = [await started('off'), await started('on')];
  const wrap = await wrapperOf(held);
  const ms = await interleave(30, {
    node: () => timed(held, process.execPath, ['-e', '0']),
    bare: () => timed(held, 'true', []),
    wrapped: () => timed(held, wrap[0], [...wrap.slice(1), 'true']),
  });
  const [before, after] = [open, held].map(({ model }) => model.requests[0].bytes);
  return [
    row('Wrapping a command / node -e 0', (ms.wrapped - ms.bare) / ms.node, 8, `${ms.wrapped.toFixed(0)} ms`),
    row('A request in the sandbox / without', after / before, 1.3, `${after} and ${before} bytes`),
  ];
}

/** A loop that has paused after its first request. */
async function started(mode) {
  const box = await arena({ script: ['<blocked>Which one?</blocked>'] });
  const { stdout, stderr } = await box.ralph('run', 'Build it', '--sandbox', mode);
  if ((await box.status()).sandbox !== (mode === 'on')) throw new Error(`--sandbox ${mode} failed: ${stdout}${stderr}`);
  return box;
}

/** The words that Ralph puts in front of that loop's checks. */
async function wrapperOf(box) {
  const script = `
    const [, dist, id] = process.argv;
    const loop = require(dist + '/store/read.js').readLoop({ id, folder: process.cwd() });
    console.log(JSON.stringify(require(dist + '/sandbox/policy.js').policyOf(loop)));`;
  const args = ['-e', script, join(box.plugin, 'dist'), (await box.status()).id];
  const { stdout } = await box.spawn(process.execPath, args, { input: '' }).done;
  return confined(JSON.parse(stdout), []);
}
