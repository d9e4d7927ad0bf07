// Runs a loop that has been started until it stops, and sees to it that the person hears why.

import { awaitAnswer, exchangeQuestions } from '../actions/issues/questions.js';
import { messageOf, Refusal } from '../base/errors.js';
import { keepAwake } from '../base/keep-awake.js';
import { catchingShutdown } from '../base/process.js';
import { inert } from '../base/text.js';
import { pauseOnFault, takeNotices } from '../engine/driver.js';
import { runHeadless } from '../engine/headless.js';
import type { RunEvent } from '../engine/run-events.js';
import type { Loop } from '../loop/loop.js';
import { removeOwnFolder } from '../sandbox/policy.js';
import { MissingState, readLoop } from '../store/read.js';
import { webhookOf } from '../store/webhook.js';
import { faultMessage, faultNews } from '../ui/fault.js';
import { notifyDesktop, notifyOf } from '../ui/notify.js';
import { type Display, progressDisplay } from '../ui/progress.js';
import { EXIT_CODES, exitCodeOf, summary } from '../ui/summary.js';
import { postNews } from '../ui/webhook.js';
import { isOutputLost, onOutputLost } from './output.js';

/** Returns the exit code. A detached runner has no `startMessage` left to show. */
export async function driveAtTerminal(started: Loop, startMessage: string, json: boolean): Promise<number> {
  const display = progressDisplay(started, json);
  onOutputLost((error) => goOnUnseen(started, error));
  // A fault in a timer or a listener reaches no `catch`. The watchdog ends the host once this process has gone.
  process.once('uncaughtException', (error) => process.exit(reportFault(started, error, display)));
  const allowSleep = keepAwake();
  const announce = announcer(started, display);
  function show(event: RunEvent): void {
    display.show(event);
    // Parking a task comes with a notice, and a reply may have come during an iteration.
    if (event.type === 'notice' || event.type === 'iteration_end') announce();
  }
  try {
    if (startMessage) display.start(startMessage);
    const loop = await catchingShutdown(async (signal) => {
      for (let next: Loop | undefined = started; next; ) {
        await runHeadless(next, signal, show);
        await announce();
        next = await awaitAnswer(readLoop(started), signal, (text) => display.show({ type: 'wait', text }));
      }
      return readLoop(started);
    });
    for (const text of takeNotices(loop)) display.show({ type: 'notice', text });
    const hasTerminal = process.stdout.isTTY === true && !json && !isOutputLost();
    display.end(loop, notifyOf(loop, hasTerminal));
    if (isOutputLost() && loop.status !== 'running') console.error(inert(summary(loop, 'terminal')));
    return exitCodeOf(loop);
  } catch (error) {
    const exitCode = reportFault(started, error, display);
    await announce();
    return exitCode;
  } finally {
    allowSleep();
    if (started.sandbox) removeOwnFolder(started);
    display.close();
  }
}

/** Returns a function that posts the loop's news to its webhook and its issues, after any that is on its way. The loop waits for none. */
function announcer(started: Loop, display: Display): () => Promise<void> {
  let posting = Promise.resolve();
  let hasFailed = false;
  async function postLatest(): Promise<void> {
    const text = webhookOf(started) && (await postNews(readLoop(started)));
    if (text) display.show({ type: 'notice', text });
    if (!started.issues) return;
    await exchangeQuestions(readLoop(started)).catch((error) => {
      if (!hasFailed)
        display.show({ type: 'notice', text: `A question could not be asked on its issue: ${messageOf(error)}` });
      hasFailed = true;
    });
  }
  return () => {
    // If the loop cannot be read, the runner reports that.
    posting = posting.then(postLatest).catch(() => {});
    return posting;
  };
}

/** A log that has filled its disk, or a reader that has left, is no reason to lose the night. */
function goOnUnseen(loop: Loop, error: Error): void {
  const advice = `Follow it with ralph watch, or end it with ralph cancel ${loop.id}.`;
  console.error(`Ralph cannot write its output: ${messageOf(error)}. The loop goes on. ${advice}`);
  notifyDesktop(loop, `goes on, but cannot write its output: ${messageOf(error)}`);
}

function reportFault(loop: Loop, error: unknown, display: Display): number {
  pauseOnFault(loop, error);
  display.close();
  console.error(inert(error instanceof Refusal ? error.message : faultMessage(error, 'terminal', loop)));
  // Someone has purged the loop, and knows it.
  if (error instanceof MissingState) return EXIT_CODES.cancelled;
  notifyDesktop(loop, faultNews(error));
  // The loop has run, so even a refusal is no matter of usage now.
  return error instanceof Refusal ? EXIT_CODES.paused : EXIT_CODES.failed;
}
