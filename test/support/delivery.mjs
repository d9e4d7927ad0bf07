import { delimiter, dirname } from 'node:path';
import { expect } from 'vitest';
import { comment, job, scriptedGitHub } from './github.mjs';
import { needs } from './needs.mjs';
import { COMPLETE, project } from './project.mjs';
import { ADDER, FIXED, PASS } from './samples.mjs';

export const GREEN = [job('test', 'success')];

/** The system's gh, which on Debian 12 is the oldest that Ralph supports, and the newest. */
export const GH_VERSIONS = ['gh', 'newest-gh'];

/**
 * A project on a scripted GitHub with green CI, whose agent fixes the bug at once.
 * A headless loop runs on the fake host, unless `fakeHost` is false. `gh` and `git` are names in tools/programs.mjs.
 */
export async function deliveryProject({ files, config = 'ci_grace: 0\n', fakeHost = true, gh = 'gh', git } = {}) {
  const programFolders = [git, gh].filter(Boolean).map((name) => dirname(needs(name)));
  const box = await project({
    files: { ...ADDER, '.claude/ralph.yaml': config, ...files },
    reviewer: [PASS],
    fakeHost,
  });
  if (git || gh !== 'gh') box.env.PATH = [...programFolders, box.env.PATH].join(delimiter);
  const hub = await scriptedGitHub(box);
  hub.checks = () => GREEN;
  box.model.script = [box.edits(FIXED, COMPLETE)];
  box.deliver = (...args) => box.startRalph(['run', 'Fix add', '--deliver', 'pr', ...args]);
  /** Runs a loop that may merge, and that gives up waiting almost at once. */
  box.tryToMerge = (...args) => box.deliver('--merge', 'auto', '--max-wait', '1s', ...args).done;
  hub.addComment = (body) => hub.addThread('add.js', 1, comment(body));
  return { box, hub };
}

/** What `ralph run` gives when it pauses and says this. */
export const pausedWith = (text) => ({ code: 3, stdout: expect.stringContaining(text) });
