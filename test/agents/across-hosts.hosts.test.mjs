// One loop with agents on several hosts: a fallback, and a reviewer that checks another model's work.
import { expect, test } from 'vitest';
import { SCRIPTED_AGENT } from '../support/acp-agents.mjs';
import { usageLimit } from '../support/model.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';
import { PASS } from '../support/samples.mjs';

const routes = (requests) => requests.map(({ url, body }) => `${url.split('?')[0]} ${body.model}`);

test('Claude Code falls back to Codex, which gets the memory but neither its arguments nor its conversation', async () => {
  const first = 'Began.\n<learned>Use port 81</learned>';
  const box = await project({ script: [first, usageLimit(3600), { shell: 'echo b > b.txt' }, 'Went on.', COMPLETE] });
  const agents = ['--host', 'claude:claude-small', '--fallback', 'codex:other/large:1', '--context', 'keep'];
  const { stdout } = await box.ralph('run', 'Build it', ...agents, '--', '--allowedTools', 'Bash');

  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 3), host: 'claude' });
  const [claude, codex] = ['/v1/messages claude-small', '/responses other/large:1'];
  expect(routes(box.model.requests)).toEqual([claude, claude, codex, codex, codex]);
  expect(box.read('b.txt')).toMatch(/b/);
  expect(box.told()[2]).toMatch(/iteration 2 of.*Use port 81.*write only within this folder/s);
  expect(JSON.stringify(box.model.requests[2].body)).not.toContain('iteration 1 of');
  expect(JSON.stringify(box.model.requests[4].body)).toContain('iteration 2 of');
  expect(stdout).toMatch(/Fallback codex:other\/large:1: An API key pays.*takes over from claude:claude-small/s);
  const log = JSON.parse((await box.ralph('log', '--json')).stdout);
  expect(log.map(({ agent }) => agent)).toEqual(['claude:claude-small', 'codex:other/large:1', 'codex:other/large:1']);
});

test('Codex judges the work of a Claude Code conversation', async () => {
  const box = await project({ script: [COMPLETE], reviewer: [PASS] });
  const shown = await box.type('/ralph-loop "Build it" --reviewer codex:judge', { args: ['--model', 'haiku'] });
  expect(shown).toMatch(/by codex:judge.*Reviewer codex:judge: An API key pays/s);
  expect(routes(box.model.reviews)).toEqual(['/responses judge']);
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 1), proof: 'checked' });
});

test('a reviewer that is not installed is found before a conversation does any work', async () => {
  const box = await project({ env: { RALPH_CODEX_PATH: 'no-such-codex' } });
  const answer = await box.command('ralph-loop', '"Build it" --reviewer codex');
  expect(JSON.stringify(answer)).toContain('The reviewer codex cannot be reached. RALPH_CODEX_PATH is no-such-codex');
  expect(await box.loops()).toEqual([]);
});

test('a reviewer that is not logged in is found before a runner does any work', async () => {
  const box = await project({ fakeHost: true, script: [COMPLETE] });
  const { code, stderr } = await box.ralph('run', 'Build it', '--reviewer', `${SCRIPTED_AGENT} --logged-out`);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/cannot be reached.*Authentication required/)]);
  expect([box.model.requests, await box.loops()]).toEqual([[], []]);
});

test('after bare prose, --reviewer is part of the prompt', async () => {
  const box = await project({ fakeHost: true });
  const answer = await box.command('ralph-loop', 'Teach the script --reviewer alice');
  expect(JSON.stringify(answer)).toMatch(/not taken as an option: --reviewer/);
  expect(await box.status()).toMatchObject({ status: 'running' });
});

test('on Codex, --allow leaves the sandbox as it is, and the rule that the start names lets a command out', async () => {
  const box = await project({ script: [{ shell: 'git tag made' }, COMPLETE, { shell: 'git tag made' }, COMPLETE] });
  const run = () => box.ralph('run', 'Build it', '--host', 'codex', '--allow', 'git *');
  expect((await run()).stdout).toMatch(/--allow cannot let one out.*prefix_rule.*default\.rules/);
  expect(box.git('tag')).toBe('');

  box.write('../.codex/rules/default.rules', 'prefix_rule(pattern=["git"], decision="allow")\n');
  await run();
  expect(box.git('tag')).toBe('made');
});

test('on Claude Code, --allow holds for each part of a command', async () => {
  const script = [{ shell: 'git tag one' }, { shell: 'git tag two && node -e 0' }, COMPLETE];
  const box = await project({ script });
  await box.ralph('run', 'Build it', '--allow', 'git tag *');
  expect(box.git('tag')).toBe('one');
});
