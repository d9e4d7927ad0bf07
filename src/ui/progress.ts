// What `ralph run` prints: JSON events, plain lines, or on a terminal those lines above a live one.

import { fit } from '../base/columns.js';
import { inert, inertJson, oneLine } from '../base/text.js';
import type { RunEvent } from '../engine/run-events.js';
import { RESULT_WORDS } from '../gates/evidence.js';
import type { Loop } from '../loop/loop.js';
import { iterationOf } from '../loop/note.js';
import { lastWords } from '../loop/tags.js';
import { jsonOf } from './list.js';
import { summary } from './summary.js';
import { type Colour, paint, progressOf, STATUS_COLOURS, spentBy } from './words.js';

export interface Display {
  start(text: string): void;
  show(event: RunEvent): void;
  end(loop: Loop, notification: string | undefined): void;
  close(): void;
}

export const progressDisplay = (loop: Loop, json: boolean): Display => (json ? jsonDisplay(loop) : textDisplay(loop));

function jsonDisplay(started: Loop): Display {
  const print = (type: string, fields: object) =>
    console.log(inertJson({ type, at: new Date().toISOString(), id: started.id, ...fields }));
  return {
    start: (text) => print('start', { ...jsonOf(started), text }),
    show(event) {
      if ('loop' in event) {
        const {
          iteration,
          usage: { tokens, cost },
          work: { last },
        } = event.loop;
        print(event.type, {
          iteration,
          tokens,
          cost,
          ...(event.type === 'iteration_end' && { words: last?.words, plan: last?.plan }),
        });
      } else print(event.type, 'text' in event ? { text: event.text } : event.evidence);
    },
    end: (loop) => print('end', jsonOf(loop)),
    close() {},
  };
}

function textDisplay(started: Loop): Display {
  const { stdout } = process;
  const live = stdout.isTTY && process.env.TERM !== 'dumb';
  let [loop, doing, open] = [started, 'starting', live];
  const draw = (above = '') => {
    const status = open ? paint('cyan', fit(`${progressOf(loop)} · ${doing}`)) : '';
    stdout.write(`${live ? '\r\x1b[2K' : ''}${above}${status}`);
  };
  const print = (text: string, colour?: Colour) => draw(`${colour ? paint(colour, inert(text)) : inert(text)}\n`);
  const timer = live ? setInterval(draw, 1000) : undefined;
  const close = () => {
    open = false;
    clearInterval(timer);
    draw();
  };

  return {
    start: print,
    close,
    show(event) {
      if ('loop' in event) loop = event.loop;
      doing = 'text' in event ? event.text : event.type === 'iteration_start' ? 'thinking' : 'gates';
      if (event.type === 'iteration_start') print(`Ralph ${iterationOf(loop)}`, 'bold');
      else if (event.type === 'iteration_end')
        print(`  ${lastWords(loop.work.last?.words ?? '')} (${spentBy(loop).join(', ')})`);
      else if (event.type === 'gate') {
        const { gate, result, detail } = event.evidence;
        print(
          `  ${gate} ${RESULT_WORDS[result]}: ${oneLine(detail, 160)}`,
          result === 'pass' ? 'green' : result === 'retry' ? 'red' : 'yellow',
        );
      } else if (event.type === 'action' && live) draw();
      else if ('text' in event) print(`  ${event.text}`, event.type === 'action' ? undefined : 'yellow');
    },
    end(ended, notification) {
      close();
      const [first = '', ...rest] = (
        ended.status === 'running' ? `Ralph loop ${ended.id} has moved to another session.` : summary(ended, 'terminal')
      ).split('\n');
      print(`\n${first}`, STATUS_COLOURS[ended.status]);
      if (rest.length > 0) print(rest.join('\n'));
      if (live && notification) stdout.write(notification);
    },
  };
}
