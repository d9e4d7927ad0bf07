// Finds out, from the outside only, what an install of Ralph offers. Sets of names are objects, so that a later release
// can be matched against an earlier one and still add to it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMPLETE, project } from '../support/project.mjs';

export async function describeInterface(plugin) {
  const box = await project({ fakeHost: true, files: { 'plan.md': '- [ ] a\n' } });
  box.plugin = plugin;
  return {
    entryPoints: entryPointsOf(plugin),
    slashCommands: slashCommandsOf(plugin),
    commands: await commandsOf(box),
    tools: await toolsOf(box),
    json: await jsonOf(box),
    exitCodes: await exitCodesOf(box),
  };
}

const setOf = (names) => Object.fromEntries(names.map((name) => [name, true]));

function entryPointsOf(plugin) {
  const json = (file) => JSON.parse(readFileSync(join(plugin, file), 'utf8'));
  const manifestOf = (host) => {
    const { name, mcpServers } = json(`.${host}-plugin/plugin.json`);
    return { name, mcpServers };
  };
  const programs = ['hook', 'mcp', 'ralph'].map((name) => `dist/bin/${name}.js`);
  return {
    programs: setOf(programs.filter((file) => existsSync(join(plugin, file)))),
    bin: json('package.json').bin,
    marketplace: json('.claude-plugin/marketplace.json').name,
    claude: manifestOf('claude'),
    codex: manifestOf('codex'),
    skills: setOf(readdirSync(join(plugin, 'skills'))),
  };
}

const slashCommandsOf = (plugin) => setOf(readdirSync(join(plugin, 'commands')).map((file) => file.replace('.md', '')));

async function commandsOf(box) {
  const helpOf = async (...args) => (await box.ralph(...args, '--help')).stdout;
  const verbs = (await helpOf()).match(/(?<=^ {2})(?!help)[a-z]+(?= )/gm);
  const commands = {};
  for (const verb of verbs) {
    const flags = [...(await helpOf(verb)).matchAll(/^ {2}(?:-\w, )?(--[a-z-]+)( <)?/gm)];
    commands[verb] = Object.fromEntries(flags.map(([, flag, value]) => [flag, value ? 'value' : 'switch']));
  }
  return commands;
}

async function toolsOf(box) {
  const server = box.spawn(process.execPath, [join(box.plugin, 'dist/bin/mcp.js')]);
  const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const clientInfo = { name: 'test', version: '1' };
  send({ id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo } });
  send({ method: 'notifications/initialized' });
  send({ id: 2, method: 'tools/list' });
  const answers = () => server.output.stdout.split('\n').slice(0, -1);
  await new Promise((resolve) => server.stdout.on('data', () => answers().length === 2 && resolve()));
  const { tools } = JSON.parse(answers()[1]).result;
  return Object.fromEntries(tools.map(({ name, inputSchema }) => [name, parametersOf(inputSchema)]));
}

function parametersOf({ properties, required = [] }) {
  const parameters = {};
  for (const [name, { type, enum: choices }] of Object.entries(properties)) {
    parameters[name] = { type, ...(choices && { choices: setOf(choices) }) };
  }
  return { required, parameters };
}

async function jsonOf(box) {
  const answer = async (...args) => JSON.parse((await box.ralph(...args, '--json')).stdout);
  box.model.script = [{ shell: 'ls' }, box.edits({ 'plan.md': '- [x] a\n' }, COMPLETE)];
  const { stdout } = await box.ralph('run', '--plan', 'plan.md', '--verify', 'node -v', '--name', 'n', '--json');
  const events = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return {
    status: shapeOf(await answer('status', 'n')),
    list: shapeOf(await answer('list', '--all')),
    log: shapeOf(await answer('log', 'n')),
    events: Object.fromEntries(events.map((event) => [event.type, shapeOf(event)])),
  };
}

/** The value with types in place of its leaves, and only the first element of each array. */
function shapeOf(value) {
  if (value === null) return null;
  if (Array.isArray(value)) return { arrayOf: value.length > 0 ? shapeOf(value[0]) : {} };
  if (typeof value !== 'object') return typeof value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, shapeOf(part)]));
}

async function exitCodesOf(box) {
  const codeOf = async (...args) => (await box.ralph(...args)).code;
  const run = (reply, ...args) => {
    box.model.script = [reply];
    return codeOf('run', 'Build it', ...args);
  };
  const cancel = async () => (await box.ralph('cancel', 'doomed')) && 'One.';
  return {
    completed: await run(COMPLETE),
    failed: await run('One.', '--max-iterations', '1'),
    cancelled: await run(cancel, '--name', 'doomed'),
    paused: await run('<blocked>no key</blocked>', '--name', 'stuck'),
    statusOfPaused: await codeOf('status', 'stuck'),
    cancel: await codeOf('cancel', 'stuck'),
    unknownLoop: await codeOf('status', 'nope'),
    badValue: await codeOf('run', 'Build it', '--max-iterations', 'ten'),
    unknownCommand: await codeOf('nonsense'),
    version: await codeOf('--version'),
  };
}
