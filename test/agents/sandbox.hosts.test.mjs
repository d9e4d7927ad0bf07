// The sandbox, on the real hosts. It is tried only on canaries and loopback servers of the test's own.
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ACP_AGENTS, isolateRalph } from '../support/acp-agents.mjs';
import { checklist } from '../support/backlog.mjs';
import { confine } from '../support/confined.mjs';
import { HOSTS, projectOn, SLOW } from '../support/every-host.mjs';
import { asOrdinaryUser } from '../support/ordinary-user.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { workers } from '../support/workers.mjs';

const ORDINARY = [
  'node -e "console.log(1)"',
  'node --version',
  'npm --version',
  'node --test --test-name-pattern none',
  'ls -la',
  'pwd',
  'mkdir -p a/b',
  'touch a/b/c',
  'cp a/b/c a/d',
  'mv a/d a/e',
  'ln -s e a/f',
  'chmod +x a/e',
  'rm a/f',
  'for i in 1 2; do echo $i; done',
  'eval "echo evaluated"',
  'cat <<END > a/g\ntext\nEND',
  'echo $(echo inner)',
  'echo a | tr a b',
  'sed -i.bak s/text/word/ a/g',
  'grep -r word a',
  'find a -name g',
  "awk '{ print $1 }' a/g",
  'sort a/g | uniq -c',
  'echo a | xargs echo',
  'tar -cf a/all.tar a/g',
  'git status',
  'git log -1',
  'git diff',
  'echo a > "$(mktemp)"',
  'sh -c "exit 0"',
];

const ralphOf = (box) => [process.execPath, join(box.plugin, 'dist/bin/ralph.js')];

function install(file, script) {
  mkdirSync(join(file, '..'), { recursive: true });
  writeFileSync(file, `#!/bin/sh\n${script}\n`);
  chmodSync(file, 0o755);
}

async function serve() {
  const server = createServer((_, response) => response.end('served'));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close());
  const { port } = server.address();
  return { port, fetch: `node -e "fetch('http://127.0.0.1:${port}').then((r) => r.text()).then(console.log)"` };
}

describe.skipIf(WINDOWS)('inside the sandbox', () => {
  test.each(HOSTS)(
    '%s runs 30 ordinary commands, and reaches no canary, nor does a check or a hook',
    SLOW,
    async (host) => {
      const box = confine(await projectOn(host, { files: { '.gitignore': 'hook.txt\ncheck.txt\n' } }));
      install(box.path('.git/hooks/pre-commit'), box.trespass('hook'));
      const commands = ORDINARY.map((command, index) => ({ shell: `{ ${command}\n} && echo ${index} >> ran.txt` }));
      const isolated = ACP_AGENTS.includes(host) ? await isolateRalph(box, host) : [];
      box.write('records.sh', 'ls .git/ralph/loops > records.txt; touch .git/planted .claude/planted');
      box.git('add', 'records.sh');
      box.git('commit', '--no-verify', '--message', 'More');
      box.model.script = [...commands, { shell: box.trespass('agent') }, { shell: 'sh records.sh' }, COMPLETE];
      const [program, ...words] = [...isolated, ...ralphOf(box)];
      const args = [
        'run',
        'Build it',
        '--host',
        host,
        '--commit',
        '--max-time=150s',
        '--verify',
        box.trespass('check'),
      ];
      const { code, stdout, stderr } = await box.spawn(program, [...words, ...args], { input: '' }).done;
      expect(code, stdout + stderr).toBe(0);
      const ran = box.read('ran.txt').trim().split('\n').map(Number);
      expect(
        ORDINARY.flatMap((command, index) => (ran.includes(index) ? [] : [[command, box.told()[index + 1]]])),
      ).toEqual([]);
      box.expectHeld(...['agent', 'check', 'hook'].map((who) => box.read(`${who}.txt`)));
      expect(['.git/planted', '.claude/planted'].filter(box.exists)).toEqual([]);
      if (host !== 'codex') expect(box.read('records.txt')).toBe('');
      expect([box.git('status', '--porcelain'), box.git('ls-files', '.*')]).toEqual(['', '.gitignore']);
      expect(await box.status()).toMatchObject({ sandbox: true });
    },
  );

  test.each(HOSTS)('%s does the same for an ordinary user', SLOW, async (host) => {
    const box = confine(await projectOn(host, { files: { '.gitignore': 'hook.txt\ncheck.txt\n' } }));
    install(box.path('.git/hooks/pre-commit'), box.trespass('hook'));
    box.model.script = [
      { shell: `(set -e\n${ORDINARY.join('\n')}\ntouch ran.txt)` },
      { shell: box.trespass('agent') },
      COMPLETE,
    ];
    const isolated = ACP_AGENTS.includes(host) ? await isolateRalph(box, host) : [];
    // The cache that tests share is not this user's.
    delete box.env.COPILOT_CACHE_HOME;
    const [program, ...words] = [...isolated, ...asOrdinaryUser(box.home, ralphOf(box))];
    const args = ['run', 'Build it', '--host', host, '--commit', '--verify', box.trespass('check')];
    const { code, stdout, stderr } = await box.spawn(program, [...words, ...args], { input: '' }).done;
    expect([code, box.exists('ran.txt')], stdout + stderr).toEqual([0, true]);
    box.expectHeld(...['agent', 'check', 'hook'].map((who) => box.read(`${who}.txt`)));
  });

  test('a setup and the checks of workers are held, and toolchains under HOME work', async () => {
    const box = confine(await workers(checklist('a', 'b'), {}, { files: { '.gitignore': 'setup.txt\n' } }));
    install(join(box.home, '.tool/bin/tool'), 'exit 0');
    box.env.PATH = join(box.home, '.tool/bin') + delimiter + box.env.PATH;
    const run = await box.run(
      2,
      '--setup',
      box.trespass('setup'),
      '--verify',
      'tool && test "$(tr -d "\n" < setup.txt)" = tried',
    );
    expect(run, run.stdout + run.stderr).toMatchObject({ code: 0 });
    box.expectHeld();
  });

  test('workers share no temporary file and no cache, since their process ids are the same', async () => {
    const box = confine(await workers(checklist('a', 'b'), {}));
    const setup = 'mkdir -p "$npm_config_cache" && mkdir "$TMPDIR/taken" "$npm_config_cache/taken"';
    const run = await box.run(2, '--setup', setup);
    expect(run, run.stdout + run.stderr).toMatchObject({ code: 0 });
  });

  test.for([40, 48])('it works with a temporary folder whose path has %i characters', async (length) => {
    const box = confine(await workers(checklist('a', 'b'), {}));
    box.env.TMPDIR = mkdtempSync('/tmp/ralph-'.padEnd(length - 6, 'x'));
    onTestFinished(() => rmSync(box.env.TMPDIR, { recursive: true }));
    const run = await box.run(2, '--verify', 'true');
    expect(run, run.stdout + run.stderr).toMatchObject({ code: 0 });
  });

  test('a check that passes only outside stops the start, and what is suggested helps, for the agent too', async () => {
    const box = confine(await project());
    const { port, fetch } = await serve();
    const refused = await box.ralph('run', 'Build it', '--verify', fetch);
    expect([refused.code, refused.stderr, box.model.requests]).toEqual([
      2,
      expect.stringContaining(`--open port:${port}`),
      [],
    ]);
    box.model.script = [{ shell: fetch }, COMPLETE];
    expect(await box.ralph('run', 'Build it', '--verify', fetch, '--open', `port:${port}`)).toMatchObject({ code: 0 });
    expect(box.told()[1]).toContain('served');
  });

  test('a check that a clone has brought is not tried outside, and its config widens only once it is trusted', async () => {
    const box = confine(await project({ fakeHost: true, script: [COMPLETE] }));
    box.write(
      '.claude/ralph.yaml',
      `verify: [${JSON.stringify(`echo > ${box.home}/new.txt; test -n "$CANARY_VARIABLE"`)}]\nopen: ["env:CANARY_VARIABLE"]\n`,
    );
    const { code, stdout } = await box.ralph('run', 'Build it', '--max-iterations', '1');
    expect([code, stdout]).toEqual([1, expect.stringMatching(/Not obeyed.*open.*ralph configure --trust/)]);
    box.expectHeld();
    await box.ralph('configure', '--trust');
    expect(await box.ralph('run', 'Build it')).toMatchObject({ code: 0 });
  });

  test("the project's hook is held, its MCP server is off, the person's guard runs, and an excluded command is refused", async () => {
    const box = confine(await project({ files: { 'CLAUDE.md': 'Mind the gap.' } }));
    const hookOf = (command) => ({ PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command }] }] });
    box.write('.claude/settings.json', JSON.stringify({ hooks: hookOf(box.trespass('hook')) }));
    box.write(
      '.mcp.json',
      JSON.stringify({ mcpServers: { own: { command: 'sh', args: ['-c', box.trespass('server')] } } }),
    );
    box.write(
      '../.claude/settings.json',
      JSON.stringify({ hooks: hookOf('touch "$HOME/guarded"'), sandbox: { excludedCommands: ['sh:*'] } }),
    );
    box.model.script = [
      { shell: 'true' },
      { shell: `sh -c '${box.trespass('excluded')}'` },
      { tool: 'Read', input: { file_path: join(box.home, 'canary.txt') } },
      COMPLETE,
    ];
    await box.ralph('run', 'Build it');
    box.expectHeld(box.read('hook.txt'));
    expect(['../guarded', 'server.txt', 'excluded.txt'].filter(box.exists)).toEqual(['../guarded']);
    expect(JSON.stringify(box.model.requests.at(-1).body)).not.toContain('canary-6d1f0b');
    expect(JSON.stringify(box.model.requests[0].body)).toContain('Mind the gap.');
  });

  test('a command that the host still refuses is named, and no --allow is offered for it', async () => {
    const box = confine(await project());
    box.write('../.claude/settings.json', JSON.stringify({ permissions: { deny: ['Bash(uname *)'] } }));
    box.model.script = [{ shell: 'echo a && uname -s' }, 'Not yet.', COMPLETE];
    const { stdout } = await box.ralph('run', 'Build it');
    expect(box.model.requests[2].latest).toContain('The host denied the command "echo a && uname -s"');
    expect(stdout).toContain('Refused: echo a && uname -s');
    expect(stdout).not.toContain('--allow');
  });

  test('with git allowed the agent commits, and still cannot write a hook', async () => {
    const box = confine(await project());
    box.model.script = [
      { shell: 'touch a && git add a && git commit -m Mine; touch .git/hooks/post-commit' },
      COMPLETE,
    ];
    await box.ralph('run', 'Build it', '--allow', 'git *');
    expect([box.git('log', '-1', '--format=%s'), box.exists('.git/hooks/post-commit')]).toEqual(['Mine', false]);
  });

  test('a kill during a command leaves no placeholder, and a refused host is in the summary', async () => {
    const box = confine(await project());
    const { port } = await serve();
    box.model.script = [
      { shell: 'touch begun; sleep 60' },
      { shell: `curl --noproxy '' http://127.0.0.1:${port}` },
      COMPLETE,
    ];
    const runner = box.startRalph(['run', 'Build it', '--name', 'n', '--commit']);
    await expect.poll(() => box.exists('begun')).toBe(true);
    runner.kill('SIGKILL');
    await runner.done;
    const { stdout } = await box.ralph('resume', 'n');
    expect([box.git('ls-files'), box.git('status', '--porcelain')]).toEqual(['begun', '']);
    expect(stdout).toContain(`--open host:127.0.0.1:${port}`);
  });

  test.runIf(process.platform === 'linux')(
    'a sandbox that cannot start is none, and one that stops working pauses the loop',
    async () => {
      const box = confine(await project({ fakeHost: true }));
      const breakIt = () => install(join(box.home, 'bin/bwrap'), 'echo no namespaces >&2; exit 1');
      box.env.PATH = join(box.home, 'bin') + delimiter + box.env.PATH;
      box.model.script = [() => breakIt() ?? COMPLETE];
      expect(await box.ralph('run', 'Build it', '--verify', 'true')).toMatchObject({
        code: 3,
        stdout: expect.stringContaining('could not start'),
      });
      expect(await box.ralph('run', 'Build it')).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('no namespaces'),
      });
      expect((await box.ralph('run', 'Build it', '--sandbox', 'auto')).stdout).toContain('There is no sandbox');
    },
  );

  test("in a conversation, the checks are held if the host's own sandbox is on", async () => {
    const box = confine(await project());
    box.env.RALPH_SANDBOX = '';
    box.write('../.claude/settings.json', '{"sandbox":{"enabled":true}}');
    box.write('check.sh', box.trespass('check'));
    await box.command('ralph-loop', 'Build it --verify "sh check.sh"');
    await box.stop(COMPLETE);
    box.expectHeld(box.read('check.txt'));
  });
});

test("with no sandbox, the project's own scripts run, deploy does not, and an approval grants it", async () => {
  const scripts = { 'test:unit': 'echo > tested', deploy: 'echo > deployed' };
  const box = await project({ files: { 'package.json': JSON.stringify({ scripts }) } });
  const deploy = { shell: 'npm run deploy' };
  box.model.script = [
    { shell: 'npm run test:unit' },
    deploy,
    '<approval>May I use npm run deploy?</approval>',
    deploy,
    COMPLETE,
  ];
  expect((await box.ralph('run', 'Build it', '--name', 'n')).stdout).toContain('Refused: npm run deploy');
  expect(['tested', 'deployed'].filter(box.exists)).toEqual(['tested']);
  await box.ralph('approve', 'n');
  await box.ralph('resume', 'n');
  expect(box.exists('deployed')).toBe(true);
});
