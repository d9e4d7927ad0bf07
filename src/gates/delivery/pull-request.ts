// The work is committed, pushed to the loop's own branch, and in one pull request.

import { Refusal } from '../../base/errors.js';
import { quoted, usefulEnd } from '../../base/text.js';
import * as branch from '../../git/branch.js';
import { headOf, isClean } from '../../git/run.js';
import { branchOf } from '../../git/worktree.js';
import { createPull, describePull, findPull } from '../../github/pulls.js';
import { findRepository } from '../../github/repository.js';
import { hostNamed } from '../../hosts/list.js';
import type { Loop } from '../../loop/loop.js';
import { hasRunner } from '../../loop/loop.js';
import { type Gate, type GateContext, type GateResult, type Preparation, pass, retry, type Setup } from '../gate.js';
import { pullBody, pullTitle } from './description.js';
import { closedOrMoved, deliveryOf, note } from './pushed.js';
import { deliveryState } from './state.js';

export const gate: Gate = { when: ['claim'], options: ['deliver'], slow: true, prepare, rules, judge };

async function prepare(loop: Loop, { origin }: Setup): Promise<Preparation> {
  if (deliveryState.of(loop)) return {};
  const { folder } = loop;
  if (!loop.work.base?.head)
    throw new Refusal('A pull request needs a git repository with a commit and a GitHub remote. Set one up first.');
  const { remote, repository, settings } = await findRepository(folder);
  if (!loop.work.base.clean) {
    throw new Refusal(
      'There were uncommitted changes at the start, and a pull request would publish them. Commit or stash them, then start again.',
    );
  }
  const current = await branch.currentBranch(origin);
  const base = current && (await branch.remoteTip(folder, remote, current)) ? current : settings.default_branch;
  if (!(await branch.contains(folder, await branch.fetchBranch(folder, remote, base), loop.work.base.head))) {
    throw new Refusal(
      `There are commits here that ${remote}/${base} lacks, and a pull request would publish them. Push them first, or start from ${base}.`,
    );
  }
  await branch.switchToNew(folder, branchOf(loop.id));
  const delivery = { remote, repository, base, branch: branchOf(loop.id) };
  return {
    changes: deliveryState.set(loop, delivery),
    notices: [`Working on the new branch ${delivery.branch}, for a pull request into ${base} of ${repository}.`],
  };
}

function rules(loop: Loop): string[] {
  const delivery = deliveryState.of(loop);
  return delivery
    ? [`Stay on the branch ${delivery.branch}. Ralph pushes it and handles the pull request; do neither.`]
    : [];
}

async function judge(context: GateContext): Promise<GateResult> {
  const {
    folder,
    work: { base },
  } = context.loop;
  const { delivery, target } = deliveryOf(context);
  if ((await branch.currentBranch(folder)) !== delivery.branch) {
    return retry(
      'on the wrong branch',
      `Not done: the work must be on the branch ${delivery.branch}. Switch back to it, with your changes.`,
    );
  }
  const judged = await context.snapshot();
  const uncommitted = await ensureCommitted(context);
  if (uncommitted) return uncommitted;
  if ((await context.snapshot(true))?.content !== judged?.content || !(await isClean(folder))) {
    return retry(
      'files changed after the gates had passed',
      'Files changed after the gates had passed, perhaps through a git hook. Look them over, then finish again.',
    );
  }

  const commit = (await headOf(folder)) as string;
  if (!delivery.pushed && commit === base?.head)
    return retry('nothing to deliver', 'Not done: nothing has changed, so there is nothing to put in a pull request.');
  if (delivery.pushed && !(await branch.contains(folder, commit, delivery.pushed.commit))) {
    return retry(
      'pushed history was rewritten',
      `Not done: you rewrote pushed commits, and Ralph never force-pushes. Run git reset --soft ${delivery.pushed.commit} and commit anew.`,
    );
  }

  let pull = await findPull(target, delivery.branch);
  const stop = await closedOrMoved(context, pull, commit);
  if (stop) return stop;
  if (!pull?.merged_at) {
    context.ensureWanted();
    await branch.push(folder, delivery.remote, commit, delivery.branch);
    const body = pullBody(context.loop, commit, pull?.body);
    const fields = {
      title: pullTitle(context.loop),
      body,
      head: delivery.branch,
      base: delivery.base,
      draft: context.loop.settings.deliver === 'draft-pr',
    };
    if (!pull) pull = await createPull(target, fields);
    else if (body !== pull.body) await describePull(target, pull.number, body);
  }
  const pushed = delivery.pushed?.commit === commit ? delivery.pushed : { commit, at: Date.now() };
  note(context, { number: pull.number, url: pull.html_url, pushed, asked_to_commit: false });
  return pass(`${pull.html_url} at ${commit.slice(0, 7)}`);
}

/** The agent gets one chance to commit in its own words, where its host lets it and an iteration is left. */
async function ensureCommitted(context: GateContext): Promise<GateResult | undefined> {
  const { loop } = context;
  const { delivery } = deliveryOf(context);
  if (!(await branch.hasUncommitted(loop.folder))) return undefined;
  const agentCan = !hasRunner(loop) && (await hostNamed(loop.settings.host)).agentCommits;
  if (agentCan && !delivery.asked_to_commit && loop.iteration !== loop.settings.max_iterations) {
    const changes = deliveryState.set(loop, { asked_to_commit: true });
    return {
      ...retry(
        'the work is not committed',
        'The gates pass. Commit all your work now, without pushing, then finish again.',
      ),
      changes,
    };
  }
  context.ensureWanted();
  const obstacle = await branch.commitAll(
    loop.folder,
    `${pullTitle(loop)}\n\nRalph loop ${loop.id}, iteration ${loop.iteration}.\n`,
  );
  return obstacle
    ? retry(
        'the commit failed',
        `Not done: the work could not be committed. Fix the cause:\n${quoted(usefulEnd(obstacle))}`,
      )
    : undefined;
}
