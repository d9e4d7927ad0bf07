// One long loop, with mishaps at seeded moments. It must lose no iteration, checkpoint or byte, and must not slow down.
import { createHash } from 'node:crypto';
import { arena, median, row } from './measure.mjs';
import { filesAfter, startAgent } from './soak/agent.mjs';
import { lossesAtEnd, lossesOfRewind } from './soak/losses.mjs';

const ITERATIONS = Number(process.env.SOAK_ITERATIONS ?? 10_000);
const SEED = process.env.SOAK_SEED ?? '1';
/** A short soak has them closer together, so that it still meets every kind. */
const MISHAPS = Math.min(300, Math.floor(ITERATIONS / 8));
const KINDS = ['kill', 'gc', 'kill', 'clean', 'kill', 'rewind', 'kill', 'host-kill', 'kill-gc-clean', 'rewind'];

export async function soak() {
  if (!Number.isInteger(ITERATIONS) || ITERATIONS < 80) throw new Error('Set SOAK_ITERATIONS to 80 or more.');
  const box = await arena({ files: { 'count.txt': filesAfter(0)['count.txt'] } });
  const { prompts, losses, met } = await runWithMishaps(box);
  losses.push(...(await lossesAtEnd(box, ITERATIONS)));
  for (const loss of losses.slice(0, 30)) console.error(loss);

  const tenth = ITERATIONS / 10;
  const first = msPerIteration(prompts.filter(({ iteration }) => iteration <= tenth));
  const last = msPerIteration(prompts.filter(({ iteration }) => iteration > ITERATIONS - tenth));
  const counts = [...new Set(met)].sort().map((kind) => `${met.filter((each) => each === kind).length} ${kind}`);
  const note = `${losses.length} losses; seed ${SEED}: ${counts.join(', ')}`;
  return [
    row(`Soak of ${ITERATIONS} iterations: losses / mishaps`, losses.length / met.length, 0, note),
    row('Soak: time per iteration, last tenth / first', last / first, 1.25, `at first ${first.toFixed(0)} ms`),
  ];
}

async function runWithMishaps(box) {
  const schedule = scheduleMishaps();
  const [prompts, losses, met] = [[], [], []];
  /** What the person does once the runner is dead. */
  const afterwards = [];
  let runner;

  // A kill comes at any point of the next iteration or so, to reach each step that the runner takes.
  const killSoon = (iteration) => {
    const doomed = runner;
    setTimeout(() => doomed.kill('SIGKILL'), random('delay', iteration) * 1.5 * msPerIteration(prompts.slice(-20)));
  };
  const gc = () => box.git('gc', '--quiet', '--prune=now');
  const clean = () => box.git('clean', '-fdx');
  const mishaps = {
    gc,
    clean,
    kill: killSoon,
    'host-kill': (_, host) => process.kill(host, 'SIGKILL'),
    'kill-gc-clean'(iteration) {
      killSoon(iteration);
      afterwards.push(gc, clean);
    },
    rewind(iteration) {
      killSoon(iteration);
      const to = Math.floor(random('target', iteration) * iteration);
      afterwards.push(async () => losses.push(...(await lossesOfRewind(box, to))));
    },
  };

  await startAgent(box, ITERATIONS, (iteration, host) => {
    // The agent lives in this process, so it could outlast its host and write while the person rewinds.
    if (!runner) return false;
    const kind = schedule.get(iteration);

    prompts.push({ iteration, at: performance.now(), runner, undisturbed: !kind });
    if (schedule.delete(iteration)) {
      met.push(kind);
      mishaps[kind](iteration, host);
    }
    return true;
  });

  let args = ['run', 'Count', '--name', 'soak', '--max-iterations', '0'];
  for (;;) {
    const metBefore = met.length;
    runner = box.startRalph(args);
    const { code, stdout, stderr } = await runner.done;
    runner = undefined;

    for (const step of afterwards.splice(0)) await step();
    if ((await box.status('soak')).status === 'completed') break;
    const wasKilled = code === null;
    const wasCleaned = met.length > metBefore && met.at(-1) === 'clean';
    if (!wasKilled && !wasCleaned) {
      losses.push(`The runner stopped by itself: ${stdout.slice(-500)}${stderr}`);
      break;
    }
    args = ['resume', 'soak'];
  }
  // Each mishap may cost the iteration that it hit a second try.
  if (prompts.length > ITERATIONS + met.length) losses.push(`The agent was prompted ${prompts.length} times.`);
  return { prompts, losses, met };
}

/** One mishap in each stretch of the loop, away from the stretch's ends. */
function scheduleMishaps() {
  const stretch = ITERATIONS / MISHAPS;
  const schedule = new Map();
  for (let index = 0; index < MISHAPS; index++) {
    const iteration = Math.floor(index * stretch + 4 + random('moment', index) * (stretch - 6));
    schedule.set(iteration, KINDS[index % KINDS.length]);
  }
  return schedule;
}

function msPerIteration(prompts) {
  const gaps = prompts.slice(1).flatMap((next, index) => {
    const { at, runner, undisturbed } = prompts[index];
    return undisturbed && runner === next.runner ? [next.at - at] : [];
  });
  return median(gaps);
}

/** A number from 0 up to 1, which the seed and the labels decide. */
function random(...labels) {
  const digest = createHash('sha256')
    .update([SEED, ...labels].join())
    .digest();
  return digest.readUInt32BE() / 2 ** 32;
}
