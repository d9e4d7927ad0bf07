import { createReadStream, statSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { outputFileOf } from '../actions/detach.js';
import { readHistory } from '../actions/history.js';
import { loopToShow } from '../actions/select.js';
import { isAlive } from '../base/process.js';
import { inert, inertJson } from '../base/text.js';
import { hasRunner, type Loop } from '../loop/loop.js';
import { readLoop } from '../store/read.js';
import { logEnding, logJson, logOf, logTable } from '../ui/history.js';
import { exitCodeOf } from '../ui/summary.js';
import type { Call, Command, Outcome } from './command.js';

export const command: Command = {
  verb: 'log',
  summary: 'Show a line for each iteration',
  loop: true,
  options: ['json', 'follow'],
  run: log,
};

async function log({ caller, wanted, given }: Call): Promise<Outcome> {
  const loop = loopToShow(caller, wanted);
  if (given.follow) return follow(loop, given.json === true);
  const history = await readHistory(loop);
  return { text: logOf(history), json: logJson(history) };
}

/** Prints what has come since it was last called. */
type Printer = (loop: Loop) => Promise<void>;

const POLL_MS = 300;

/** `ralph log --follow`: a detached loop's output as it comes, or else a line for each iteration as it is judged. */
async function follow(start: Loop, json: boolean): Promise<Outcome> {
  const showsOutput = start.owner.detached === true && !json;
  const printNews = showsOutput ? outputPrinter() : iterationPrinter(json);
  for (;;) {
    const loop = readLoop(start);
    const isOver = !isAtWork(loop);
    await printNews(loop);
    // A runner ends its output with a summary, unless it was killed.
    const isSummarized = showsOutput && loop.owner.session === start.owner.session && loop.reason !== 'interrupted';
    if (isOver) return { text: isSummarized || json ? '' : logEnding(loop).join('\n'), exitCode: exitCodeOf(loop) };
    if (process.stdout.destroyed || process.stdout.errored) return { text: '' };
    await delay(POLL_MS);
  }
}

/** A runner that has been stopped still finishes its iteration, and prints its summary. A conversation pauses its loop to answer a command. */
function isAtWork(loop: Loop): boolean {
  const { process, yielded } = loop.owner;
  if (loop.status === 'running') return true;
  return (yielded || hasRunner(loop)) && process !== null && isAlive(process);
}

function outputPrinter(): Printer {
  let printed = 0;
  return async (loop) => {
    const file = outputFileOf(loop);
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size <= printed) return;
    const stream = createReadStream(file, { start: printed, end: size - 1, encoding: 'utf8' });
    for await (const text of stream) process.stdout.write(inert(text));
    printed = size;
  };
}

function iterationPrinter(json: boolean): Printer {
  let printed = 0;
  let lastState = '';
  return async (loop) => {
    const state = [loop.iteration, loop.phase, loop.status].join();
    if (state === lastState) return;
    lastState = state;
    const history = await readHistory(loop);
    const isBeingJudged = loop.status === 'running' && loop.phase === 'judging';
    const unsettled = isBeingJudged || loop.phase === 'working' ? loop.iteration : loop.iteration + 1;
    const settled = { ...history, iterations: history.iterations.filter(({ iteration }) => iteration < unsettled) };
    const lines = json ? logJson(settled).map((entry) => inertJson(entry)) : logTable(settled).map(inert);
    for (const line of lines.slice(printed)) console.log(line);
    printed = Math.max(printed, lines.length);
  };
}
