// A Stop hook of the person's that sends the agent back once, on the real Claude Code.
import { expect, test } from 'vitest';
import { COMPLETE, ended, project } from '../support/project.mjs';

const HOOK = `const { stop_hook_active } = JSON.parse(require('fs').readFileSync(0, 'utf8'));
if (!stop_hook_active) console.log('{"decision":"block","reason":"Lint first"}');`;
const SETTINGS = { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'node', args: ['other.js'] }] }] } };
const files = { 'other.js': HOOK, '.claude/settings.json': JSON.stringify(SETTINGS) };
const LINT = [COMPLETE, { shell: 'touch linted.txt' }, 'Linted.'];

test('under the runner, the promise before the hook counts, and the checks see what came after', async () => {
  const box = await project({ files, script: LINT });
  const check = `node -e "require('fs').statSync('linted.txt')"`;
  const { code } = await box.ralph('run', 'Build it', '--verify', check, '--max-iterations', '1');
  expect(box.told()[1]).toContain('Lint first');
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 1), proof: 'checked' });
  expect(code).toBe(0);
});

test('in a conversation, edits after the verdict keep it from heading the status', async () => {
  const box = await project({ files, script: LINT });
  const shown = await box.type('/ralph-loop Build it --completion-promise COMPLETE --verify "node --version"');
  expect(shown).toContain('Unbroken: ');
  expect((await box.ralph('status')).stdout).toMatch(/^Changed since: /);
});
