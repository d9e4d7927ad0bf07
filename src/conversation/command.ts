// A command typed in a conversation.

import { resume } from '../actions/resume.js';
import { messageOf, Refusal } from '../base/errors.js';
import type { Command, Outcome } from '../commands/command.js';
import { interrupt } from '../engine/driver.js';
import type { HookInput, Reply } from '../hosts/hooks.js';
import { spell } from '../loop/caller.js';
import { belongsTo, type Loop } from '../loop/loop.js';
import { openLoops } from '../store/catalogue.js';
import { onBrokenTurn } from './broken-turn.js';
import { drive } from './drive.js';
import { commandIn } from './relevance.js';
import { callerOf, drivenLoop, isAnotherTurn, type Session, unbind } from './session.js';
import { runSlash, slashCommands } from './slash.js';

export async function onPrompt(session: Session, input: HookInput): Promise<Reply> {
  const typed = commandIn(input);
  const stale = await settleStale(session, input);
  const command = slashCommands.find(({ slash }) => slash === typed?.name);
  if (!typed || !command) return stale;
  if (typed.plugin !== 'ralph-wiggum') {
    return {
      show: `/${input.command_name} is not ralph-wiggum's, though its name is the same. Ours is /ralph-wiggum:${typed.name}.`,
    };
  }

  const caller = callerOf(session, 'person');
  const outcome = await runSlash(command, typed.text, caller).catch((error): Outcome => {
    if (error instanceof Refusal) return { text: error.message };
    throw error;
  });
  if (!outcome.drive && namesHiddenCheck(command, typed.text)) return answerUnseen(session, outcome.text);
  const yielded =
    command.handsBack && openLoops(session.folder).find((loop) => loop.owner.yielded && belongsTo(loop, session.id));
  const loop = outcome.drive ?? (yielded ? (await resume(caller, yielded.id, {})).loop : undefined);
  if (!loop) return answerOnly(session, outcome.text);

  const clashes = outcome.drive ? ((await session.protocol.clashes?.(session.folder)) ?? []) : [];
  if (input.permission_mode === 'plan' && outcome.drive) return pauseInPlanMode(session, loop, outcome.text);
  const reply = await drive(session, loop, {
    via: 'context',
    command: typed.name,
    promptIsKnown: loop.iteration === 0 && typed.text.includes(loop.prompt),
  });
  const show = [outcome.text, ...clashes, loop.iteration === 0 ? undefined : reply.show].filter(Boolean).join('\n');
  return { ...reply, show, blocks: reply.feed === undefined };
}

/** The agent could change nothing, so every iteration would be used up for no work. */
function pauseInPlanMode(session: Session, loop: Loop, started: string): Reply {
  const detail = 'The host is in plan mode, where the agent cannot change files. Leave that mode with Shift+Tab.';
  const paused = interrupt(loop, 'permission', detail);
  const resumeCommand = spell(session.protocol.syntax, 'resume');
  return answerOnly(session, `${started}\nIt is paused. ${paused.detail} Then type ${resumeCommand}.`);
}

/** Codex delivers a command in mid-turn, and blocking it there would end the turn, with no Stop, under a running loop. */
function answerOnly(session: Session, show: string): Reply {
  const running = runningLoop(session);
  if (running)
    return { show, feed: `[Ralph] That command has been answered. Go on with iteration ${running.iteration}.` };
  unbind(session);
  return { show, blocks: true };
}

/** It goes by the text, since a command that is refused may not have been read. Guidance is meant for the agent. */
const namesHiddenCheck = (command: Command, typed: string): boolean =>
  command.options.includes('hidden_check') && /[-—–]hidden[-_]?check/i.test(typed);

/** Only a blocked command is kept from the model. That ends the turn, so a running loop is paused first. */
function answerUnseen(session: Session, show: string): Reply {
  const running = runningLoop(session);
  if (!running) return answerOnly(session, show);
  const why = 'the agent would otherwise see the hidden check that you typed';
  interrupt(running, 'user', `It was paused, since ${why}.`);
  const resumeCommand = spell(session.protocol.syntax, 'resume');
  return answerOnly(
    session,
    `${show}\nLoop ${running.id} is now paused, since ${why}. Type ${resumeCommand} to go on.`,
  );
}

const runningLoop = (session: Session): Loop | undefined =>
  openLoops(session.folder).find((loop) => loop.status === 'running' && belongsTo(loop, session.id));

/** A prompt that opens a new turn proves that the loop's own turn is over, even if no hook was told. */
async function settleStale(session: Session, input: HookInput): Promise<Reply> {
  try {
    const loop = drivenLoop(session);
    return loop && isAnotherTurn(session, loop) ? await onBrokenTurn(session, input) : {};
  } catch (error) {
    unbind(session);
    return { show: messageOf(error) };
  }
}
