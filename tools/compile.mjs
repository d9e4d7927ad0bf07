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

if (process.argv.includes('--check')) {
  const names = new Set([dist, fresh].flatMap((folder) => readdirSync(folder, { recursive: true })));
  const read = (file) => existsSync(file) && readFileSync(file, 'utf8');
  const stale = [...names].filter((name) => name.endsWith('.js') && read(join(dist, name)) !== read(join(fresh, name)));
  if (stale.length > 0) {
    console.error(`dist/ does not match src/: ${stale.join(', ')}. Run: npm run compile`);
    process.exit(1);
  }
} else {
  rmSync(dist, { recursive: true, force: true });
  cpSync(fresh, dist, { recursive: true });
  chmodSync(dist, 0o755);
  chmodSync(join(dist, 'bin/ralph.js'), 0o755);
}
