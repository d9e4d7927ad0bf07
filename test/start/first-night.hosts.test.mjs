// Runs the commands of the guide, and compares what they print with what it shows. After a change of wording, run this
// with RALPH_UPDATE_GUIDE=1, which writes the new output into the guide.
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { confine } from '../support/confined.mjs';
import { project } from '../support/project.mjs';
import { ROOT, WINDOWS } from '../support/sandbox.mjs';
import { SHOP, shopAgent } from '../support/shop.mjs';

const GUIDE = join(ROOT, 'docs/first-night.md');
/** A `console` block shows commands after a `$`, with their output. An `sh` block shows only commands. */
const BLOCK = /^```(console|sh)\n(.*?)^```$/gms;

test.skipIf(process.platform !== 'linux')(
  "the guide's commands print what it shows",
  { timeout: 180_000 },
  async () => {
    const box = confine(await shop());
    const guide = readFileSync(GUIDE, 'utf8');
    const bodies = [];
    for (const [, kind, body] of guide.matchAll(BLOCK)) bodies.push(await replay(box, kind, body));
    const replayed = guide.replace(BLOCK, (_, kind) => `\`\`\`${kind}\n${bodies.shift()}\`\`\``);

    expect(await box.status('export')).toMatchObject({ status: 'completed', proof: 'unbroken' });
    expect([box.git('rev-list', '--count', 'HEAD'), box.git('status', '--porcelain')]).toEqual(['5', '']);
    const ids = (await box.loops()).map(({ id }) => id);
    if (process.env.RALPH_UPDATE_GUIDE) writeFileSync(GUIDE, replayed);
    else expect(steady(replayed, ids)).toBe(steady(guide, guide.match(/(?<=Ralph loop )\w{8}\b/g)));
  },
);

test("the guide's slash commands do the same", { timeout: 180_000 }, async () => {
  const box = await shop();
  const [plan, dryRun, detach, status] = readFileSync(GUIDE, 'utf8').match(/(?<=^ {4})\/ralph.*/gm);
  const chat = box.open();
  expect(await chat.say(plan)).toContain('Ralph reads 3 tasks');
  expect(await chat.say(dryRun)).toContain('Nothing stands in the way');
  expect(await chat.say(detach)).toContain('It runs in the background');
  await box.ralph('log', '--follow');
  expect(await chat.say(status)).toContain('Which form should dates have');
});

async function shop() {
  const box = await project({ name: 'shop', files: SHOP, env: { npm_config_update_notifier: 'false' } });
  box.model.script = shopAgent(box);
  if (WINDOWS) return box;
  box.write('../bin/ralph', `#!/bin/sh\nexec node '${join(ROOT, 'dist/bin/ralph.js')}' "$@"\n`);
  chmodSync(join(box.home, 'bin/ralph'), 0o755);
  box.env.PATH = join(box.home, 'bin') + delimiter + box.env.PATH;
  return box;
}

async function replay(box, kind, body) {
  let shown = '';
  for (const command of body.match(kind === 'sh' ? /^.+/gm : /(?<=^\$ ).+/gm)) {
    const { code, stdout } = await box.spawn('sh', ['-c', `exec 2>&1 </dev/null; ${command}`]).done;
    // The night ends with a question, which is a pause.
    expect(code, `${command}\n${stdout}`).toBe(command.includes('--follow') ? 3 : 0);
    shown += kind === 'sh' ? `${command}\n` : `$ ${command}\n${forReaders(stdout, box)}`;
  }
  return shown;
}

/** Without what belongs to this machine, and the command in which the scripted agent makes its changes. */
function forReaders(output, box) {
  return output
    .replaceAll(box.home, '~')
    .replace(/(?<=it reaches only )\S+(?=\. )/, 'YOUR_REGISTRY')
    .replace(/^.*\.scripted-change-.*\n/gm, '');
}

/** Takes out what differs from run to run: ids, hashes, times, and the widths of the columns that hold them. */
function steady(text, ids) {
  return text
    .replace(new RegExp(ids.join('|'), 'g'), 'ID')
    .replace(/\b[\da-f]{7,8}\b/g, 'HASH')
    .replace(/\b(\d+m ?)?\d+s\b|\b\d+m\b|\b\d\d:\d\d\b/g, 'TIME')
    .replace(/ +/g, ' ');
}
