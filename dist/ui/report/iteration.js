"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gateRows = void 0;
exports.iterationSection = iterationSection;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../../base/files.js");
const format_js_1 = require("../../base/format.js");
const locate_js_1 = require("../../base/locate.js");
const text_js_1 = require("../../base/text.js");
const evidence_js_1 = require("../../gates/evidence.js");
const tags_js_1 = require("../../loop/tags.js");
const history_js_1 = require("../history.js");
const html_js_1 = require("./html.js");
const PATCH_CHARACTERS = 40_000;
const gateRows = (evidence) => (0, html_js_1.html) `<ul class="card">${evidence.map(({ gate, result, detail, content }) => (0, html_js_1.html) `<li class="row ${result}"><b>${gate}</b><span class="tone">${evidence_js_1.RESULT_WORDS[result]}</span><span>${(0, evidence_js_1.detailOf)(detail)}</span><code class="quiet" title="The content that this holds for">${content?.slice(0, 7)}</code></li>`)}</ul>`;
exports.gateRows = gateRows;
function iterationSection(loop, { iteration, at, own, words, evidence, difference }) {
    const notable = evidence.findLast(({ result }) => result !== 'pass') ?? evidence.at(-1);
    const badge = notable &&
        (0, html_js_1.html) ` <span class="tone ${notable.result}">${notable.result === 'pass' ? 'gates' : notable.gate} ${evidence_js_1.RESULT_WORDS[notable.result]}</span>`;
    const logs = evidence.flatMap(({ gate, log }) => {
        const file = log && (0, locate_js_1.recordsOf)(loop, (0, node_path_1.basename)(log));
        return file && (0, node_fs_1.existsSync)(file)
            ? [(0, html_js_1.html) `<h3>Output of ${gate}</h3><pre>${(0, text_js_1.usefulEnd)((0, files_js_1.readEnd)(file, 16_000))}</pre>`]
            : [];
    });
    return (0, html_js_1.html) `<details id="iteration-${iteration}"><summary><b>${iteration}.</b> ${(0, tags_js_1.lastWords)(words, 110)}${badge}
<span class="quiet">${(0, format_js_1.clockTime)(at)} · ${(0, format_js_1.span)(own.ms)} · ${(0, format_js_1.amount)(own.tokens)} tokens · changed: ${(0, history_js_1.changeOf)(difference)}</span></summary>
<h3>The agent said</h3><pre>${words}</pre>
${evidence.length > 0 && (0, html_js_1.html) `<h3>Gates</h3>${(0, exports.gateRows)(evidence)}`}${logs}
${difference?.files.length ? patchOf(difference.patch, `ralph diff ${loop.id} ${iteration}`) : false}</details>`;
}
function patchOf(patch, command) {
    const lines = patch
        .slice(0, PATCH_CHARACTERS)
        .trimEnd()
        .split('\n')
        .filter((line) => !/^(index |\+\+\+ b\/|--- a\/)/.test(line));
    const cut = patch === '' || patch.length > PATCH_CHARACTERS;
    return (0, html_js_1.html) `<h3>Diff</h3>${patch && (0, html_js_1.html) `<pre>${lines.map((line) => (0, html_js_1.html) `<span class="${(0, history_js_1.kindOfLine)(line)}">${line || ' '}</span>`)}</pre>`}
${cut && (0, html_js_1.html) `<p class="quiet">Too long for this page. See all of it with <code>${command}</code>.</p>`}`;
}
