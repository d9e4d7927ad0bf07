// The runner is killed with SIGKILL again and again, just before or after a git command that a seed chooses.
// RALPH_SEED=N tries other moments.
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { findCommand } from '../../tools/programs.mjs';
import { backlog, CHECK, checklist } from '../support/backlog.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

const SEED = Number(process.env.RALPH_SEED ?? 1);
const RUN = ['run', '--plan', 'plan.md', '--name', 'n', '--verify', CHECK, '--commit', '--attempts', '1'];

/**
 * A stage is a stretch in which the loop's record does not move on. This git counts its calls in each stage, and kills
 * its caller at the chosen one. While the agent has the prompt it kills nobody, since a cut iteration is due again.
 */
const KILLING_GIT = String.raw`#!/bin/sh
stage=$(cat "$RECORDS"/*/loop.json 2>/dev/null |
  grep -oE '"phase":"(judging|between)"|"step":\{[^}]*"(aside|before)-[0-9]+|"current":[^,]*|"handed_at":[1-9][0-9]*' | tr -d '"\n')
case "$stage" in *phase*handed_at* | *handed_at*phase*) ;; *) exec "$REAL_GIT" "$@" ;; esac
echo "$stage" >> "$HOME/calls"
if [ "$stage" = "$LAST_STAGE" ]; then due=$AGAIN_AT; else due=$FIRST_AT; fi
[ "$(grep -cxF "$stage" "$HOME/calls")" -ge "$due" ] || exec "$REAL_GIT" "$@"
[ "$WHEN" = before ] || "$REAL_GIT" "$@" > /dev/null
echo "$stage" > "$HOME/killed"
kill -9 $PPID
`;

function install(file, script) {
  writeFileSync(file, script);
  chmodSync(file, 0o755);
}

/** Task a breaks the check in a commit of its own, is parked, comes back after b and is mended. */
async function hardNight() {
  const hard = (box, attempt) => {
    if (attempt > 1) return box.remove('broken');
    box.edits({ broken: '', 'early.txt': 'early\n' })();
    box.git('add', 'broken');
    box.git('commit', '--message', 'Quick', '--no-verify', 'broken');
    box.tick('a');
    return 'Tried.';
  };
  const box = await backlog(checklist('a', 'b'), { a: hard }, { files: { staged: 'old\n' } });
  box.edits({ staged: 'new\n', draft: 'mine\n' })();
  box.git('add', 'staged');
  return box;
}

async function expectNothingLostOrRepeated(box) {
  const { id, status, proof, tasks } = await box.status('n');
  expect([status, proof, box.order]).toEqual(['completed', 'unbroken', ['a', 'b', 'a']]);
  expect(box.git('log', '--format=%s', '--name-status', 'HEAD~2..').split(/\n+/)).toEqual([
    ...['a', 'A\ta.txt', 'A\tearly.txt', 'M\tplan.md'],
    ...['b', 'A\tb.txt', 'M\tplan.md'],
  ]);
  expect([box.subjects(), box.git('status', '--porcelain')]).toEqual([['Start', 'b', 'a'], 'M  staged\n?? draft']);
  expect(tasks).toMatchObject([
    { status: 'done', iterations: 2, commit: box.git('rev-parse', 'HEAD') },
    { status: 'done', iterations: 1, commit: box.git('rev-parse', 'HEAD^') },
  ]);
  box.git('fetch', `.git/ralph/loops/${id}/git/aside-1.bundle`, 'HEAD');
  expect(box.git('log', '-1', '--format=%s', 'FETCH_HEAD')).toBe('Quick');
  expect((await box.ralph('diff', 'n', '--task', '2')).stdout).toContain('+++ b/b.txt');
}

test.skipIf(WINDOWS)(
  `kills while parking, bringing back, committing and keeping lose and repeat nothing`,
  async () => {
    const box = await hardNight();
    const [bin, calls, killed] = ['bin', 'calls', 'killed'].map((name) => join(box.home, name));
    mkdirSync(bin);
    install(join(bin, 'git'), KILLING_GIT);
    let state = SEED;
    const upTo = (most) => {
      state = (state * 48271) % 2147483647;
      return 1 + (state % most);
    };

    const stages = [];
    let againAt = 0;
    for (let args = RUN; ; args = ['resume', 'n']) {
      for (const file of [calls, killed]) rmSync(file, { force: true });
      againAt = (stages.at(-1) === stages.at(-2) ? againAt : 0) + 4 + upTo(16);
      const env = {
        PATH: bin + delimiter + box.env.PATH,
        REAL_GIT: findCommand('git'),
        RECORDS: box.path('.git/ralph/loops'),
        LAST_STAGE: stages.at(-1) ?? '',
        FIRST_AT: upTo(4),
        AGAIN_AT: againAt,
        WHEN: upTo(2) === 1 ? 'before' : 'after',
      };
      const { code, stdout, stderr } = await box.startRalph(args, { env }).done;
      expect(stdout).not.toContain('Not committed');
      if (code === 0) break;
      expect(code, stdout + stderr).toBe(null);
      stages.push(readFileSync(killed, 'utf8').trim());
      // The person may well edit a file before they resume.
      if (/aside|before/.test(stages.at(-1))) box.write('draft', `mine ${stages.length}\n`);
    }
    for (const step of [/aside-1/, /before-3/, /judging.*current:t2/, /judging.*current:t1/])
      expect(stages).toContainEqual(expect.stringMatching(step));
    await expectNothingLostOrRepeated(box);
    expect(box.read('draft')).toBe(`mine ${stages.findLastIndex((stage) => /aside|before/.test(stage)) + 1}\n`);
  },
  300_000,
);

test.skipIf(WINDOWS).each([
  ['SIGKILL', 'pre-commit'],
  ['SIGKILL', 'post-commit'],
  ['SIGINT', 'post-commit'],
])(
  'a %s during a %s hook loses and repeats nothing',
  async (signal, hook) => {
    const box = await hardNight();
    // The first run of the hook outlives a killed runner, and ends only once the next runner has come as far.
    const script = `#!/bin/sh
[ -e b.txt ] || exit 0
if mkdir "$HOME/first" 2>/dev/null; then
  for i in $(seq 600); do [ -e "$HOME/second" ] || [ ! -e "$HOME" ] || sleep 0.1; done
else touch "$HOME/second"; sleep 0.5; fi
`;
    install(box.path(`.git/hooks/${hook}`), script);
    const run = box.startRalph(RUN);
    await expect.poll(() => existsSync(join(box.home, 'first')), { timeout: 60_000 }).toBe(true);
    run.kill(signal);
    if (signal === 'SIGINT') writeFileSync(join(box.home, 'second'), '');
    await run.done;
    expect((await box.ralph('resume', 'n')).code).toBe(0);
    await expectNothingLostOrRepeated(box);
  },
  120_000,
);
