"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.colourOfLine = exports.colourPatch = exports.logOf = void 0;
exports.logTable = logTable;
exports.logEnding = logEnding;
exports.logJson = logJson;
exports.kindOfLine = kindOfLine;
exports.changeOf = changeOf;
exports.linesChanged = linesChanged;
const columns_js_1 = require("../base/columns.js");
const text_js_1 = require("../base/text.js");
const proof_words_js_1 = require("../guard/proof-words.js");
const evidence_js_1 = require("../loop/evidence.js");
const loop_js_1 = require("../loop/loop.js");
const tags_js_1 = require("../loop/tags.js");
const outline_js_1 = require("../work/plan/outline.js");
const colour_js_1 = require("./colour.js");
const summary_js_1 = require("./summary.js");
const words_js_1 = require("./words.js");
const LINE_KINDS = { '@': 'hunk', '+': 'added', '-': 'removed' };
const LINE_COLOURS = { file: 'bold', hunk: 'cyan', added: 'green', removed: 'red' };
const logOf = (history) => (0, words_js_1.stack)(logTable(history), logEnding(history.loop));
exports.logOf = logOf;
function logTable(history) {
    return iterationTable(history).map((row) => (process.stdout.isTTY ? (0, columns_js_1.fit)(row) : row));
}
function logEnding(loop) {
    return [(0, proof_words_js_1.verdictOf)(loop), (0, summary_js_1.headline)(loop), loop.detail, ...(0, proof_words_js_1.findingLines)(loop)].filter(Boolean);
}
function logJson({ iterations }) {
    return iterations.map(({ iteration, at, agent = null, own, words, evidence, difference }) => {
        return { iteration, ended_at: at, agent, ...own, files: difference?.files ?? null, gates: evidence, words };
    });
}
const colourPatch = (patch) => (0, text_js_1.inert)(patch).replace(/^.+$/gm, (line) => (0, colour_js_1.paint)((0, exports.colourOfLine)(line), line));
exports.colourPatch = colourPatch;
const colourOfLine = (line) => LINE_COLOURS[kindOfLine(line)];
exports.colourOfLine = colourOfLine;
function kindOfLine(line) {
    if (/^(diff --git|\+\+\+ (b\/|"|\/dev)|--- (a\/|"|\/dev))/.test(line))
        return 'file';
    return LINE_KINDS[line.charAt(0)] ?? 'context';
}
function changeOf(difference) {
    if (!difference)
        return '?';
    const { added, removed } = linesChanged(difference);
    return difference.files.length > 0 ? `${(0, text_js_1.plural)(difference.files.length, 'file')} +${added} -${removed}` : 'none';
}
function linesChanged({ files }) {
    const sum = (key) => files.reduce((total, file) => total + file[key], 0);
    return { added: sum('added'), removed: sum('removed') };
}
function iterationTable({ loop, iterations }) {
    if (iterations.length === 0)
        return [];
    const ids = new Map((0, outline_js_1.tasksOf)(loop).map(({ key, id }) => [key, (0, text_js_1.oneLine)(id, 24)]));
    const ifPlan = (cell) => (ids.size > 0 ? [cell] : []);
    const namesAgents = (0, loop_js_1.hasRunner)(loop) || new Set(iterations.map(({ agent }) => agent)).size > 1;
    const ifAgents = (cell) => (namesAgents ? [cell] : []);
    const rows = iterations.map(({ iteration, task = '', agent = '-', at, own, difference, evidence, words }) => [
        String(iteration),
        ...ifPlan(ids.get(task) ?? '-'),
        (0, text_js_1.clockTime)(at),
        (0, text_js_1.span)(own.ms),
        (0, text_js_1.amount)(own.tokens),
        changeOf(difference),
        gatesCell(evidence),
        ...ifAgents((0, text_js_1.oneLine)(agent, 30)),
        (0, tags_js_1.lastWords)(words, 80),
    ]);
    return (0, columns_js_1.columns)([
        ['#', ...ifPlan('TASK'), 'ENDED', 'TOOK', 'TOKENS', 'CHANGED', 'GATES', ...ifAgents('AGENT'), 'LAST WORDS'],
        ...rows,
    ]);
}
function gatesCell(evidence) {
    if (evidence.length === 0)
        return '-';
    const notable = evidence.filter(({ result }) => result !== 'pass');
    if (notable.length > 0)
        return notable.map(({ gate, result }) => `${gate} ${evidence_js_1.RESULT_WORDS[result]}`).join(', ');
    return `${evidence.map(({ gate }) => gate).join(', ')} passed`;
}
