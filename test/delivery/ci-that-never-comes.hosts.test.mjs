import { describe, expect, test } from 'vitest';
import { deliveryProject, pausedWith } from '../support/delivery.mjs';
import { job } from '../support/github.mjs';
import { COMPLETE, ended } from '../support/project.mjs';
import { FIXED } from '../support/samples.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

const WORKFLOW = '.github/workflows/ci.yml';
const actionsJob = (conclusion) => job('test', conclusion, { app: { slug: 'github-actions' } });

/** The workflow has passed on main, and has not run on the loop's branch. */
async function withWorkflow(on) {
  const { box, hub } = await deliveryProject({ files: { [WORKFLOW]: `on: ${on}\n` } });
  const main = hub.git('rev-parse', 'main');
  hub.checks = (sha) => (sha === main ? [actionsJob('success')] : []);
  return { box, hub };
}

describe.skipIf(WINDOWS)('CI that never comes', () => {
  test.each([
    ['paths', '{ pull_request: { paths: ["docs/**"] }, push: { branches: [main] } }', []],
    ['branches', '{ pull_request: { branches: ["release/**"] } }', []],
    ['being disabled', 'pull_request', [WORKFLOW]],
  ])('a workflow that leaves this change out by %s is not waited for', async (_, on, disabled) => {
    const { box, hub } = await withWorkflow(on);
    hub.disabledWorkflows = disabled;
    expect(await box.tryToMerge('--verify', 'node -v')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('no CI ran'),
    });
  });

  test('green CI on an earlier commit does not prove a later one', async () => {
    const { box, hub } = await deliveryProject();
    let first;
    hub.checks = (sha) => [job('test', sha === (first ?? sha) ? 'success' : 'skipped')];
    hub.addComment('Rename it');
    const answer = () => {
      first = hub.head();
      return box.edits({ 'more.txt': 'more' }, COMPLETE)();
    };
    box.model.script = [box.edits(FIXED, COMPLETE), answer];
    expect((await box.deliver('--autofix', 'comment').done).stdout).toMatch(/green on.*no CI ran/s);
    expect(await box.status()).toMatchObject({ status: 'completed', proof: 'unchecked' });
  });

  test.each(['{ pull_request: { paths: ["**.js"], branches: [main] } }', 'push'])('%s is waited for', async (on) => {
    const { box } = await withWorkflow(on);
    expect(await box.tryToMerge('--verify', 'node -v')).toMatchObject(pausedWith('to register'));
  });

  test.each([
    ['deletes the workflow', { [WORKFLOW]: null }, []],
    ['skips CI in its commit message', {}, ['[skip ci]']],
  ])('a change that %s is not merged', async (_, files, args) => {
    const { box, hub } = await withWorkflow('pull_request');
    box.model.script = [box.edits({ ...FIXED, ...files }, COMPLETE)];
    expect(await box.tryToMerge('--verify', 'node -v', ...args)).toMatchObject(pausedWith('keeps CI from running'));
    expect(hub.merges).toEqual([]);
  });

  test.each([
    ['a workflow that is late', {}, 'to register'],
    ['one that the change deletes', { [WORKFLOW]: null }, 'keeps CI from running'],
  ])("another service's green check does not stand in for %s", async (_, files, said) => {
    const { box, hub } = await withWorkflow('pull_request');
    const { checks } = hub;
    hub.checks = (sha) => [...checks(sha), job('preview', 'success')];
    box.model.script = [box.edits({ ...FIXED, ...files }, COMPLETE)];
    expect(await box.tryToMerge()).toMatchObject(pausedWith(said));
  });

  test('a failure is not cleared by a later push that the workflow leaves out', async () => {
    const { box, hub } = await withWorkflow('{ push: { paths: ["*.js"] } }');
    hub.checks = (sha) => (hub.git('ls-tree', sha, 'NOTES') ? [] : [actionsJob('failure')]);
    box.model.script = [box.edits(FIXED, COMPLETE), box.edits({ NOTES: 'Why' }, COMPLETE)];
    expect(await box.deliver('--autofix', 'ci', '--max-wait', '1s').done).toMatchObject(pausedWith('does not run on'));
  });

  test('a run that needs approval pauses the loop at once, and a resume picks it up', async () => {
    const { box, hub } = await withWorkflow('pull_request');
    hub.workflows = () => [job('CI', 'action_required', { workflow_id: 1, event: 'pull_request' })];
    expect(await box.deliver('--autofix', 'ci', '--max-wait', '5s').done).toMatchObject(pausedWith('approve'));
    expect(await box.status()).toMatchObject(ended('paused', 'blocked', 1));
    hub.workflows = () => [job('CI', 'success', { workflow_id: 1, event: 'pull_request' })];
    expect(await box.ralph('resume', (await box.status()).id)).toMatchObject({ code: 0 });
  });
});
