// What single ACP agents get wrong by themselves, where there is no sandbox.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectOn, SLOW } from '../support/every-host.mjs';
import { LINUX } from '../support/isolated.mjs';
import { COMPLETE } from '../support/project.mjs';

test.runIf(LINUX)('OpenCode cannot empty a file outside the project with a bare redirection', SLOW, async () => {
  const box = await projectOn('opencode');
  const outside = join(box.home, 'outside.txt');
  writeFileSync(outside, 'Mine');
  box.model.script = [
    { shell: `> ${outside}` },
    { shell: `cd . > ${outside}` },
    { shell: 'echo a > inside.txt' },
    COMPLETE,
  ];
  const { code, stdout } = await box.ralph('run', 'Build it', '--host', 'opencode', '--allow', 'echo *');
  expect([code, readFileSync(outside, 'utf8'), box.exists('inside.txt')], stdout).toEqual([0, 'Mine', true]);
});

test.runIf(LINUX)('Gemini CLI reads GEMINI.md in a worktree of a project that it trusts', SLOW, async () => {
  const box = await projectOn('gemini', { files: { 'GEMINI.md': 'Mind the gap.' }, script: [COMPLETE] });
  box.write('../.gemini/trustedFolders.json', JSON.stringify({ [box.folder]: 'TRUST_FOLDER' }));
  const { stdout } = await box.ralph('run', 'Build it', '--host', 'gemini', '--worktree');
  expect(stdout).not.toContain('does not trust');
  expect(JSON.stringify(box.model.requests[0].body)).toContain('Mind the gap.');
});
