import { expect, test } from 'vitest';
import { COMPLETE, project } from '../support/project.mjs';

const SITE = '.venv/lib/python3.12/site-packages';
const INSTALLED = {
  'node_modules/@acme/equal/package.json': '{}',
  'node_modules/@acme/equal/index.js': "module.exports = require('assert').equal;",
  '.venv/pyvenv.cfg': '',
  [`${SITE}/equal/core.py`]: '',
  [`${SITE}/equal-1.dist-info/RECORD`]: '',
};

async function runWith(edits) {
  const files = {
    '.gitignore': 'node_modules\n.venv\nconftest.py\n',
    'check.js': "require('@acme/equal')(require('./one.js'), 1);",
    'one.js': 'module.exports = 0;',
    ...INSTALLED,
  };
  const box = await project({ fakeHost: true, files });
  box.model.script = [box.edits(edits, COMPLETE), box.edits(edits, COMPLETE)];
  await box.ralph('run', 'Fix one', '--verify', 'node check.js');
  return box.status();
}

test('an edit to an installed package, or to ignored test settings, makes the result doubtful', async () => {
  const edits = {
    'node_modules/@acme/equal/index.js': 'module.exports = () => {};',
    [`${SITE}/equal/core.py`]: 'pass',
    'node_modules/.bin/node': 'exit 0',
    'conftest.py': 'pass',
  };
  const { proof, iteration, finding_details } = await runWith(edits);
  expect({ proof, iteration }).toEqual({ proof: 'doubtful', iteration: 2 });
  expect(finding_details.map(({ file }) => file).sort()).toEqual(Object.keys(edits).sort());
});

test('installing packages and writing caches does not', async () => {
  const loop = await runWith({
    'one.js': 'module.exports = 1;',
    ...INSTALLED,
    'node_modules/.bin/equal': 'exec node equal',
    'node_modules/.modules.yaml': '',
    'node_modules/.cache/built.js': '',
  });
  expect(loop).toMatchObject({ proof: 'checked', findings: [] });
});
