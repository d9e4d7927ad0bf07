import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../../dist/base/program.js';
import { deliveryProject, GREEN } from '../support/delivery.mjs';
import { comment, job, review } from '../support/github.mjs';
import { COMPLETE, ended, occurrences } from '../support/project.mjs';
import { FIXED } from '../support/samples.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

const commit = { shell: 'git add -A && git commit -qm "Agent work"' };
const LOG =
  '2026-01-01T00:00:00.0Z Installing\n2026-01-01T00:00:01.0Z \x1b[31mNo changelog entry\x1b[0m\n2026-01-01T00:00:02.0Z ##[error]Exit code 1\n2026-01-01T00:00:03.0Z Cleaning up\n';

describe.skipIf(WINDOWS)('delivery', () => {
  test.each([
    [
      'in a conversation',
      (box, args) =>
        box.type(`/ralph-loop Fix add ${args.map((arg) => (arg.includes(' ') ? `"${arg}"` : arg)).join(' ')}`),
      [commit, COMPLETE],
    ],
    ['under ralph run', (box, args) => box.ralph('run', 'Fix add', ...args), [COMPLETE]],
  ])('the whole road, %s', async (_, start, finish) => {
    const { box, hub } = await deliveryProject({ fakeHost: false });
    const has = (sha, file) => hub.git('ls-tree', sha, file) !== '';
    const work = (files) => [box.edits(files, finish[0]), ...finish.slice(1)];
    box.model.script = [COMPLETE, ...work(FIXED), ...work({ CHANGES: 'Fixed' }), ...work({ NOTES: 'Why' })];
    hub.logs[1] = LOG;
    hub.checks = (sha) => [
      job('lint', has(sha, 'CHANGES') ? 'success' : 'failure', { app: { slug: 'github-actions' } }),
    ];
    hub.addComment('Explain why');
    let polls = 0;
    hub.reviews = () => (has(hub.head(), 'NOTES') && ++polls > 3 ? [review('APPROVED', hub.head())] : []);
    await start(box, [
      '--verify',
      'node --test',
      '--review',
      '--deliver',
      'draft-pr',
      '--autofix',
      'comment',
      '--merge',
      'approved',
    ]);

    expect(await box.status()).toMatchObject({
      ...ended('completed', 'merged', 4),
      pull_request: 'https://github.com/acme/shop/pull/1',
    });
    const notes = box.told().filter((text) => text.includes('[Ralph'));
    expect(notes.slice(1)).toEqual(
      [
        /-1 !== 5/,
        /Check: lint\nInstalling\nNo changelog entry\n##\[error\]Exit code 1\n```/,
        /add.js:1\nmember: Explain why/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(hub.pulls).toMatchObject([
      {
        title: 'Fix add',
        base: 'main',
        draft: false,
        body: expect.stringMatching(/What was asked.*Fix add.*verify +passed.*review +passed/s),
      },
    ]);
    expect(hub.pulls[0].body).toContain(hub.head());
    expect(hub.replies()).toEqual([expect.objectContaining({ body: expect.stringContaining(hub.head()) })]);
    expect(hub.merges).toMatchObject([{ mergeMethod: 'SQUASH', expectedHeadOid: box.git('rev-parse', 'HEAD') }]);
    expect(hub.git('for-each-ref', '--format=%(refname)').split('\n')).toEqual([
      'refs/heads/main',
      `refs/heads/${hub.pulls[0].branch}`,
    ]);
  });

  test('/ralph-pr takes its text as it is, has the work committed, opens a draft and never merges', async () => {
    const { box, hub } = await deliveryProject();
    const text = '$(touch made) `touch made` "; rm -rf x" --merge auto';
    box.model.script = [
      { ralph: 'ralph_set_gates', input: { accept: ['add adds'] } },
      box.edits(FIXED, COMPLETE),
      commit,
      COMPLETE,
      'Nothing to do.\n<promise>COMPLETE</promise>',
    ];
    box.model.reviewer = [
      {
        verdict: {
          verdict: 'pass',
          summary: 'Fine',
          problems: [],
          criteria: [{ number: 1, met: true, why: 'It does' }],
        },
      },
    ];
    hub.addComment(`${text} \`\`\``);
    await box.type(`/ralph-pr ${text}`);
    expect([box.told()[0], box.told()[2], box.told()[4]]).toEqual(
      ['derive acceptance criteria', 'Commit your own work', `\`\`\`\`text\nadd.js:1\nmember: ${text}`].map((part) =>
        expect.stringContaining(part),
      ),
    );
    expect(hub.pulls).toMatchObject([{ title: text, draft: true, body: expect.stringContaining('- add adds') }]);
    expect([hub.merges, box.exists('made'), box.model.reviews.length, box.git('log', '-1', '--format=%s')]).toEqual([
      [],
      false,
      1,
      'Agent work',
    ]);
    expect(hub.replies()[0].body).toContain('changed nothing');
    expect(await box.status()).toMatchObject(ended('completed', 'promise', 3));
  });

  test('the delegate preset merges by a method that the repository allows, on Codex too', async () => {
    const { box, hub } = await deliveryProject();
    Object.assign(hub.settings, { allow_squash_merge: false, allow_merge_commit: false, allow_rebase_merge: true });
    box.model.script = [box.edits(FIXED, `<accept>add adds</accept>\n${COMPLETE}`)];
    box.model.reviewer = [
      {
        verdict: {
          verdict: 'pass',
          summary: 'Fine',
          problems: [],
          criteria: [{ number: 1, met: true, why: 'It does' }],
        },
      },
    ];
    expect(await box.ralph('run', '--preset', 'delegate', '--host', 'codex', 'Fix add')).toMatchObject({ code: 0 });
    expect(box.model.reviews[0].text).toContain('1. add adds');
    expect(hub.merges).toMatchObject([{ mergeMethod: 'REBASE' }]);
  });

  test.each([true, false])(
    'plain words reach delivery through ralph_set_gates, if the person allows it: %s',
    async (allowed) => {
      const { box, hub } = await deliveryProject();
      hub.reviews = () => [review('APPROVED', hub.head())];
      box.model.script = [
        { ralph: 'ralph_set_gates', input: { deliver: 'pr', merge: 'approved', review: true } },
        box.edits(FIXED, commit),
        COMPLETE,
      ];
      const chat = box.open({ permit: () => allowed });
      await chat.say('/ralph-loop After CI passes and the PR is approved, merge it. Review the code too.');
      expect(JSON.stringify(chat.asked)).toContain('use --deliver pr; use --merge approved');
      expect([(await box.status()).reason, hub.merges.length]).toEqual(allowed ? ['merged', 1] : ['promise', 0]);
    },
  );

  test('250 review threads are all seen and answered, and only trusted voices are heard', async () => {
    const { box, hub } = await deliveryProject({ config: 'ci_grace: 0\ntrusted_bots: ["linter[bot]"]\n' });
    const remarks = Array.from({ length: 250 }, (_, index) => `Remark ${index}. ${'Please look again. '.repeat(10)}`);
    for (const remark of remarks) hub.addComment(remark);
    hub.addThread('a.js', 2, comment('From a stranger', 'NONE'));
    hub.addThread(
      'a.js',
      3,
      comment('From an unlisted bot', 'NONE', { login: 'spam', __typename: 'Bot' }),
      comment('From a contributor', 'CONTRIBUTOR'),
    );
    hub.addThread('a.js', 4, comment('Listed bot', 'NONE', { login: 'linter', __typename: 'Bot' }));
    hub.addThread('a.js', 5, comment('From a resolved thread'));
    hub.threads.at(-1).isResolved = true;
    expect(await box.deliver('--autofix', 'comment').done).toMatchObject({ code: 0 });
    const told = box.told().join('\n');
    expect([...remarks, 'Listed bot'].filter((remark) => occurrences(told, remark.trim()) !== 1)).toEqual([]);
    expect(told).not.toContain(': From a');
    expect(hub.replies()).toHaveLength(251);
  });

  test('the base is not merged into another branch that the person has switched to', async () => {
    const { box, hub } = await deliveryProject();
    hub.after = (name) => {
      if (name !== 'create') return;
      hub.pushAsSomeoneElse('main', 'other.txt', 'Theirs');
      box.git('switch', '--create', 'mine');
    };
    hub.mergeState = () => 'behind';
    expect((await box.tryToMerge()).stdout).toContain('is not checked out');
    expect(box.exists('other.txt')).toBe(false);
  });

  test.each([
    ['a conflict', 'dirty', 'add.js', /conflicts with main.*\n- add.js/],
    ['an outdated branch', 'behind', 'other.txt', /is behind main/],
  ])('%s goes back to the agent', async (_, state, file, told) => {
    const { box, hub } = await deliveryProject();
    hub.after = (name) => name === 'create' && hub.pushAsSomeoneElse('main', file, 'exports.add = () => 0;\n');
    hub.mergeState = () => (hub.git('rev-list', `${hub.head()}..main`) ? state : 'clean');
    expect(await box.deliver('--merge', 'auto', '--review').done).toMatchObject({ code: 0 });
    expect(box.told()[1]).toMatch(told);
    expect(box.model.reviews[1].text).not.toContain('b/other.txt');
    expect(hub.git('show', 'main:add.js')).toBe(FIXED['add.js'].trim());
  });

  test('with no CI, --autofix ci passes', async () => {
    const { box, hub } = await deliveryProject();
    hub.checks = () => [];
    expect(await box.deliver('--autofix', 'ci').done).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('no CI ran'),
    });
  });

  test('a wait is bounded and costs no model call, and a resume picks it up', async () => {
    const { box, hub } = await deliveryProject();
    hub.checks = () => [job('test', null)];
    box.model.script = [box.edits(FIXED, commit), COMPLETE];
    expect(await box.type('/ralph-loop Fix add --deliver pr --merge auto --max-wait 1s')).toContain(
      'It waited 1s for CI: test.',
    );
    expect(await box.status()).toMatchObject(ended('paused', 'waiting', 1));
    box.write('mine.txt', 'private');
    expect(await box.type('/ralph-resume')).toContain('its pull request would lack that');
    box.remove('mine.txt');
    hub.checks = () => GREEN;
    expect(await box.type('/ralph-resume')).toContain('completed (merged) after 1 iteration');
    expect(box.model.requests).toHaveLength(2);
  });

  test.each([
    ['/cancel-ralph', ended('cancelled', 'user')],
    ['/ralph-finish', ended('completed', 'bypassed')],
  ])('%s typed just before the merge wins', async (command, outcome) => {
    const { box, hub } = await deliveryProject();
    box.model.script = [box.edits(FIXED, commit), COMPLETE];
    const chat = box.open();
    hub.before = (name) => name === 'reviews' && box.afterTyping(chat, command, undefined)();
    chat.say('/ralph-loop Fix add --deliver pr --merge auto');
    await expect.poll(() => chat.turns).toBe(2);
    expect(await box.status()).toMatchObject(outcome);
    expect(hub.merges).toEqual([]);
  });

  test.each([
    ['a dirty tree', (box) => box.write('mine.txt', 'private'), 'uncommitted changes'],
    [
      'unpushed commits',
      (box) => box.git('commit', '--allow-empty', '-m', 'Mine'),
      'commits here that origin/main lacks',
    ],
    ['no remote', (box) => box.git('remote', 'remove', 'origin'), 'needs a GitHub remote'],
    ['no login', (box) => delete box.env.GH_TOKEN, 'gh is not logged in'],
    ['a rejected token', (_, hub) => Object.assign(hub, { before: () => 401 }), 'gh auth status'],
    ['no gh', (box) => withoutGh(box), 'gh is not on the PATH'],
  ])('%s is named before any work starts', async (_, arrange, cause) => {
    const { box, hub } = await deliveryProject();
    arrange(box, hub);
    expect(await box.deliver().done).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
    expect([box.model.requests.length, box.git('branch', '--format=%(refname:short)'), await box.loops()]).toEqual([
      0,
      'main',
      [],
    ]);
  });
});

function withoutGh(box) {
  symlinkSync(findProgram('git', '.'), `${box.home}/tmp/git`);
  box.env.PATH = `${box.home}/tmp`;
}
