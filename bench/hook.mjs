import { arena, interleave, manyFiles, row, timed } from './measure.mjs';

const bareNode = (box) => () => timed(box, process.execPath, ['-e', '0']);

export async function hook() {
  const idle = await arena();
  const plain = (await arena({ files: { '.claude/ralph.yaml': 'checkpoints: false' } })).begin();
  const kept = (await arena()).begin();
  const ms = await interleave(60, {
    node: bareNode(idle),
    idle: () => idle.iterate({ expected: '' }),
    plain: plain.iterate,
    kept: kept.iterate,
  });
  return [
    row('Stop hook, no loop / node -e 0', ms.idle / ms.node, 1.2, `node -e 0 takes ${ms.node.toFixed(0)} ms`),
    row('Stop hook in a loop, checkpoints off / node -e 0', ms.plain / ms.node, 4.2),
    row('Stop hook in a loop, checkpoints on / node -e 0', ms.kept / ms.node, 4.2),
  ];
}

export async function transcript() {
  const [small, large] = [await arena(), await arena()];
  small.converse(2 ** 20);
  large.converse(200 * 2 ** 20);
  const ms = await interleave(30, { small: small.begin().iterate, large: large.begin().iterate });
  const memory = await interleave(5, { small: small.peakOfIteration, large: large.peakOfIteration });
  return [
    row('Time, 200 MB transcript / 1 MB', ms.large / ms.small, 1.15),
    row('Memory, 200 MB transcript / 1 MB', memory.large / memory.small, 1.15),
  ];
}

export async function repository() {
  const large = await arena({ files: manyFiles(50_000) });
  large.git('gc', '--quiet');
  const ms = await interleave(15, {
    node: bareNode(large),
    status: () => timed(large, 'git', ['status']),
    hook: large.begin().iterate,
  });
  const note = `hook ${ms.hook.toFixed(0)} ms, git status ${ms.status.toFixed(0)} ms`;
  return [row('50,000 files: (hook - 3.3 x node -e 0) / git status', (ms.hook - 3.3 * ms.node) / ms.status, 2, note)];
}

export async function output() {
  const files = {
    'noise.js':
      "const line = Buffer.alloc(2 ** 20, 'noise\\n'); for (let n = process.argv[2]; n > 0; n--) require('fs').writeSync(1, line); process.exit(1);",
  };
  const peak = async (megabytes) =>
    (await arena({ files }))
      .begin(`--verify "node noise.js ${megabytes}"`)
      .peakOfIteration({ message: '<promise>COMPLETE</promise>', expected: 'noise' });
  return [row('Memory, a check that prints 1 GB / 1 MB', (await peak(1024)) / (await peak(1)), 1.15)];
}

export async function plan() {
  const planned = async (items) =>
    (
      await arena({
        files: { 'plan.md': Array.from({ length: items }, (_, index) => `- [ ] Do thing ${index}\n`).join('') },
      })
    ).begin('--plan plan.md');
  const ms = await interleave(9, { small: (await planned(1000)).iterate, large: (await planned(10_000)).iterate });
  return [row('Stop hook, plan of 10,000 items / 1,000', ms.large / ms.small, 10)];
}

export async function history() {
  const lived = async (iterations) => {
    const box = (await arena()).begin();
    for (let done = 0; done < iterations; done++) box.iterate();
    return (verb) => () => timed(box, process.execPath, [`${box.plugin}/dist/bin/ralph.js`, verb]);
  };
  const [short, long] = [await lived(100), await lived(1000)];
  const ms = await interleave(7, {
    log: short('log'),
    longLog: long('log'),
    report: short('report'),
    longReport: long('report'),
  });
  return [
    row('ralph log, 1,000 iterations / 100', ms.longLog / ms.log, 10),
    row('ralph report, 1,000 iterations / 100', ms.longReport / ms.report, 10),
  ];
}
