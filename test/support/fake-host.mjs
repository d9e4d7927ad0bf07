#!/usr/bin/env node
// A fast stand-in for `claude --print --output-format stream-json`, for tests of the engine and for soaks.
//
//   const box = await project({ fakeHost: true, script: [{ shell: 'touch a.txt' }, COMPLETE] });
//   await box.ralph('run', 'Build it');
//
// It asks the same scripted model as the real host does, so a script means the same on both: `box.told()`, `box.edits`,
// `{ tokens }`, `reviewer`, `apiError`, `usageLimit` and `silence` all work. Each reply costs 100 tokens in and 20 out.
// `{ shell }` and the tools Read, Write and Edit really run. As on the real host, a command such as `node x.js` is
// denied unless `-- --allowedTools Bash` or a narrower rule allows it (see fake-host/tools.mjs).
// It knows `--version`, `auth status`, `--resume`, `--input-format stream-json`, `--json-schema`, `--max-budget-usd`
// and `/compact`, and ignores other flags. A request's `body.argv`, `body.cwd` and `body.pid` say how it was started.
// It has no hooks, plugins, MCP tools, retries or background tasks: test those, and conversations, on the real host.
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { Conversation } from './fake-host/conversation.mjs';
import { flagValue } from './fake-host/flags.mjs';

const [first, second] = process.argv.slice(2);
if (first === '--version') console.log('2.1.358 (Claude Code)');
else if (first === 'auth' && second === 'status') console.log(JSON.stringify(authStatus()));
else await converse();

function authStatus() {
  const { ANTHROPIC_API_KEY, ANTHROPIC_AUTH_TOKEN, CLAUDE_CODE_OAUTH_TOKEN } = process.env;
  const status = { loggedIn: true, apiProvider: 'firstParty' };
  if (ANTHROPIC_API_KEY) return { ...status, authMethod: 'api_key', apiKeySource: 'ANTHROPIC_API_KEY' };
  if (ANTHROPIC_AUTH_TOKEN || CLAUDE_CODE_OAUTH_TOKEN) return { ...status, authMethod: 'oauth_token' };
  return { ...status, loggedIn: false, authMethod: 'none' };
}

async function converse() {
  const conversation = new Conversation(flagValue('--resume'));
  process.on('SIGINT', () => {
    conversation.interrupt();
    process.exit(130);
  });
  if (flagValue('--input-format') !== 'stream-json') return conversation.prompt(await text(process.stdin));
  for await (const line of createInterface({ input: process.stdin })) {
    const { type, message } = JSON.parse(line);
    if (type === 'user') await conversation.prompt(message.content);
  }
}
