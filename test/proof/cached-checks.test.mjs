// The agent has just run the tests, so the build tool answers Ralph's run from its cache. The output is the real tools'.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readOutput } from '../../dist/checks/read-output.js';
import { readReportFiles } from '../../dist/checks/report-files.js';

const recorded = (name) => readFileSync(new URL(`output/${name}.txt`, import.meta.url), 'utf8');

/** Each file is a second newer than the one before it. */
function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'ralph-cached-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [index, [path, text]] of Object.entries(files).entries()) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
    utimesSync(join(folder, path), index + 1, index + 1);
  }
  return folder;
}

const turboPackage = (name, scripts = { green: 'node --test' }) => ({
  [`packages/${name}/package.json`]: JSON.stringify({ name: `@shop/${name}`, scripts }),
  [`packages/${name}/.turbo/turbo-green.log`]: 'TAP version 13\nok 1 - adds\n1..1\n',
  [`packages/${name}/.turbo/turbo-other.log`]: 'TAP version 13\nok 1 - other\n1..1\n',
});
const BOTH = ['@shop/api:green > adds', '@shop/web:green > adds'];

test.each([
  ['turbo-cached', undefined, BOTH],
  ['turbo-errors-only', undefined, BOTH],
  ['turbo-errors-only', { other: 'node --test' }, [BOTH[0]]],
])("%s, where web's scripts are %j, is counted from the tasks' logs", async (name, scripts, passes) => {
  const folder = folderWith({ ...turboPackage('api'), ...turboPackage('web', scripts), log: recorded(name) });
  const report = await readOutput(join(folder, 'log'), folder);
  expect([report.passed, report.passes.toSorted()]).toEqual([passes.length, passes]);
});

const XML = '<testsuite><testcase classname="SumTest" name="adds"/></testsuite>';
const GRADLE = {
  'settings.gradle': '',
  'api/build/test-results/test/TEST-SumTest.xml': XML,
  'web/build/test-results/test/TEST-SumTest.xml': XML,
};
const CACHED = recorded('gradle-cached');

test.each([
  ['up to date', 'gradle test', { log: CACHED }, ['api', 'web']],
  ['skipped in one module', 'gradle test', { log: CACHED.replace('web:test UP-TO-DATE', 'web:test SKIPPED') }, ['api']],
  ['run quietly', './gradlew -q test', { log: '' }, ['api', 'web']],
  ['run quietly after an edit to a build script', './gradlew -q test', { log: '', 'web/build.gradle': '' }, ['api']],
  ['not asked for', './gradlew -q assemble', { log: '' }, []],
])("when Gradle's tests are %s, the old reports that still hold are counted", async (_, command, files, modules) => {
  const folder = folderWith({ ...GRADLE, ...files });
  const report = await readReportFiles(command, folder, Date.now(), { log: join(folder, 'log'), start: 0 });
  expect(report?.passes ?? []).toEqual(modules.map((module) => `${module} > SumTest > adds`));
});
