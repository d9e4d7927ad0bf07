// A temporary project and HOME, with an environment that holds nothing of this machine's but its basic tools.
import { execFileSync, spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { killTree } from '../../dist/base/process.js';
import { findCommand, locateProgram, PROGRAMS } from '../../tools/programs.mjs';
import { scriptedModel } from './model.mjs';
import { beginToolCall } from './tool-call.mjs';

export const ROOT = join(import.meta.dirname, '../..');
export const WINDOWS = process.platform === 'win32';

const platform = `${process.platform}-${process.arch}`;
const exe = WINDOWS ? '.exe' : '';
const vendor = join(ROOT, `tools/node_modules/@openai/codex-${platform}/vendor`);
export const CLAUDE = join(ROOT, `tools/node_modules/@anthropic-ai/claude-code-${platform}/claude${exe}`);
/** The demo does not install Codex. */
export const CODEX = fs.existsSync(vendor) ? join(vendor, fs.readdirSync(vendor)[0], `bin/codex${exe}`) : undefined;
export const FAKE_HOST = join(import.meta.dirname, 'fake-host.mjs');

const ONLY_READS = /^(cat-file|diff|for-each-ref|log|ls-files|ls-tree|rev-list|rev-parse|show|status)$/;

export async function sandbox(options = {}) {
  const { script = [], reviewer, files = {}, git = true, name = 'my project', fakeHost = false } = options;
  const env = { RALPH_CLAUDE_PATH: fakeHost ? FAKE_HOST : CLAUDE, ...options.env };
  const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'ralph-')));
  const model = await scriptedModel(script, { reviewer });
  const children = new Set();
  const box = { home, model, folder: join(home, name), plugin: ROOT, env: { ...environment(home, model.url), ...env } };

  box.path = (file) => join(box.folder, file);
  box.exists = (file) => fs.existsSync(box.path(file));
  box.read = (file) => fs.readFileSync(box.path(file), 'utf8');
  /** A reply function calls this before it changes a file by other means than `write`, `remove` and `git`. */
  box.beginToolCall = () => beginToolCall(box.folder);
  box.remove = (file) => {
    box.beginToolCall();
    fs.rmSync(box.path(file), { recursive: true });
  };
  box.write = (file, content) => {
    box.beginToolCall();
    fs.mkdirSync(dirname(box.path(file)), { recursive: true });
    fs.writeFileSync(box.path(file), content);
  };
  box.git = (...args) => {
    if (!ONLY_READS.test(args[0])) box.beginToolCall();
    const options = { cwd: box.folder, env: box.env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 };
    return execFileSync('git', args, options).trimEnd();
  };

  /** Starts a program. `done` resolves with what it printed; without `input`, stdin stays open. */
  box.spawn = (file, args, { input, env, cwd = box.folder } = {}) => {
    const child = spawn(file, args, { cwd, env: { ...box.env, ...env }, detached: !WINDOWS });
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr']) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        output[stream] += text;
      });
    }
    child.stdin.on('error', () => {});
    if (input !== undefined) child.stdin.end(input);
    children.add(child);
    child.on('exit', () => children.delete(child));
    const done = new Promise((resolve, reject) =>
      child.on('error', reject).on('close', (code) => resolve({ ...output, code })),
    );
    return Object.assign(child, { output, done });
  };
  box.startRalph = (args, options) =>
    box.spawn(process.execPath, [join(box.plugin, 'dist/bin/ralph.js'), ...args], { input: '', ...options });
  box.ralph = (...args) => box.startRalph(args).done;
  box.ralphNow = (...args) =>
    execFileSync(process.execPath, [join(box.plugin, 'dist/bin/ralph.js'), ...args], { cwd: box.folder, env: box.env });
  box.status = async (...args) => JSON.parse((await box.ralph('status', '--json', ...args)).stdout);
  box.loops = async () => JSON.parse((await box.ralph('list', '--all', '--json')).stdout);
  /** The tree of a checkpoint, and git on the objects of its loop. */
  box.checkpoint = (id, name) => box.read(`.git/ralph/loops/${id}/git/checkpoints/${name}`);
  box.loopGit = (id, ...args) => box.git(`--git-dir=.git/ralph/loops/${id}/git`, ...args);
  box.stateFile = () => `.claude/${fs.readdirSync(box.path('.claude')).find((file) => file.startsWith('ralph-loop-'))}`;

  box.close = () => {
    for (const { pid } of children) killTree(pid);
    model.close();
    removeWhileWritten(home);
  };

  fs.mkdirSync(box.folder);
  writeUserConfig(box);
  for (const [file, content] of Object.entries(files)) box.write(file, content);
  if (git) box.git('init', '--quiet');
  if (git === true) {
    box.git('add', '--all');
    box.git('commit', '--quiet', '--allow-empty', '--message', 'Start');
  }
  return box;
}

/** A detached runner or a watchdog may still be ending, and Node's own retries do not list a folder again. */
function removeWhileWritten(folder, tries = 20) {
  try {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch (error) {
    if (tries === 0) throw error;
    removeWhileWritten(folder, tries - 1);
  }
}

function environment(home, url) {
  const { SystemRoot, ComSpec, PATHEXT } = process.env;
  return {
    PATH: searchPath(),
    ...(WINDOWS && { SystemRoot, ComSpec, PATHEXT, USERPROFILE: home, TEMP: join(home, 'tmp') }),
    HOME: home,
    TMPDIR: join(home, 'tmp'),
    XDG_RUNTIME_DIR: join(home, 'tmp'),
    // A runner asks the system to stay awake. That request must not reach the real one.
    DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${join(home, 'tmp', 'no-bus')}`,
    GIT_CONFIG_NOSYSTEM: '1',
    // The tests of the sandbox switch it on.
    RALPH_SANDBOX: 'off',
    RALPH_CODEX_PATH: CODEX,
    ANTHROPIC_API_KEY: 'dummy',
    OPENAI_API_KEY: 'dummy',
    ANTHROPIC_BASE_URL: url,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_MAX_RETRIES: '0',
    DISABLE_AUTOUPDATER: '1',
    // Anything else that a host would fetch, such as Codex's plugin catalogue, ends at the scripted server.
    ...Object.fromEntries(['HTTPS_PROXY', 'HTTP_PROXY', 'https_proxy', 'http_proxy'].map((key) => [key, url])),
    NO_PROXY: '127.0.0.1',
    no_proxy: '127.0.0.1',
  };
}

function searchPath() {
  const foldersOf = (programs) => programs.filter(Boolean).map(dirname);
  const first = foldersOf([process.execPath, findCommand('git'), locateProgram('gh')]);
  const system = WINDOWS ? [join(process.env.SystemRoot, 'System32')] : ['/usr/bin', '/bin'];
  const unpinned = Object.keys(PROGRAMS).filter((name) => !PROGRAMS[name].pinned);
  return [...new Set([...first, ...system, ...foldersOf(unpinned.map(locateProgram))])].join(delimiter);
}

function writeUserConfig({ home, model }) {
  for (const folder of ['tmp', '.codex']) fs.mkdirSync(join(home, folder));
  const git = '[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n[gc]\nauto = 0\n';
  fs.writeFileSync(join(home, '.gitconfig'), git);
  const provider = `name = "scripted"\nbase_url = "${model.url}"\nwire_api = "responses"\nsupports_websockets = false\nenv_key = "OPENAI_API_KEY"`;
  const config = `model = "scripted"\nmodel_provider = "scripted"\n[analytics]\nenabled = false\n[model_providers.scripted]\n${provider}`;
  fs.writeFileSync(join(home, '.codex/config.toml'), `${config}\nrequest_max_retries = 0\nstream_max_retries = 0\n`);
}
