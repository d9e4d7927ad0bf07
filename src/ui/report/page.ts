// The report: one page with no script and no request. The verdict comes first, and then what needs the person.

import type { History } from '../../actions/history.js';
import { titleOf } from '../../loop/loop.js';
import { needsOf } from '../needs.js';
import { evidenceSection, findingsSection } from './evidence.js';
import { header, needsSection } from './header.js';
import { html, section } from './html.js';
import { iterationsSection, timelineSection } from './iteration.js';
import { plotsSection, scoreSection } from './plots.js';
import { style } from './style.js';
import { iterationsOfNoTask, tasksSection } from './tasks.js';
import { workersSection } from './workers.js';

/** How much of the diffs is read for one page. */
export const PATCH_BYTES = 32 * 2 ** 20;

export function reportOf(history: History, changedSinceJudged: boolean): string {
  const { loop } = history;
  const needs = needsOf(loop);
  const sections = [
    header(history, needs, changedSinceJudged),
    needsSection(loop, needs),
    scoreSection(loop),
    tasksSection(history),
    evidenceSection(loop, changedSinceJudged),
    findingsSection(loop),
    workersSection(history),
    timelineSection(history.journal),
    plotsSection(history),
    iterationsSection(loop, iterationsOfNoTask(history)),
    section('Prompt', html`<pre>${loop.prompt}</pre>`),
  ];
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="referrer" content="no-referrer"><meta http-equiv="x-dns-prefetch-control" content="off">
<link rel="icon" href="data:,"><title>Ralph loop ${titleOf(loop)}: ${loop.status}</title><style>${style}</style></head><body>
${sections}
</body></html>
`.source;
}
