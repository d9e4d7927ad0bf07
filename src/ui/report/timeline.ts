// The turning points of a loop. Plain iterations are listed elsewhere.
import { clockTime } from '../../base/format.js';
import type { Entry } from '../../store/journal.js';
import { html, type Markup, section } from './html.js';

export const timelineSection = (journal: Entry[]): Markup =>
  section('Timeline', html`<ol class="card">${journal.flatMap(eventItem)}</ol>`);

function eventItem(entry: Entry): Markup[] {
  const text = eventText(entry);
  if (text === undefined) return [];
  const day = new Date(entry.at).toDateString().slice(4, 10);
  const time = html`<time class="quiet" datetime="${entry.at}">${day} ${clockTime(entry.at)}</time>`;
  return [html`<li class="event">${time}<span class="lines">${text}</span></li>`];
}

function eventText(entry: Entry): Markup | string | undefined {
  switch (entry.type) {
    case 'start':
      return 'Started';
    case 'note':
      return entry.text;
    case 'rewind':
      return `Files rewound to checkpoint ${entry.to}`;
    case 'status':
      if (entry.status === 'running') return 'Resumed';
      return html`<span class="tone ${entry.status}">${entry.status} (${entry.reason})</span> in iteration ${entry.iteration}. ${entry.detail}`;
    case 'gates': {
      const refusal = entry.evidence.find(({ result }) => result === 'retry');
      if (!refusal) return undefined;
      return html`<a href="#iteration-${entry.iteration}">Iteration ${entry.iteration}</a> sent back by ${refusal.gate}: ${refusal.detail}`;
    }
    default:
      return undefined;
  }
}
