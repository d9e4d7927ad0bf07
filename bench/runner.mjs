// The runner on the real hosts, with a scripted model that answers at once, so that any overhead shows in full.
import { CLAUDE, CODEX } from '../test/support/sandbox.mjs';
import { arena, interleave, row } from './measure.mjs';

const PLAIN = {
  claude: [CLAUDE, '--print', '--output-format', 'stream-json', '--verbose', '--permission-mode', 'acceptEdits'],
  codex: [CODEX, 'exec', '--json', '--sandbox', 'workspace-write', '-'],
};
const ITERATIONS = 12;

export async function runner() {
  const rows = [];
  for (const [host, command] of Object.entries(PLAIN)) {
    const box = await arena();
    let times = [];
    box.model.script = () => {
      box.write('src/0/0.js', `// ${times.push(performance.now())} ${Date.now()}\n`);
      return 'Working.';
    };
    const perIteration = (start) => async () => {
      times = [];
      await start();
      if (times.length !== ITERATIONS)
        throw new Error(`Expected ${ITERATIONS} requests of ${host}, but got ${times.length}`);
      return (times.at(-1) - times[0]) / (ITERATIONS - 1);
    };
    const shellLoop = `for n in $(seq ${ITERATIONS}); do echo "Build it" | "$@"; done`;
    const ms = await interleave(11, {
      shell: perIteration(() => box.spawn('sh', ['-c', shellLoop, 'sh', ...command], { input: '' }).done),
      ralph: perIteration(() => box.ralph('run', 'Build it', '--host', host, '--max-iterations', String(ITERATIONS))),
    });
    rows.push(
      row(
        `ralph run on ${host} / a shell loop, per iteration`,
        ms.ralph / ms.shell,
        1.15,
        `the shell loop takes ${ms.shell.toFixed(0)} ms`,
      ),
    );
  }
  return rows;
}

/** Each iteration reads one 8 KB file and says a few words. */
export async function context() {
  const rows = [];
  for (const host of Object.keys(PLAIN)) {
    for (const mode of ['fresh', 'compact', 'keep']) {
      const box = await arena({ files: { 'notes.txt': 'Some notes on the work in hand.\n'.repeat(256) } });
      box.model.script = ({ index }) =>
        index % 2 === 0 ? { shell: 'cat notes.txt' } : 'I read the notes and did one more step.';
      await box.ralph('run', 'Build it', '--host', host, '--context', mode, '--max-iterations', '30', '--stall', '0');
      const { requests, bytes } = box.model;
      const note = `${(bytes / 1e6).toFixed(2)} MB sent in 30 iterations`;
      rows.push(
        row(
          `Request in iteration 30 / 2, ${host}, ${mode}`,
          requests[58].bytes / requests[2].bytes,
          mode === 'fresh' ? 1.1 : undefined,
          note,
        ),
      );
    }
  }
  return rows;
}
