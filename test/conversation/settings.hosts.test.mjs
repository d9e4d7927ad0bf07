// One suite of scenarios, on each host, in a conversation and headless.
import { describe, expect, test } from 'vitest';
import { openCodex } from '../support/codex.mjs';
import { silence } from '../support/model.mjs';
import { COMPLETE, ended, occurrences, project } from '../support/project.mjs';
import { ADDER, FIXED, PASS, rejection } from '../support/samples.mjs';

const typed = (args) => args.map((arg) => (arg.includes(' ') ? `"${arg}"` : arg)).join(' ');

function conversation(sign, open) {
  return (box) => {
    let chat;
    const say = async (command, args) => {
      chat ??= await open(box);
      return chat.say(`${sign}${command} ${typed(args)}`);
    };
    const kill = async () => {
      await chat.kill();
      chat = undefined;
    };
    return { start: (...args) => say('ralph-loop', args), resume: (...args) => say('ralph-resume', args), kill };
  };
}

const headless = (host) => (box) => {
  let runner;
  const run = (args) => {
    runner = box.startRalph(args);
    return runner.done;
  };
  return {
    start: (...args) => run(['run', ...args, '--host', host]),
    resume: async (...args) => run(['resume', (await box.status()).id, ...args]),
    kill: () => runner.kill('SIGKILL') && runner.done,
  };
};

describe.each([
  ['Claude Code, in a conversation', conversation('/', (box) => box.open())],
  ['Claude Code, headless', headless('claude')],
  ['Codex, in a conversation', conversation('$', openCodex)],
  ['Codex, headless', headless('codex')],
])('%s', (_, setting) => {
  const setUp = async (options) => {
    const box = await project(options);
    return { box, ralph: setting(box) };
  };

  test('the prompt comes back until the exact promise, in whichever text block', async () => {
    const { box, ralph } = await setUp({
      script: ['COMPLETE', `I cannot say ${COMPLETE}`, [COMPLETE, 'That is all.']],
    });
    await ralph.start('Polish the doorknob');
    expect(
      box
        .told()
        .slice(1)
        .map((text) => occurrences(text, 'Polish the doorknob')),
    ).toEqual([1, 1]);
    expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 3), tokens: 360 });
  });

  test('limits end it, and higher ones continue it', async () => {
    const { box, ralph } = await setUp({ script: ['Working.'] });
    await ralph.start('Build it', '--max-iterations', '2');
    expect(await box.status()).toMatchObject(ended('failed', 'max-iterations', 2));
    await ralph.resume('--max-iterations', '9', '--max-tokens', '300');
    expect(await box.status()).toMatchObject(ended('failed', 'max-tokens', 3));
    await ralph.resume('--max-tokens', '0', '--stall', '2');
    expect(await box.status()).toMatchObject(ended('paused', 'stalled', 5));
  });

  test('a false promise meets the check, and then the reviewer', async () => {
    const { box, ralph } = await setUp({ files: ADDER, reviewer: [rejection('No changelog'), PASS] });
    box.model.script = [COMPLETE, box.edits(FIXED, COMPLETE), { shell: 'echo fixed > CHANGES' }, COMPLETE];
    await ralph.start('Fix add', '--verify', 'node --test', '--review');
    expect(box.told().slice(1, 3)).toEqual([
      expect.stringContaining('-1 !== 5'),
      expect.stringContaining('No changelog'),
    ]);
    expect(box.model.reviews[1].text).toContain('+fixed');
    expect(await box.status()).toMatchObject(ended('completed', 'promise', 3));
  });

  test('a plan runs to its end, through a block and an approval', async () => {
    const { box, ralph } = await setUp({ files: { 'plan.md': '- [ ] a\n- [ ] b (needs: 1)\n' } });
    box.model.script = [
      '<blocked>no key</blocked>',
      box.edits({ 'plan.md': '- [x] a\n- [ ] b (needs: 1)\n' }, '<approval>deploy</approval>'),
      box.edits({ 'plan.md': '- [x] a\n- [x] b (needs: 1)\n' }, 'Done.'),
    ];
    await ralph.start('--plan', 'plan.md');
    expect(await box.status()).toMatchObject(ended('paused', 'blocked', 1));
    await ralph.resume();
    await box.ralph('approve', (await box.status()).id);
    await ralph.resume();
    expect(occurrences(box.told()[2], 'Approved: deploy')).toBe(1);
    expect(await box.status()).toMatchObject(ended('completed', 'checklist', 3));
  });

  test('a terminal can steer it and pause it', async () => {
    const { box, ralph } = await setUp();
    const order =
      (verb, ...rest) =>
      async () =>
        (await box.ralph(verb, (await box.status()).id, ...rest)) && 'Working.';
    box.model.script = [order('steer', 'use tabs'), order('pause'), COMPLETE];
    await ralph.start('Build it');
    expect(await box.status()).toMatchObject(ended('paused', 'user', 2));
    await ralph.resume();
    expect(box.told().map((text) => text.includes('From the person: use tabs'))).toEqual([false, true, false]);
    expect(box.told()[2]).toContain('which still holds:\n- use tabs');
    expect(await box.status()).toMatchObject(ended('completed', 'promise', 3));
  });

  test('killed, it shows as paused and resumes in the same iteration', async () => {
    const { box, ralph } = await setUp({ script: ['One.', { shell: 'echo hi' }, silence, COMPLETE] });
    ralph.start('Build it');
    await box.untilRequests(3);
    await expect.poll(box.status).toMatchObject({ iteration: 2 });
    await ralph.kill();
    expect(await box.status()).toMatchObject(ended('paused', 'interrupted', 2));
    await ralph.resume();
    expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
  });
});
