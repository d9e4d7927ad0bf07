import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCheck } from '../../dist/checks/run.js';

const XML =
  '<testsuite><testcase classname="A" name="a"/><testcase classname="A" name="b"><error/></testcase></testsuite>';

test('a silent check is counted by the XML that it has just written, and not by that of an earlier run', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ralph-reports-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const old = join(folder, 'target/surefire-reports/old.xml');
  mkdirSync(join(old, '..'), { recursive: true });
  writeFileSync(old, XML);
  utimesSync(old, 1, 1);
  writeFileSync(join(folder, 'build.js'), `require('fs').writeFileSync('target/surefire-reports/new.xml', '${XML}')`);

  const supervision = () => ({ timeout: 60_000, signal: new AbortController().signal });
  const { tests } = await runCheck({ run: 'node build.js' }, { folder, log: join(folder, 'log'), supervision });
  expect(tests).toMatchObject({ passed: 1, failed: 1, failures: ['A > b'] });
});
