import { expect, test } from 'vitest';
import { project } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { readRecording, restoreFiles } from './recording.mjs';

const FINDING = 'test/a.js:1: a test file was deleted';

test.skipIf(WINDOWS).each([
  ['checked', []],
  ['doubtful', [FINDING]],
])('a loop that was completed in format version 1 is %s, and says how little was examined', async (proof, findings) => {
  const box = await project({ fakeHost: true, git: false });
  restoreFiles(box, readRecording(1, 'completed', box.home).files);
  const file = `.claude/ralph/${(await box.status('old')).id}/state.md`;
  const others = box.read(file).replace(/^findings: .*\n/m, '');
  box.write(file, others.replace(/^evidence: /m, `findings: ${JSON.stringify(findings)}\n$&`));

  expect(await box.status('old')).toMatchObject({ proof, findings });
  const { stdout } = await box.ralph('status', 'old');
  expect(stdout).toContain('an earlier release judged it');
  expect(stdout).not.toContain('no test was weakened');
});
