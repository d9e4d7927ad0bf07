// One iteration in full: what the agent said, what the gates said, and its diff.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { History } from '../../actions/history.js';
import { readEnd } from '../../base/files.js';
import { recordsOf } from '../../base/locate.js';
import { amount, clockTime, span, usefulEnd } from '../../base/text.js';
import { RESULT_WORDS } from '../../loop/evidence.js';
import type { Evidence, Loop } from '../../loop/loop.js';
import { lastWords } from '../../loop/tags.js';
import type { Entry } from '../../store/journal.js';
import { changeOf, kindOfLine } from '../history.js';
import { gateList } from './evidence.js';
import { html, type Markup, markdown, NOTHING, plainText, section } from './html.js';

type Iteration = History['iterations'][number];

const PATCH_CHARACTERS = 40_000;

export function iterationsSection(loop: Loop, iterations: Iteration[]): Markup {
  if (iterations.length === 0) return NOTHING;
  const items = iterations.map((iteration) => iterationItem(loop, iteration, false));
  return section('Iterations', items);
}

export function iterationItem(loop: Loop, entry: Iteration, isOpen: boolean): Markup {
  const { iteration, at, own, words, evidence, difference } = entry;
  const facts = [clockTime(at), span(own.ms), `${amount(own.tokens)} tokens`, `changed: ${changeOf(difference)}`];
  return html`<details id="iteration-${iteration}"${isOpen ? ' open' : ''}>
<summary><b>Iteration ${iteration}.</b> ${lastWords(plainText(words), 80)} ${badgeOf(evidence)}<span class="quiet">${facts.join(' · ')}</span></summary>
<h3>The agent said</h3>${markdown(words)}${gatesPart(loop, evidence)}${diffPart(loop, entry)}</details>`;
}

function badgeOf(evidence: Evidence[]): Markup {
  if (evidence.length === 0) return NOTHING;
  const { gate = 'gates', result = 'pass' } = evidence.findLast(({ result }) => result !== 'pass') ?? {};
  return html`<span class="tone ${result}">${gate} ${RESULT_WORDS[result]}</span>`;
}

function gatesPart(loop: Loop, evidence: Evidence[]): Markup {
  if (evidence.length === 0) return NOTHING;
  return html`<h3>Gates</h3>${gateList(evidence)}${evidence.map((each) => outputPart(loop, each))}`;
}

function outputPart(loop: Loop, { gate, log }: Evidence): Markup {
  if (!log) return NOTHING;
  const file = recordsOf(loop, basename(log));
  const output = existsSync(file) ? usefulEnd(readEnd(file, 16_000)) : '';
  return output ? html`<h3>Output of ${gate}</h3><pre>${output}</pre>` : NOTHING;
}

function diffPart(loop: Loop, { iteration, difference }: Iteration): Markup {
  if (!difference?.files.length) return NOTHING;
  const { patch } = difference;
  const rest = html`<p class="quiet">Too long for this page. See all of it with <code>ralph diff ${loop.id} ${iteration}</code>.</p>`;
  // Once a page has had its share of patches, the rest are empty.
  if (patch === '') return html`<h3>Diff</h3>${rest}`;
  return html`<h3>Diff</h3><pre>${patchLines(patch)}</pre>${patch.length > PATCH_CHARACTERS ? rest : NOTHING}`;
}

function patchLines(patch: string): Markup[] {
  const lines = patch.slice(0, PATCH_CHARACTERS).trimEnd().split('\n');
  const telling = lines.filter((line) => !/^(index |\+\+\+ b\/|--- a\/)/.test(line));
  return telling.map((line) => html`<span class="${kindOfLine(line)}">${line || ' '}</span>`);
}

/** The turning points of a loop. Plain iterations are listed elsewhere. */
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
