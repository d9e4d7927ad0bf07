// A project whose plan is to add endpoints, for the benchmarks of tasks.
import { manyFiles } from './measure.mjs';

const numbersTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const planOf = (count) => numbersTo(count).map((number) => `- [ ] Add endpoint ${number} to the API\n`);

/** What an agent does for task $1. It ticks the box and commits only for a tool that asks that of it. */
const WORK = `echo "exports.endpoint = $1;" > "src/endpoint-$1.js"
case $2 in *tick*) sed "s/^- \\[ \\] \\(Add endpoint $1 \\)/- [x] \\1/" plan.md > plan.new && mv plan.new plan.md ;; esac
case $2 in *commit*) git add src plan.md && git commit --quiet --message "Add endpoint $1" ;; esac
`;
export const filesFor = (count) => ({ ...manyFiles(200), 'plan.md': planOf(count).join(''), 'work.sh': WORK });

export function ensureDone(box, tasks, requests) {
  const found = {
    ticked: box.read('plan.md').match(/\[x\]/g)?.length,
    commits: box.git('log', '--format=%s').match(/^Add endpoint/gm)?.length,
    requests: box.model.requests.length,
  };
  if (found.ticked !== tasks || found.commits !== tasks || found.requests !== requests)
    throw new Error(`Expected ${tasks} tasks to be done in ${requests} requests, but got ${JSON.stringify(found)}`);
}
