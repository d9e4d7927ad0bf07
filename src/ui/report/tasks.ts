// A line for each task, which opens onto the iterations that worked on it.

import type { History } from '../../actions/history.js';
import { oneLine, plural } from '../../base/text.js';
import { shownWords } from '../../guard/proof-words.js';
import { allFindings } from '../../guard/state.js';
import type { Loop } from '../../loop/loop.js';
import { bareTitle, type TaskView } from '../../loop/tasks.js';
import { tasksOf } from '../../work/plan/outline.js';
import { type TaskReport, taskReports } from '../tasks.js';
import { costOf } from '../words.js';
import { findingItem } from './evidence.js';
import { html, type Markup, NOTHING, section } from './html.js';
import { iterationItem } from './iteration.js';

type Iterations = History['iterations'];

export function tasksSection({ loop, iterations }: History): Markup {
  const tasks = tasksOf(loop);
  if (tasks.length === 0) return NOTHING;
  const reports = taskReports(loop);
  const items = tasks.map((task, index) => {
    const own = iterations.filter((iteration) => iteration.task === task.key);
    return taskItem(loop, task, reports[index] as TaskReport, own);
  });
  return section('Tasks', html`<div class="card tasks">${items}</div>`);
}

/** All of them where there is no plan. With one, such as worked on its final claim, or on a task that has left it. */
export function iterationsOfNoTask({ loop, iterations }: History): Iterations {
  const keys = new Set(tasksOf(loop).map(({ key }) => key));
  return iterations.filter(({ task = '' }) => !keys.has(task));
}

export const anchorOf = ({ key }: TaskView): string => `task-${key}`;

function taskItem(loop: Loop, view: TaskView, task: TaskReport, iterations: Iterations): Markup {
  const [line, anchor] = [taskLine(task, shownWords(view.shown)), anchorOf(view)];
  if (iterations.length === 0) return html`<div class="task" id="${anchor}"><div class="line">${line}</div></div>`;
  const findings = allFindings(loop)
    .filter((finding) => finding.task === view.key)
    .map(findingItem);
  const shown = task.shown_by.map((name) => html`<li>Fails without it: <code>${name}</code></li>`);
  const evidence = findings.length + shown.length > 0 ? html`<ul>${findings}${shown}</ul>` : NOTHING;
  const items = iterations.map((iteration) => iterationItem(loop, iteration, iterations.length === 1));
  const open = task.proof === 'doubtful' ? html` open` : NOTHING;
  return html`<details class="task" id="${anchor}"${open}><summary class="line">${line}</summary>${evidence}${items}</details>`;
}
function taskLine(task: TaskReport, evidence: string): Markup {
  const tone = task.proof === 'doubtful' ? 'caution' : task.status;
  const result = task.proof && task.proof !== 'unchecked' ? task.proof : task.status;
  const spent = task.iterations > 0 ? `${plural(task.iterations, 'iteration')} · ${costOf(task)}` : '';
  return html`<span class="tone ${tone}">${result}</span>
<span class="title"><b>${task.id}.</b> ${bareTitle(task)}<span class="quiet note">${oneLine(task.proof ? evidence : task.note, 300)}</span></span>
<span class="quiet">${spent}</span><code class="quiet" title="Its commit">${task.commit?.slice(0, 7) ?? ''}</code>`;
}
