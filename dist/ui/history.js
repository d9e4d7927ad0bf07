"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.logOf = void 0;
exports.linesChanged = linesChanged;
exports.changeOf = changeOf;
exports.logTable = logTable;
exports.logEnding = logEnding;
exports.logJson = logJson;
exports.kindOfLine = kindOfLine;
exports.colourPatch = colourPatch;
const columns_js_1 = require("../base/columns.js");
const format_js_1 = require("../base/format.js");
const text_js_1 = require("../base/text.js");
const evidence_js_1 = require("../gates/evidence.js");
const verdict_js_1 = require("../gates/verdict.js");
const tags_js_1 = require("../loop/tags.js");
const summary_js_1 = require("./summary.js");
const words_js_1 = require("./words.js");
function linesChanged({ files }) {
    return files.reduce((sum, file) => ({ added: sum.added + file.added, removed: sum.removed + file.removed }), {
        added: 0,
        removed: 0,
    });
}
function changeOf(difference) {
    if (!difference)
        return '?';
    const { added, removed } = linesChanged(difference);
    return difference.files.length > 0 ? `${(0, text_js_1.plural)(difference.files.length, 'file')} +${added} -${removed}` : 'none';
}
const logOf = (history) => [...logTable(history), ...logEnding(history.loop)].join('\n');
exports.logOf = logOf;
function logTable({ iterations }) {
    const rows = iterations.map(({ iteration, at, own, difference, evidence, words }) => {
        const open = evidence
            .filter(({ result }) => result !== 'pass')
            .map(({ gate, result }) => `${gate} ${evidence_js_1.RESULT_WORDS[result]}`);
        const gates = open.join(', ') || (evidence.length > 0 ? `${evidence.map(({ gate }) => gate).join(', ')} passed` : '-');
        return [
            String(iteration),
            (0, format_js_1.clockTime)(at),
            (0, format_js_1.span)(own.ms),
            (0, format_js_1.amount)(own.tokens),
            changeOf(difference),
            gates,
            (0, tags_js_1.lastWords)(words, 80),
        ];
    });
    const table = rows.length > 0 ? (0, columns_js_1.columns)([['#', 'ENDED', 'TOOK', 'TOKENS', 'CHANGED', 'GATES', 'LAST WORDS'], ...rows]) : [];
    return table.map((row) => (process.stdout.isTTY ? (0, columns_js_1.fit)(row) : row));
}
function logEnding(loop) {
    return [(0, verdict_js_1.verdictOf)(loop) ?? '', (0, summary_js_1.headline)(loop), loop.detail, ...(0, verdict_js_1.findingLines)(loop)].filter(Boolean);
}
function logJson({ iterations }) {
    return iterations.map(({ iteration, at, own, words, evidence, difference }) => {
        return { iteration, ended_at: at, ...own, files: difference?.files ?? null, gates: evidence, words };
    });
}
function kindOfLine(line) {
    if (/^(diff --git|\+\+\+ (b\/|"|\/dev)|--- (a\/|"|\/dev))/.test(line))
        return 'file';
    return { '@': 'hunk', '+': 'added', '-': 'removed' }[line.charAt(0)] ?? 'context';
}
function colourPatch(patch) {
    const colours = { file: 'bold', hunk: 'cyan', added: 'green', removed: 'red' };
    return (0, text_js_1.inert)(patch).replace(/^.+$/gm, (line) => {
        const colour = colours[kindOfLine(line)];
        return colour ? (0, words_js_1.paint)(colour, line) : line;
    });
}
