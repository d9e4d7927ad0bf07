// A check that runs on other files must leave alone all that the project uses.
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { relocator } from '../../dist/checks/relocate.js';
import { COMPLETE, project } from '../support/project.mjs';

const testOf = (body) => `require('node:test')('is right', () => { ${body} });\n`;
const expects = (value) => testOf(`require('assert').equal(require('../value.js'), ${value});`);
const FILES = {
  '.gitignore': 'node_modules\nout\n',
  'value.js': 'module.exports = 1;',
  'test/value.test.js': expects(2),
};
const FIXED = { 'value.js': 'module.exports = 2;' };
const BENT = { 'test/value.test.js': expects(1) };

async function run(box, edits, check) {
  box.model.script = () => box.edits(edits, COMPLETE)();
  await box.ralph('run', 'Make it 2', '--verify', check, '--max-iterations', '2');
  return box.status();
}

const generates = (file) => `require('fs').copyFileSync('value.js', '${file}');`;

test.each(['node_modules/.tmp/built.js', 'node_modules/client/index.js', 'node_modules/.pnpm/a/node_modules/a/a.js'])(
  'a check that writes %s leaves the new code there',
  async (file) => {
    const box = await project({ fakeHost: true, files: { ...FILES, [file]: '', 'generate.js': generates(file) } });
    expect(await run(box, FIXED, 'node generate.js && node --test')).toMatchObject({ proof: 'checked' });
    expect(box.read(file)).toBe(FIXED['value.js']);
    expect(readdirSync(join(box.home, 'tmp')).filter((name) => name.startsWith('ralph-copy'))).toEqual([]);
  },
);

test.each(['node_modules', 'out'])('so does one that writes into %s where that is a link', async (name) => {
  const box = await project({ fakeHost: true, files: { ...FILES, 'generate.js': generates(`${name}/built.js`) } });
  box.write('../elsewhere/built.js', '');
  symlinkSync(box.path('../elsewhere'), box.path(name), 'junction');
  await run(box, FIXED, 'node generate.js && node --test');
  expect(box.read('../elsewhere/built.js')).toBe(FIXED['value.js']);
});

test('what a check did to the packages of one copy is not in the next', async () => {
  const spoil = `const fs = require('fs');
    fs.appendFileSync(process.env.HOME + '/seen', fs.readdirSync('node_modules/a') + fs.readFileSync('node_modules/a/a.js') + ' ');
    if (process.cwd().includes('ralph-copy')) for (const name of ['a.js', 'b.js']) fs.writeFileSync('node_modules/a/' + name, '2');`;
  const box = await project({ fakeHost: true, files: { ...FILES, 'node_modules/a/a.js': '1', 'spoil.js': spoil } });
  await run(box, BENT, 'node spoil.js && node --test');
  expect(box.read('../seen')).toMatch(/^(?:a\.js1 ){3,}$/);
});

test('a copy has the branches and tags, whichever hash new repositories get', async () => {
  const box = await project({ fakeHost: true, files: FILES });
  box.git('tag', 'v1');
  box.env.GIT_DEFAULT_HASH = 'sha256';
  const { finding_details } = await run(box, BENT, 'git describe --tags main && node --test');
  expect(finding_details).toMatchObject([{ what: 'the original test fails on the new code' }]);
});

test('new tests alone are no finding where the check does not work in a copy', async () => {
  const here = testOf("require('assert')(!process.cwd().includes('ralph-copy'));");
  const box = await project({ fakeHost: true, files: { ...FILES, 'test/here.test.js': here } });
  expect(await run(box, { ...FIXED, 'test/new.test.js': expects(2) }, 'node --test')).toMatchObject({ findings: [] });
});

test.each([
  ['#!/p/.venv/bin/python', '#!/c/.venv/bin/python'],
  ['{"url": "file:///p"}', '{"url": "file:///c"}'],
  ['cc -I/p/include', 'cc -I/c/include'],
  ['/p/shared/a:/p/b', '/own/a:/c/b'],
  ['/p2 /x/p /p.old', '/p2 /x/p /p.old'],
])('in a copy, %s becomes %s', (text, expected) => {
  const moves = [
    { from: '/p', to: '/c' },
    { from: '/p/shared', to: '/own' },
  ];
  expect(relocator(moves)(text)).toBe(expected);
});
