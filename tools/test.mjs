// `node tools/test.mjs SUITE [ARGUMENTS]`: installs what the suite needs, compiles, runs vitest, and ends with the count.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { installAgents, installForDevelopment, installProjectTools } from './install-packages.mjs';
import { installPrograms } from './install-programs.mjs';

const [suite, ...args] = process.argv.slice(2);
await installFor(suite, { isFiltered: args.length > 0 });
await import('./compile.mjs');
const { status, files } = runVitest(['--project', suite, ...args]);
const tests = files.flatMap(({ name, assertionResults }) => assertionResults.map((test) => ({ ...test, file: name })));
printLeftOut(tests);
printCount(tests, status);
process.exitCode = status ?? 1;

async function installFor(suite, { isFiltered }) {
  installForDevelopment();
  if (suite === 'logic') return;
  // Most filtered runs have no use for the agents.
  if (suite === 'hosts' && !isFiltered) installAgents();
  if (suite === 'projects') installProjectTools();
  await installPrograms();
}

function runVitest(args) {
  const scratch = mkdtempSync(join(tmpdir(), 'ralph-results-'));
  const results = join(scratch, 'results.json');
  const vitest = join(import.meta.dirname, 'node_modules/vitest/vitest.mjs');
  const config = ['--config', join(import.meta.dirname, 'vitest.config.mjs')];
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${results}`];
  const { status } = spawnSync(process.execPath, [vitest, 'run', ...config, ...reporters, ...args], {
    stdio: 'inherit',
  });
  const files = existsSync(results) ? JSON.parse(readFileSync(results, 'utf8')).testResults : [];
  rmSync(scratch, { recursive: true });
  return { status, files };
}

function printLeftOut(tests) {
  const reasons = new Set(tests.map(({ meta }) => meta.leftOutBecause).filter(Boolean));
  for (const reason of reasons) {
    console.log(`\n${reason} These tests were left out:`);
    for (const { file, fullName, meta } of tests) {
      if (meta.leftOutBecause === reason) console.log(`  ${relative('.', file)}: ${fullName}`);
    }
  }
}

function printCount(tests, status) {
  const count = (wanted) => tests.filter((test) => test.status === wanted).length;
  const skipped = tests.length - count('passed') - count('failed');
  // A file that cannot load fails without any failed test.
  const failed = Math.max(count('failed'), status === 0 ? 0 : 1);
  console.log(`${count('passed')} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
}
