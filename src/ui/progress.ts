// What `ralph run` prints: plain lines, or on a terminal those lines above a live one. With --json, events.
import { fit } from '../base/columns.js';
import { inert, inertJson, oneLine } from '../base/text.js';
import type { RunEvent } from '../engine/run-events.js';
import { RESULT_WORDS } from '../loop/evidence.js';
import type { Loop } from '../loop/loop.js';
import { iterationOf } from '../loop/note.js';
import { lastWords } from '../loop/tags.js';
import { readLoop } from '../store/read.js';
import { tasksOf } from '../work/plan/outline.js';
import { type Colour, colourOf, paint, RESULT_COLOURS } from './colour.js';
import { jsonOf } from './json.js';
import { summary } from './summary.js';
import { currentTaskName } from './tasks.js';
import { progressOf, spentBy } from './words.js';
import { workerLines } from './worker-lines.js';

export interface Display {
  start(text: string): void;
  show(event: RunEvent): void;
  end(loop: Loop, notification: string | undefined): void;
  close(): void;
}

const CLEAR_LINE = '\r\x1b[2K';
const LINE_UP = '\x1b[A';

export const progressDisplay = (loop: Loop, json: boolean): Display => (json ? jsonDisplay(loop) : textDisplay(loop));

function textDisplay(started: Loop): Display {
  let loop = started;
  let task: string | undefined;
  let activity = 'starting';
  const actions = new Map<number, string>();
  const serialLine = () => [progressOf(loop), oneLine(task ?? '', 32), activity].filter(Boolean).join(' · ');
  const screen = openScreen(() => (started.parallel ? parallelLines(started, actions) : [serialLine()]));

  function show(event: RunEvent): void {
    if ('loop' in event) loop = event.loop;
    activity = activityOf(event);
    if (event.worker) actions.set(event.worker, activity);
    // The lines of several workers are mixed, so each says whose it is.
    const print = (text: string, colour?: Colour) =>
      screen.print(event.worker ? `[${event.worker}] ${text}` : text, colour);
    switch (event.type) {
      case 'iteration_start':
        task = currentTaskName(loop);
        print(task ? `Ralph ${iterationOf(loop)}, ${task}` : `Ralph ${iterationOf(loop)}`, 'bold');
        break;
      case 'iteration_end':
        print(`  ${lastWords(loop.work.last?.words ?? '')} (${spentBy(loop).join(', ')})`);
        break;
      case 'gate': {
        const { gate, result, detail } = event.evidence;
        if (gate === 'guard' && result === 'pass' && /^\d/.test(detail))
          print(`  guard: ${detail} for you to judge`, 'yellow');
        else print(`  ${gate} ${RESULT_WORDS[result]}: ${oneLine(detail, 160)}`, RESULT_COLOURS[result]);
        break;
      }
      case 'action':
        if (screen.isLive) screen.redraw();
        else print(`  ${event.text}`);
        break;
      default:
        print(`  ${event.text}`, 'yellow');
    }
  }

  function end(ended: Loop, notification: string | undefined): void {
    screen.close();
    const hasMoved = ended.status === 'running';
    const text = hasMoved ? `Ralph loop ${ended.id} has moved to another session.` : summary(ended, 'terminal');
    const [first, ...rest] = text.split('\n');
    screen.print(`\n${first}`, colourOf(ended));
    if (rest.length > 0) screen.print(rest.join('\n'));
    if (screen.isLive && notification) process.stdout.write(notification);
  }

  return { start: screen.print, show, end, close: screen.close };
}

function activityOf(event: RunEvent): string {
  if ('text' in event) return event.text;
  return event.type === 'iteration_start' ? 'thinking' : 'gates';
}

function parallelLines(started: Loop, actions: Map<number, string>): string[] {
  try {
    const loop = readLoop(started);
    return [progressOf(loop), ...workerLines(loop, actions)];
  } catch {
    // If the record stays unreadable, the runner reports it.
    return [];
  }
}

/** Prints lines. On a terminal it keeps `liveLines` below them, until it is closed. */
function openScreen(liveLines: () => string[]) {
  const isLive = process.stdout.isTTY && process.env.TERM !== 'dumb';
  let isOpen = true;
  let height = 0;

  function write(text: string): void {
    process.stdout.write(isLive ? aboveLiveLines(text) : text);
  }

  function aboveLiveLines(text: string): string {
    const clear = CLEAR_LINE + `${LINE_UP}${CLEAR_LINE}`.repeat(Math.max(height - 1, 0));
    // Lines that have scrolled off the screen could not be cleared again.
    const lines = isOpen ? liveLines().slice(0, (process.stdout.rows || 24) - 1) : [];
    height = lines.length;
    return clear + text + lines.map((line) => paint('cyan', fit(line))).join('\n');
  }

  const redraw = () => write('');
  const timer = isLive ? setInterval(redraw, 1000) : undefined;
  return {
    isLive,
    redraw,
    print: (text: string, colour?: Colour) => write(`${paint(colour, inert(text))}\n`),
    close() {
      isOpen = false;
      clearInterval(timer);
      redraw();
    },
  };
}

/** What `ralph run --json` prints: one event on each line. */
function jsonDisplay(started: Loop): Display {
  const print = (type: string, fields: object) =>
    console.log(inertJson({ type, at: new Date().toISOString(), id: started.id, ...fields }));
  return {
    start: (text) => print('start', { ...jsonOf(started), text }),
    show: (event) => print(event.type, { worker: event.worker, ...fieldsOf(event) }),
    end: (loop) => print('end', jsonOf(loop)),
    close() {},
  };
}

function fieldsOf(event: RunEvent): object {
  if ('text' in event) return { text: event.text };
  if ('evidence' in event) return event.evidence;
  const { iteration, usage, work, tasks } = event.loop;
  const task = tasksOf(event.loop).find(({ key }) => key === tasks.current)?.id;
  const fields = { iteration, task, tokens: usage.tokens, cost: usage.cost };
  return event.type === 'iteration_end' ? { ...fields, words: work.last?.words, plan: work.last?.plan } : fields;
}
