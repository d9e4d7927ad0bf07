import { filesInFolder } from '../git/branch.js';
import { getAll } from './api.js';
import { ifRefused } from './error.js';
import type { Target } from './gh.js';
import type { WorkflowEvent } from './triggers.js';
import { isTriggered } from './triggers.js';

interface Workflow {
  path: string;
  state: string;
}

/** The workflows in a commit that GitHub will run for one of these events. */
export async function triggeredWorkflows(target: Target, commit: string, events: WorkflowEvent[]): Promise<string[]> {
  // It brings a YAML parser, which the hook should not load at every Stop.
  const files = await filesInFolder(target.folder, commit, '.github/workflows', /\.ya?ml$/);
  const triggered = files.filter(({ text }) => events.some((event) => isTriggered(text, event)));
  if (triggered.length === 0) return [];
  const disabled = await disabledWorkflows(target);
  return triggered.map(({ path }) => path).filter((path) => !disabled.includes(path));
}

export const skipsWorkflows = (commitMessage: string): boolean =>
  /\[(?:skip ci|ci skip|no ci|skip actions|actions skip)\]|^skip-checks: ?true$/im.test(commitMessage);

async function disabledWorkflows(target: Target): Promise<string[]> {
  const workflows = await getAll<Workflow>(target, '/actions/workflows', 'workflows').catch(
    ifRefused<Workflow[]>([403, 404], []),
  );
  return workflows.filter(({ state }) => state.startsWith('disabled')).map(({ path }) => path);
}
