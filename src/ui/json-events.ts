// What `ralph run --json` prints: one event on each line.
import { inertJson } from '../base/text.js';
import type { RunEvent } from '../engine/run-events.js';
import type { Loop } from '../loop/loop.js';
import { tasksOf } from '../work/plan/outline.js';
import { jsonOf } from './json.js';
import type { Display } from './progress.js';

export function jsonDisplay(started: Loop): Display {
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
