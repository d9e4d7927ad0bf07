// A conversation with the real Codex, through the app server that its own screen uses.
import { appendFileSync, cpSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { CODEX } from './sandbox.mjs';

/** A quicker `codex plugin add`, which links the packages in from outside. The install tests use the real command. */
function addPlugin({ home, plugin }) {
  const cache = join(home, '.codex/plugins/cache/ralph-wiggum/ralph-wiggum/1.0.0');
  if (existsSync(cache)) return;
  for (const name of ['.codex-plugin', 'commands', 'dist', 'hooks', 'skills', 'package.json']) {
    cpSync(join(plugin, name), join(cache, name), { recursive: true });
  }
  symlinkSync(join(plugin, 'node_modules'), join(home, '.codex/node_modules'), 'junction');
  appendFileSync(join(home, '.codex/config.toml'), '[plugins."ralph-wiggum@ralph-wiggum"]\nenabled = true\n');
}

/** `permit` stands in for the person when Codex asks about a tool. `trust` does what /hooks does. `thread` may name a model. */
export async function openCodex(box, { permit = () => false, trust = true, thread } = {}) {
  addPlugin(box);
  const child = box.spawn(CODEX, ['app-server']);
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  const answers = [];
  const ask = (method, params) => new Promise((resolve) => send({ id: answers.push(resolve) - 1, method, params }));
  const chat = { child, shown: '', asked: [] };
  let [endTurn, turnId, toolsStarted] = [];
  // A scripted model would call a tool before Codex has it.
  const tools = new Promise((resolve) => {
    toolsStarted = resolve;
  });

  createInterface({ input: child.stdout }).on('line', (line) => {
    const { id, method, params, result, error } = JSON.parse(line);
    if (!method) answers[id](result ?? Promise.reject(new Error(error.message)));
    else if (id !== undefined) {
      chat.asked.push(params);
      send({ id, result: { action: permit(params) ? 'accept' : 'decline', content: {} } });
    } else if (method === 'hook/completed')
      chat.shown += params.run.entries.flatMap(({ kind, text }) => (kind === 'context' ? [] : [`${text}\n`])).join('');
    else if (method === 'mcpServer/startupStatus/updated' && params.status !== 'starting') toolsStarted();
    else if (method === 'turn/started') turnId = params.turn.id;
    else if (method === 'turn/completed') endTurn();
  });
  child.done.then(() => endTurn?.());

  await ask('initialize', { clientInfo: { name: 'test', version: '1' } });
  send({ method: 'initialized' });
  const { data } = await ask('hooks/list', { cwds: [box.folder] });
  const value = Object.fromEntries(data[0].hooks.map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]));
  if (trust)
    await ask('config/batchWrite', {
      edits: [{ keyPath: 'hooks.state', value, mergeStrategy: 'upsert' }],
      reloadUserConfig: true,
    });
  const threadId = (
    await ask('thread/start', { cwd: box.folder, sandbox: 'workspace-write', approvalPolicy: 'on-request', ...thread })
  ).thread.id;

  await tools;
  chat.session = threadId;
  chat.say = async (text) => {
    const from = chat.shown.length;
    const turn = new Promise((resolve) => {
      endTurn = resolve;
    });
    await ask('turn/start', { threadId, input: [{ type: 'text', text }] });
    await turn;
    return chat.shown.slice(from);
  };
  chat.hooks = data[0];
  chat.skills = async () => (await ask('skills/list', { cwds: [box.folder] })).data[0].skills.map(({ name }) => name);
  chat.steer = (text) => ask('turn/steer', { threadId, expectedTurnId: turnId, input: [{ type: 'text', text }] });
  chat.escape = () => ask('turn/interrupt', { threadId, turnId });
  chat.kill = () => child.kill('SIGKILL') && child.done;
  return chat;
}
