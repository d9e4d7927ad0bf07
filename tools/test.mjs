// Runs vitest, passing on any arguments, and ends with the count.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const vitest = join(import.meta.dirname, 'node_modules/vitest/vitest.mjs');
if (!existsSync(vitest)) {
  console.error('The test tools are not installed. Run: npm run setup');
  process.exit(2);
}
const scratch = mkdtempSync(join(tmpdir(), 'ralph-results-'));
const results = join(scratch, 'results.json');
const config = join(import.meta.dirname, 'vitest.config.mjs');
const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${results}`];
const { status } = spawnSync(
  process.execPath,
  [vitest, 'run', '--config', config, ...reporters, ...process.argv.slice(2)],
  { stdio: 'inherit' },
);

const {
  numPassedTests = 0,
  numFailedTests = 0,
  numPendingTests = 0,
} = existsSync(results) ? JSON.parse(readFileSync(results, 'utf8')) : {};
rmSync(scratch, { recursive: true });
// A file that cannot load fails without any failed test.
const failed = Math.max(numFailedTests, status === 0 ? 0 : 1);
console.log(`${numPassedTests} passed, ${failed} failed${numPendingTests > 0 ? `, ${numPendingTests} skipped` : ''}`);
process.exit(status ?? 1);
