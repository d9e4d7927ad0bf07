// A program on a real terminal, in a tmux server of the test's own.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { killTree } from '../../dist/base/process.js';
import { needs } from './needs.mjs';
import { CLAUDE } from './sandbox.mjs';

export async function openTerminal(box, command) {
  const program = needs('tmux');
  const tmux = async (...args) =>
    (await box.spawn(program, ['-u', '-S', join(box.home, 'tmux'), ...args], { input: '' }).done).stdout;
  await tmux('new-session', '-d', '-x', '120', '-y', '50', ...command);
  // Killed outright, since a program that shuts down in its own time goes on writing to HOME.
  onTestFinished(async () => killTree(Number(await tmux('list-panes', '-F', '#{pane_pid}'))));
  const screen = () => tmux('capture-pane', '-p');
  return {
    screen,
    shows: (text) => expect.poll(screen).toContain(text),
    press: (...keys) => tmux('send-keys', ...keys),
    closes: () => expect.poll(() => tmux('list-sessions')).toBe(''),
  };
}

/** Claude Code's interactive screen, past its first-run questions. */
export async function openClaudeScreen(box) {
  const answers = {
    hasCompletedOnboarding: true,
    theme: 'dark',
    customApiKeyResponses: { approved: ['dummy'] },
    projects: { [box.folder]: { hasTrustDialogAccepted: true } },
  };
  writeFileSync(join(box.home, '.claude.json'), JSON.stringify(answers));
  const terminal = await openTerminal(box, [CLAUDE, '--plugin-dir', box.plugin, '--permission-mode', 'acceptEdits']);
  await terminal.shows('accept edits on');
  terminal.say = async (text) => {
    await terminal.press('-l', text);
    await terminal.shows(text);
    await terminal.press('Enter');
  };
  return terminal;
}
