// The work is committed, pushed to the loop's own branch, and in one pull request.

import { contains, push } from '../git/branch.js';
import { headOf } from '../git/refs.js';
import { deliveryOf, deliveryState, remember, targetOf } from '../github/delivery-state.js';
import { createPull, describePull, findPull, type Head, type Pull } from '../github/pulls.js';
import { readRepository } from '../github/repository.js';
import { type Gate, type GateContext, pass, retry, type Verdict } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';
import { runningHooks } from '../steps/commit.js';
import { ensureCommitted } from './commit.js';
import { closedOrMoved } from './delivered.js';
import { pullBody, pullTitle } from './description.js';
import { withRetries } from './outages.js';
import { prepare } from './prepare.js';

export const gate: Gate = { when: ['claim'], options: ['deliver'], slow: true, prepare, rules, judge };

function rules(loop: Loop): string[] {
  const delivery = deliveryState.of(loop);
  if (!delivery) return [];
  return [`Stay on the branch ${delivery.branch}. Ralph pushes it and handles the pull request; do neither.`];
}

async function judge(context: GateContext): Promise<Verdict> {
  const uncommitted = await ensureCommitted(context);
  if (uncommitted) return uncommitted;

  const { folder, work } = context.loop;
  const { pushed } = deliveryOf(context.loop);
  const commit = (await headOf(folder)) as string;
  if (!pushed && commit === work.base?.head)
    return retry('nothing to deliver', 'Not done: nothing has changed, so there is nothing to put in a pull request.');
  if (pushed && !(await contains(folder, commit, pushed.commit))) {
    return retry(
      'pushed history was rewritten',
      `Not done: you rewrote pushed commits, and Ralph never force-pushes. Run git reset --soft ${pushed.commit} and commit anew.`,
    );
  }
  return withRetries(context, () => deliver(context, commit));
}

async function deliver(context: GateContext, commit: string): Promise<Verdict> {
  await followRenames(context);
  const found = await findPull(targetOf(context.loop), pullHead(context.loop));
  const stop = await closedOrMoved(context, found, commit);
  if (stop) return stop;
  const pull = found?.merged_at ? found : await publish(context, commit, found);

  const earlier = deliveryOf(context.loop).pushed;
  const pushed = earlier?.commit === commit ? earlier : { commit, at: Date.now() };
  remember(context, { number: pull.number, url: pull.html_url, pushed, asked_to_commit: false });
  if (!pull.draft) remember(context, { was_ready: true });
  return pass(`${pull.html_url} at ${commit.slice(0, 7)}`);
}

async function publish(context: GateContext, commit: string, pull: Pull | undefined): Promise<Pull> {
  const { loop } = context;
  const { remote, branch, base } = deliveryOf(loop);
  context.ensureWanted();
  await runningHooks(context, (how) => push({ cwd: loop.folder, ...how }, remote, commit, branch));
  const body = pullBody(context, commit, pull?.body);
  if (!pull) {
    const draft = loop.settings.deliver === 'draft-pr';
    return createPull(targetOf(loop), pullHead(loop), { title: pullTitle(context), body, base, draft });
  }
  if (body !== pull.body) await describePull(targetOf(loop), pull.number, body);
  return pull;
}

async function followRenames(context: GateContext): Promise<void> {
  const { folder } = context.loop;
  const { repository, fork } = deliveryOf(context.loop);
  const nameNow = async (repository: string) => (await readRepository({ folder, repository })).name;
  remember(context, {
    repository: await nameNow(repository),
    fork: fork && { ...fork, repository: await nameNow(fork.repository) },
  });
}

function pullHead(loop: Loop): Head {
  const { branch, fork } = deliveryOf(loop);
  return { branch, fork: fork?.repository };
}
