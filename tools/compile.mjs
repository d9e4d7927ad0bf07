// Compiles src/ into dist/. With --check it changes nothing, and fails if dist/ is not what src/ compiles to.
import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');
const fresh = mkdtempSync(join(tmpdir(), 'ralph-dist-'));
process.on('exit', () => rmSync(fresh, { recursive: true }));

const tsc = join(root, 'tools/node_modules/typescript/bin/tsc');
if (spawnSync(process.execPath, [tsc, '--outDir', fresh], { cwd: root, stdio: 'inherit' }).status !== 0)
  process.exit(1);

const names = new Set([dist, fresh].filter(existsSync).flatMap((folder) => readdirSync(folder, { recursive: true })));
const read = (file) => existsSync(file) && readFileSync(file, 'utf8');
const stale = [...names].filter((name) => name.endsWith('.js') && read(join(dist, name)) !== read(join(fresh, name)));

if (process.argv.includes('--check')) {
  if (stale.length > 0) {
    console.error(`dist/ does not match src/: ${stale.join(', ')}. Run: npm run compile`);
    process.exit(1);
  }
} else {
  // Only what differs is written, so that tests and loops that are running from dist/ never miss a file.
  for (const name of names)
    if (!existsSync(join(fresh, name))) rmSync(join(dist, name), { recursive: true, force: true });
  for (const name of stale) if (existsSync(join(fresh, name))) cpSync(join(fresh, name), join(dist, name));
  for (const name of ['ralph.js', 'opencode-sh.js']) chmodSync(join(dist, 'bin', name), 0o755);
}
