// A check of several lines, and commands that a person types into the state file.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCheck } from '../../dist/checks/run.js';
import { parseDocument } from '../../dist/store/front-matter.js';
import { readState } from '../../dist/store/state-file.js';
import { WINDOWS } from '../support/sandbox.mjs';

test.skipIf(WINDOWS).each([
  ['true\ntrue', 0],
  ['sh -c "exit 7"\ntrue', 7],
  ['false\r\ntrue', 1],
  ['! true\ntrue', 1],
  ['false && true # lint\n\n# tests\ntrue', 1],
  ['for each in false true; do\n  $each\ndone', 1],
  ['false || true\nfalse ||\n  true', 0],
  ['mkdir a\ncd a\nname=b\ntest -d ../a -a \\\n  $name = b', 0],
  ['cat > a <<END\nfalse\nEND\ntest "$(cat a)" = false', 0],
  ['! cat <<END\ntext\nEND\ntrue', 1],
  ['if false\nthen false\nfi\ntest "a\nb" != a', 0],
  ['set +e\nfalse\ntest $? = 1', 0],
])('%j exits with %i', async (run, code) => {
  const folder = mkdtempSync(join(tmpdir(), 'ralph-lines-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const supervision = () => ({ timeout: 60_000, signal: new AbortController().signal });
  expect(await runCheck({ run }, { folder, log: join(folder, 'log'), supervision })).toMatchObject({ code });
});

test.each([
  ['verify:\n  - ! grep -q TODO a.js', 4, 'drops the !'],
  ['verify:\n  npm run lint\n  npm test', 4, 'joins "npm test"'],
  ['verify: ["! grep \\bTODO a.js"]', 3, 'another character'],
])('%j in a state file is refused', (entry, line, cause) => {
  const read = () => readState(parseDocument(`---\niteration: 1\n${entry}\n---\nFix it`));
  expect(read).toThrow(expect.objectContaining({ line, message: expect.stringContaining(cause) }));
});
