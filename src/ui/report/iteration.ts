import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { History } from '../../actions/history.js';
import { readEnd } from '../../base/files.js';
import { amount, clockTime, span } from '../../base/format.js';
import { recordsOf } from '../../base/locate.js';
import { usefulEnd } from '../../base/text.js';
import { detailOf, RESULT_WORDS } from '../../gates/evidence.js';
import type { Evidence, Loop } from '../../loop/loop.js';
import { lastWords } from '../../loop/tags.js';
import { changeOf, kindOfLine } from '../history.js';
import { html, type Markup } from './html.js';

const PATCH_CHARACTERS = 40_000;

export const gateRows = (evidence: Evidence[]): Markup =>
  html`<ul class="card">${evidence.map(
    ({ gate, result, detail, content }) =>
      html`<li class="row ${result}"><b>${gate}</b><span class="tone">${RESULT_WORDS[result]}</span><span>${detailOf(detail)}</span><code class="quiet" title="The content that this holds for">${content?.slice(0, 7)}</code></li>`,
  )}</ul>`;

export function iterationSection(
  loop: Loop,
  { iteration, at, own, words, evidence, difference }: History['iterations'][number],
): Markup {
  const notable = evidence.findLast(({ result }) => result !== 'pass') ?? evidence.at(-1);
  const badge =
    notable &&
    html` <span class="tone ${notable.result}">${notable.result === 'pass' ? 'gates' : notable.gate} ${RESULT_WORDS[notable.result]}</span>`;
  const logs = evidence.flatMap(({ gate, log }) => {
    const file = log && recordsOf(loop, basename(log));
    return file && existsSync(file)
      ? [html`<h3>Output of ${gate}</h3><pre>${usefulEnd(readEnd(file, 16_000))}</pre>`]
      : [];
  });
  return html`<details id="iteration-${iteration}"><summary><b>${iteration}.</b> ${lastWords(words, 110)}${badge}
<span class="quiet">${clockTime(at)} · ${span(own.ms)} · ${amount(own.tokens)} tokens · changed: ${changeOf(difference)}</span></summary>
<h3>The agent said</h3><pre>${words}</pre>
${evidence.length > 0 && html`<h3>Gates</h3>${gateRows(evidence)}`}${logs}
${difference?.files.length ? patchOf(difference.patch, `ralph diff ${loop.id} ${iteration}`) : false}</details>`;
}

function patchOf(patch: string, command: string): Markup {
  const lines = patch
    .slice(0, PATCH_CHARACTERS)
    .trimEnd()
    .split('\n')
    .filter((line) => !/^(index |\+\+\+ b\/|--- a\/)/.test(line));
  const cut = patch === '' || patch.length > PATCH_CHARACTERS;
  return html`<h3>Diff</h3>${patch && html`<pre>${lines.map((line) => html`<span class="${kindOfLine(line)}">${line || ' '}</span>`)}</pre>`}
${cut && html`<p class="quiet">Too long for this page. See all of it with <code>${command}</code>.</p>`}`;
}
