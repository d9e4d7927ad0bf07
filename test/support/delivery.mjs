import { comment, job, scriptedGitHub } from './github.mjs';
import { needs } from './needs.mjs';
import { COMPLETE, project } from './project.mjs';
import { ADDER, FIXED, PASS } from './samples.mjs';

export const GREEN = [job('test', 'success')];

/** A project on a scripted GitHub with green CI, whose agent fixes the bug at once. */
export async function deliveryProject({ files, config = 'ci_grace: 0\n' } = {}) {
  needs('gh');
  const box = await project({ files: { ...ADDER, '.claude/ralph.yaml': config, ...files }, reviewer: [PASS] });
  const hub = await scriptedGitHub(box);
  hub.checks = () => GREEN;
  box.model.script = [box.edits(FIXED, COMPLETE)];
  box.deliver = (...args) => box.startRalph(['run', 'Fix add', '--deliver', 'pr', ...args]);
  hub.addComment = (body) => hub.addThread('add.js', 1, comment(body));
  return { box, hub };
}
