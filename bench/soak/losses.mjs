// What a soak must not lose. Each function returns a sentence for each loss that it finds.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { filesAfter, TOKENS, wordsOf } from './agent.mjs';

export async function lossesAtEnd(box, last) {
  const { id, status, iteration, tokens } = await box.status('soak');
  const losses = [...(await lostIterations(box, last)), ...lostCheckpoints(box, id, last)];
  if (status !== 'completed' || iteration !== last) losses.push(`The loop is ${status} at iteration ${iteration}.`);
  if (tokens < last * TOKENS) losses.push(`${last * TOKENS - tokens} tokens were not counted.`);
  const fsck = spawnSync('git', ['fsck', '--no-dangling'], { cwd: box.folder, env: box.env, encoding: 'utf8' });
  if (fsck.status !== 0) losses.push(`git fsck fails: ${fsck.stdout}${fsck.stderr}`);
  const locks = readdirSync(box.path('.git'), { recursive: true }).filter((name) => name.endsWith('.lock'));
  return [...losses, ...locks.map((name) => `A lock remains: .git/${name}`)];
}

/** Rewinds beside a file of the person's own, which must stay, lets git drop all that no ref holds, and takes the rewind back. */
export async function lossesOfRewind(box, iteration) {
  const names = [...Object.keys(filesAfter(0)), 'mine.txt'];
  const read = (name) => (box.exists(name) ? readFileSync(box.path(name)) : null);
  const losses = [];
  const rewind = async (to, expected) => {
    const { code, stdout, stderr } = await box.ralph('rewind', 'soak', to);
    const wrong = names.filter((name) => !isDeepStrictEqual(read(name), expected[name] ?? null));
    if (code !== 0) losses.push(`The rewind to ${to} failed: ${stderr}`);
    else if (wrong.length > 0) losses.push(`The rewind to ${to} left the wrong ${wrong.join(', ')}.`);
    return stdout;
  };

  // A tool counts as running until the dead runner's watchdog has ended it.
  await delay(500);
  box.write('mine.txt', `Mine, before a rewind to ${iteration}`);
  const before = Object.fromEntries(names.map((name) => [name, read(name)]));
  const rewound = { ...filesAfter(iteration), 'mine.txt': before['mine.txt'] };
  const undo = /undo-\d+/.exec(await rewind(String(iteration), rewound))?.[0];
  box.git('gc', '--quiet', '--prune=now');
  if (undo) await rewind(undo, before);
  else losses.push(`The rewind to ${iteration} named no undo.`);
  if (box.exists('mine.txt')) box.remove('mine.txt');
  return losses;
}

async function lostIterations(box, last) {
  const log = JSON.parse((await box.ralph('log', 'soak', '--json')).stdout);
  const entries = new Map(log.map((entry) => [entry.iteration, entry]));
  const losses = log.length > entries.size ? [`The log repeats ${log.length - entries.size} iterations.`] : [];
  for (let iteration = 1; iteration <= last; iteration++) {
    const words = entries.get(iteration)?.words;
    if (words !== wordsOf(iteration, last))
      losses.push(`For iteration ${iteration}, the log has ${words ?? 'nothing'}.`);
  }
  return losses;
}

function lostCheckpoints(box, id, last) {
  const wanted = Array.from({ length: last + 1 }, (_, iteration) =>
    Object.entries(filesAfter(iteration)).map(([file, content]) => ({ iteration, file, content })),
  ).flat();
  const input = wanted.map(({ iteration, file }) => `${box.checkpoint(id, iteration)}:${file}\n`).join('');
  const options = { cwd: box.folder, env: box.env, input, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const found = execFileSync(
    'git',
    [`--git-dir=.git/ralph/loops/${id}/git`, 'cat-file', '--batch-check'],
    options,
  ).split('\n');
  const isKept = ({ content }, index) => found[index].includes(content ? `${blobId(content)} blob` : ' missing');
  return wanted
    .filter((each, index) => !isKept(each, index))
    .map(({ iteration, file }) => `Checkpoint ${iteration} has the wrong ${file}.`);
}

const blobId = (content) => createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');
