// What each worker of a parallel loop did when: a row for each, with a bar for each stretch of work and of gates.

import type { History } from '../../actions/history.js';
import { clockTime, span } from '../../base/text.js';
import { bareTitle } from '../../loop/tasks.js';
import type { Entry } from '../../store/journal.js';
import { tasksOf } from '../../work/plan/outline.js';
import { html, type Markup, NOTHING, section } from './html.js';

interface Stretch {
  worker: number;
  task: string | null;
  activity: 'working' | 'checking';
  from: number;
  to: number;
}

export function workersSection({ loop, journal }: History): Markup {
  const stretches = stretchesOf(journal, loop.status === 'running');
  const start = stretches[0]?.from ?? 0;
  if (!start) return NOTHING;
  const end = stretches.reduce((latest, { to }) => Math.max(latest, to), start + 1);
  const percent = (ms: number) => ((100 * ms) / (end - start)).toFixed(2);
  const tasks = new Map(tasksOf(loop).map((task) => [task.key, task]));

  function bar({ task: key, activity, from, to }: Stretch): Markup {
    const task = tasks.get(key ?? '');
    const name = task ? `Task ${task.id}: ${bareTitle(task)}` : 'The final claim';
    const place = `left: ${percent(from - start)}%; width: ${percent(to - from)}%`;
    const title = `${name}, ${activity === 'working' ? 'agent' : 'gates'}, ${span(to - from)}`;
    return html`<span class="${activity}" style="${place}" title="${title}">${activity === 'working' ? (task?.id ?? '') : ''}</span>`;
  }

  const numbers = [...new Set(stretches.map(({ worker }) => worker))].sort((a, b) => a - b);
  const rows = numbers.map((number) => {
    const bars = stretches.filter(({ worker }) => worker === number).map(bar);
    return html`<div class="worker"><span class="quiet">Worker ${number}</span><div>${bars}</div></div>`;
  });
  const legend = 'Blue is an agent on that task, green its gates and landing.';
  const axis = html`<div class="axis quiet"><span>${clockTime(start)}</span><span>${legend}</span><span>${clockTime(end)}</span></div>`;
  return section('Workers', html`<figure>${rows}${axis}</figure>`);
}

/** In the order in which they began. After a kill, one ends with the last entry that the runner wrote. */
function stretchesOf(journal: Entry[], isRunning: boolean): Stretch[] {
  const stretches: Stretch[] = [];
  const open = new Map<number, Stretch>();
  for (const entry of journal) {
    if (entry.type === 'status' && entry.reason === 'interrupted') open.clear();
    const at = Date.parse(entry.at);
    for (const stretch of open.values()) stretch.to = at;
    if (entry.type !== 'worker') continue;
    const { worker, task, activity } = entry;
    open.delete(worker);
    if (activity !== 'working' && activity !== 'checking') continue;
    const stretch = { worker, task, activity, from: at, to: at };
    stretches.push(stretch);
    open.set(worker, stretch);
  }
  if (isRunning) for (const stretch of open.values()) stretch.to = Date.now();
  return stretches;
}
