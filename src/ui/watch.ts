import { fit } from '../base/columns.js';
import { plural } from '../base/text.js';
import type { Loop } from '../loop/loop.js';
import { listRows } from './list.js';
import { statusOf } from './summary.js';
import { paint, STATUS_COLOURS } from './words.js';

export interface View {
  loops: Loop[];
  selected: Loop | undefined;
  folder: string;
  message: string | undefined;
  /** The question being answered, with what has been typed so far. */
  prompt: string | undefined;
}

const KEYS = '↑↓ select  p pause  c cancel  s steer  a approve  r reject  q quit';

export function watchScreen({ loops, selected, folder, message, prompt }: View): string {
  const height = (process.stdout.rows || 24) - 1;
  const room = Math.max(3, Math.floor(height / 3));
  const first = Math.max(0, Math.min(loops.indexOf(selected as Loop) - Math.floor(room / 2), loops.length - room));
  const shown = loops.slice(first, first + room);
  const [heading = '', ...rows] = listRows(shown, folder);
  const table = shown.map((loop, index) => {
    const row = fit(`${loop === selected ? '›' : ' '} ${rows[index]}`);
    return paint(loop === selected ? 'inverse' : STATUS_COLOURS[loop.status], row);
  });
  const running = loops.filter(({ status }) => status === 'running').length;
  const top = [
    paint('bold', fit(`Ralph · ${plural(loops.length, 'loop')}, ${running} running · ${folder}`)),
    '',
    ...(selected
      ? [paint('dim', fit(`  ${heading}`)), ...table]
      : ['No loop yet. Start one with /ralph-loop or ralph run.']),
    paint('dim', '─'.repeat((process.stdout.columns || 80) - 1)),
  ];
  const bottom = ['', paint('yellow', fit(message ?? '')), prompt ?? `${paint('dim', fit(KEYS))}\x1b[?25l`];
  const detail = selected ? statusOf(selected, 'terminal', false).split('\n') : [];
  const body = detail
    .slice(0, Math.max(0, height - top.length - bottom.length))
    .map((line, index) => (index === 0 ? paint('bold', fit(line)) : fit(line)));
  return [...top, ...body, ...bottom].join('\n');
}
