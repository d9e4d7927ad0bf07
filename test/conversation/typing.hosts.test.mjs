import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ended, occurrences, P, project, TAG } from '../support/project.mjs';

test.each([
  ['"Build it" --max-iterations 4', 4],
  ['"Build it" --max-iterations=3', 3],
  ['“Build it” —max-iterations 2', 2],
])('%s runs %i iterations and fails', async (typed, count) => {
  const box = await project({ script: ['Working on it.'] });
  const shown = await box.type(`/ralph-loop ${typed}`);
  expect(box.model.requests).toHaveLength(count);
  const loop = await box.status();
  expect(loop).toMatchObject({ ...ended('failed', 'max-iterations', count), prompt: 'Build it' });
  expect(shown).toContain('<promise>COMPLETE</promise> (default)');
  expect(shown).toContain(`Ralph iteration 2 of ${count}`);
  expect(shown).toContain(`Ralph loop ${loop.id} failed (max-iterations) after ${count} iterations`);
  expect(shown).toContain(`${count}. Working on it.`);
  expect(shown).toContain('/ralph-resume --max-iterations');
});

test.each([
  ['"Build it" --max-iteration 3', 'Did you mean --max-iterations?'],
  ['"Build it" --max-iterations ten', 'expects a whole number, 0 or more, but got "ten"'],
  ['"Build it" --max-iterations -1', 'but got "-1"'],
  ['', 'There is no prompt'],
  ['Build it --max-iterations 3 and then stop', 'in the middle of the prompt'],
  ['--prompt-file missing.md', 'missing.md does not exist'],
  ['"Build it" --max-cost 5', 'reports no cost'],
  ['"Build it" --worktree', 'is for ralph run'],
  ['x'.repeat(50_001), 'the limit is 50,000'],
])('refusal %# makes no model call and leaves no loop', async (typed, cause) => {
  const box = await project({ script: ['Hello.'] });
  expect(await box.type(`/ralph-loop ${typed}`)).toContain(cause);
  expect(box.model.requests).toHaveLength(0);
  expect(await box.loops()).toEqual([]);
});

test.each([
  ['shell characters', "Don't touch `config.ts`; keep $HOME and $(touch made) as they are"],
  ["another program's flag", 'Make cargo build --release pass'],
  [
    'lines that look like front matter',
    '---\niteration: 7\n---\n\n  Second part\t \n$ARGUMENTS $1 !`touch made`\nlast',
  ],
  ['22,000 characters', Array.from({ length: 2000 }, (_, line) => `line ${String(line).padStart(5, '0')}`).join('\n')],
])('a prompt with %s arrives as typed in every iteration', async (_, prompt) => {
  const box = await project({ script: ['One.', 'Two.', TAG] });
  await box.type(`/ralph-loop ${prompt} ${P}`);
  expect(box.told().map((text) => text.includes(prompt))).toEqual([true, true, true]);
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 3), prompt });
  expect(box.exists('made')).toBe(false);
});

test('a short prompt reaches the model once per re-feed', async () => {
  const box = await project({ script: ['One.', 'Two.', TAG] });
  await box.type(`/ralph-wiggum:ralph-loop "Polish the doorknob" ${P}`);
  expect(
    box
      .told()
      .slice(1)
      .map((text) => occurrences(text, 'Polish the doorknob')),
  ).toEqual([1, 1]);
});

test("the prompt's own tag is the promise", async () => {
  const box = await project({ script: ['<promise>COMPLETE</promise>', '<promise>FIXED</promise>'] });
  await box.type('/ralph-loop "Fix it, then output <promise>FIXED</promise>"');
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 2), completion_promise: 'FIXED' });
});

test('a prompt file is read once, and a long one is handed over whole without costing an iteration', async () => {
  const prompt = 'Every word of this matters. '.repeat(1780);
  const box = await project({ files: { 'task.md': `\ufeff${prompt}` } });
  box.model.script = [box.edits({ 'task.md': 'changed' }, 'Ready'), 'One.', TAG];
  await box.type(`/ralph-loop --prompt-file task.md ${P}`);
  expect(box.told().map((text) => text.includes(prompt))).toEqual([false, true, true]);
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
});

test('with --no-completion-promise the loop runs to its cap', async () => {
  const box = await project({ script: ['<promise>COMPLETE</promise>'] });
  await box.type('/ralph-loop Polish it --no-completion-promise --max-iterations 2 --name shine');
  expect(await box.status('shine')).toMatchObject(ended('failed', 'max-iterations', 2));
});

test('help, --help and the commands that only read make no model call', async () => {
  const box = await project({ script: ['Hello.'] });
  const chat = box.open();
  expect(await chat.say('/ralph-wiggum:help')).toMatch(/clear end.*suit a loop.*Troubleshooting.*\/cancel-ralph/s);
  for (const file of readdirSync(`${box.plugin}/commands`).filter((name) => name !== 'help.md')) {
    const name = file.replace('.md', '');
    expect(await chat.say(`/${name} --help`)).toContain(`\n/${name}`);
  }
  expect(await chat.say('/ralph-status')).toContain('There is no Ralph loop here');
  expect(await chat.say('/ralph-list --json')).toContain('[]');
  expect(await chat.say('/cancel-ralph')).toContain('There is no Ralph loop here');
  expect(box.model.requests).toHaveLength(0);
});

test('a prompt of the full 50,000 characters arrives whole with its note, and an overlong note through a file', async () => {
  const prompt = 'Each word matters. '.repeat(3000).slice(0, 50_000);
  const guidance = `${'Mind this. '.repeat(900)}And that.`;
  const box = await project({ files: { 'task.txt': prompt } });
  const steered = async () => (await box.ralph('steer', (await box.status()).id, guidance)) && 'Two.';
  box.model.script = ['Ready', 'One.', steered, TAG];
  await box.type(`/ralph-loop --prompt-file task.txt ${P}`);
  expect(box.told()[2]).toContain(prompt);
  expect(box.told()[2]).toContain('[Ralph, iteration 2 of 5]');
  expect(box.told()[3]).toContain(guidance);
  expect(box.read(`.claude/ralph/${(await box.status()).id}/feed.md`)).toContain(prompt);
  expect(box.told()[3]).toContain('feed.md');
});
