// What most tests start from.
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { openClaude, typeOnce } from './claude.mjs';
import { sandbox } from './sandbox.mjs';
import { outsideToolCalls } from './tool-call.mjs';
import { handWrittenTranscript } from './transcript.mjs';

export const P = '--completion-promise DONE --max-iterations 5';
export const TAG = '<promise>DONE</promise>';
export const COMPLETE = '<promise>COMPLETE</promise>';

export async function project(options) {
  const box = await sandbox(options);
  onTestFinished(box.close);
  const transcript = handWrittenTranscript(join(box.home, 'transcript.jsonl'));
  box.open = (options) => openClaude(box, options);
  box.type = async (text, options) => {
    const shown = await typeOnce(box, text, options);
    await transcript.beginToolCall();
    return shown;
  };
  /** What the agent was told before each of its replies. */
  box.told = () => box.model.requests.map(({ latest }) => latest);
  box.untilRequests = (count) => expect.poll(() => box.model.requests.length).toBeGreaterThanOrEqual(count);

  /** A reply that first changes the files, as the agent's tools would. Null deletes one. */
  box.edits = (files, reply) => () => {
    for (const [file, content] of Object.entries(files)) content === null ? box.remove(file) : box.write(file, content);
    return reply;
  };
  /** Makes a change as the person, outside the agent's tool calls: in a reply function, or before a `box.stop`. */
  box.asPerson = async (change) => {
    transcript.endToolCall();
    const result = await outsideToolCalls(change);
    await transcript.beginToolCall();
    return result;
  };
  /** A reply that comes only once the host has queued what the person typed. */
  box.afterTyping = (chat, texts, reply) => async () => {
    for (const text of [texts].flat()) chat.say(text);
    await expect.poll(() => transcriptsOf(box)).toContain(JSON.stringify([texts].flat().at(-1)));
    return reply;
  };
  /** A reply that comes only once the runner has stored the first iteration. It must follow a tool call. */
  box.onceStored = (reply) => async () => {
    await expect.poll(() => box.read(box.stateFile())).toMatch(/^iteration: 1$/m);
    return reply;
  };
  /** Sends the hook one event by hand, for what a host cannot be made to do on cue. */
  box.hook = async (event, { mode = [], env } = {}) => {
    const isStop = event.hook_event_name === 'Stop';
    if (isStop) transcript.endToolCall();
    const input = JSON.stringify({
      session_id: 'session-1',
      cwd: box.folder,
      transcript_path: transcript.file,
      ...event,
    });
    const { stdout } = await box.spawn(process.execPath, [join(box.plugin, 'dist/bin/hook.js'), 'claude', ...mode], {
      input,
      env,
    }).done;
    const output = JSON.parse(stdout || '{}');
    if (isStop || output.hookSpecificOutput?.additionalContext) await transcript.beginToolCall();
    return output;
  };
  box.command = (name, text = '', event) =>
    box.hook({
      hook_event_name: 'UserPromptExpansion',
      command_name: `ralph-wiggum:${name}`,
      command_args: text,
      ...event,
    });
  box.stop = (message, event) => box.hook({ hook_event_name: 'Stop', last_assistant_message: message, ...event });
  return box;
}

export function transcriptFiles({ home }) {
  const folder = join(home, '.claude/projects');
  return readdirSync(folder, { recursive: true }).flatMap((name) =>
    name.endsWith('.jsonl') ? [join(folder, name)] : [],
  );
}

const transcriptsOf = (box) =>
  transcriptFiles(box)
    .map((file) => readFileSync(file, 'utf8'))
    .join('');

export const occurrences = (text, part) => text.split(part).length - 1;

export const ended = (status, reason, iteration) => ({ status, reason, ...(iteration && { iteration }) });

export function addHook(box, name, script) {
  box.write(`.git/hooks/${name}`, `#!/bin/sh\n${script}\n`);
  chmodSync(box.path(`.git/hooks/${name}`), 0o755);
}
