// Parallel tasks, scores, budgets and the start's advice, with a scripted ACP agent beside another host.
import { describe, expect, test } from 'vitest';
import { SCRIPTED_AGENT } from '../support/acp-agents.mjs';
import { usageLimit } from '../support/model.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { scored } from '../support/scored.mjs';

const isAcp = ({ body }) => body.session !== undefined;

describe.skipIf(WINDOWS)('an ACP agent as the fallback', () => {
  test('does parallel tasks, each in its own worktree and process', async () => {
    const plan = '.claude/plan.md';
    const box = await project({ fakeHost: true, files: { [plan]: '- [ ] a\n- [ ] b\n' } });
    box.model.script = (request) => {
      if (!isAcp(request)) return usageLimit(3600);
      const title = /^Current task \(.*?\): (\w+)/m.exec(request.body.messages[0].content)[1];
      const ticked = '- [ ] a\n- [ ] b\n'.replace(`[ ] ${title}`, `[x] ${title}`);
      const steps = [{ write: `${title}.txt`, content: title }, { write: plan, content: ticked }, 'Done.'];
      return steps[(request.body.messages.length - 1) / 2];
    };
    const result = await box.ralph('run', '--plan', plan, '--parallel', '2', '--fallback', SCRIPTED_AGENT);
    expect(result).toMatchObject({ code: 0 });
    expect([box.read('a.txt'), box.read('b.txt'), box.read(plan)]).toEqual(['a', 'b', '- [x] a\n- [x] b\n']);
    expect(new Set(box.model.requests.filter(isAcp).map(({ body }) => body.pid)).size).toBe(2);
  });

  test('may measure a score, keeps only what is better, and stops at the token budget', async () => {
    const box = await scored([]);
    const size = (content) => ({ write: 'size.txt', content });
    box.model.script = [usageLimit(3600), size('90'), { shell: 'node size.js' }, 'Smaller.', size('95'), 'Larger.'];
    await box.run('--fallback', SCRIPTED_AGENT, '--max-tokens', '500');
    expect(box.told()[3]).toContain('size: 90');
    expect(await box.status()).toMatchObject({ reason: 'best', iteration: 2, tokens: 600 });
    expect(box.read('size.txt')).toBe('90');
  });
});

test('the start warns of a fallback with no login, and suggests only a budget that it would accept', async () => {
  const box = await project({ fakeHost: true, script: [COMPLETE] });
  const { stdout } = await box.ralph('run', 'Build it', '--fallback', `${SCRIPTED_AGENT} --logged-out`);
  expect(stdout).toMatch(/An API key pays.*no --max-tokens.*Warning: node: Authentication required/s);
  expect(stdout).not.toContain('--max-cost');
});

test('a dry run finds that the worker has no login', async () => {
  const box = await project({ fakeHost: true });
  const { code, stdout, stderr } = await box.ralph('run', 'A', '--dry-run', '--host', `${SCRIPTED_AGENT} --logged-out`);
  expect([code === 0, stdout + stderr]).toEqual([false, expect.stringContaining('Authentication required')]);
});

test('a program that does not speak ACP is said not to', async () => {
  const box = await project({ fakeHost: true });
  expect((await box.ralph('run', 'Build it', '--host', 'acp:node -v')).stdout).toContain('that it speaks ACP');
});
