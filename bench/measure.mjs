// Timing and memory of whole processes. Contestants take turns, so that a busy moment hits them all alike.
import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sandbox } from '../test/support/sandbox.mjs';
import { CLOCK_MARGIN_MS } from '../test/support/tool-call.mjs';
import { toolCallLines } from '../test/support/transcript.mjs';

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Each contestant returns one figure per round. The first round only warms the caches. */
export async function interleave(rounds, contestants) {
  const figures = Object.fromEntries(Object.keys(contestants).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, run] of Object.entries(contestants)) figures[name].push(await run());
  }
  return Object.fromEntries(Object.entries(figures).map(([name, values]) => [name, median(values.slice(1))]));
}

/** Runs a program and returns the milliseconds that it took. `expected` makes sure that it did the work. */
export function timed(box, file, args, { input, expected = '' } = {}) {
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(file, args, {
    cwd: box.folder,
    env: box.env,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - start;
  if (status !== 0 || !stdout.includes(expected))
    throw new Error(`Expected "${expected}" of ${args.join(' ')}, but got: ${stdout}${stderr}`);
  return ms;
}

const boxes = [];
process.on('exit', () => {
  for (const box of boxes) box.close();
});

export const manyFiles = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`src/${index % (count / 50)}/${index}.js`, `// ${index}\n`]),
  );

/** A repository of 200 files in which the hook can be called as Claude Code calls it. */
export async function arena({ files, ...options } = {}) {
  const box = await sandbox({ files: { ...manyFiles(200), ...files }, ...options });
  boxes.push(box);
  const transcript = join(box.home, 'transcript.jsonl');
  const [peak, probe] = [join(box.home, 'peak'), join(box.home, 'probe.cjs')];
  appendFileSync(
    probe,
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)));`,
  );
  let turns = 0;

  const hook = (event, expected, flags = []) => {
    const input = JSON.stringify({ session_id: 'bench', cwd: box.folder, transcript_path: transcript, ...event });
    return timed(box, process.execPath, [...flags, join(box.plugin, 'dist/bin/hook.js'), 'claude'], {
      input,
      expected,
    });
  };
  box.converse = (bytes) => {
    const message = {
      id: `message-${++turns}`,
      content: [{ type: 'text', text: 'Working. '.repeat(100) }],
      usage: { input_tokens: 9000 },
    };
    const line = `${JSON.stringify({ type: 'assistant', message })}\n`;
    for (let left = bytes; left > 0; left -= 2 ** 20)
      appendFileSync(transcript, line.repeat(Math.ceil(Math.min(left, 2 ** 20) / line.length)));
  };
  box.begin = (args = '') => {
    const command_args = `Build it --max-iterations 0 ${args}`;
    hook({ hook_event_name: 'UserPromptExpansion', command_name: 'ralph-wiggum:ralph-loop', command_args }, 'started');
    return box;
  };
  /** One iteration: the agent edits a file and adds 20 KB to the transcript, and then the Stop hook runs. */
  box.iterate = ({ message = 'Working.', expected = 'Ralph iteration', flags } = {}) => {
    box.converse(20_000);
    const start = new Date(Date.now() - CLOCK_MARGIN_MS);
    box.write('src/0/0.js', `// turn ${turns}\n`);
    appendFileSync(transcript, toolCallLines(turns, start));
    return hook({ hook_event_name: 'Stop', last_assistant_message: message }, expected, flags);
  };
  box.peakOfIteration = (options) =>
    box.iterate({ ...options, flags: ['--require', probe] }) && Number(readFileSync(peak, 'utf8'));
  return box;
}

export const row = (label, ratio, target, note) => ({ label, ratio, target, note });
