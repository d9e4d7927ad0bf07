"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.pageHeight = void 0;
exports.overviewScreen = overviewScreen;
exports.pageScreen = pageScreen;
exports.taskReview = taskReview;
const columns_js_1 = require("../base/columns.js");
const text_js_1 = require("../base/text.js");
const proof_js_1 = require("../guard/proof.js");
const proof_words_js_1 = require("../guard/proof-words.js");
const state_js_1 = require("../guard/state.js");
const tasks_js_1 = require("../loop/tasks.js");
const outline_js_1 = require("../work/plan/outline.js");
const colour_js_1 = require("./colour.js");
const history_js_1 = require("./history.js");
const list_js_1 = require("./list.js");
const status_js_1 = require("./status.js");
const summary_js_1 = require("./summary.js");
const tasks_js_2 = require("./tasks.js");
const words_js_1 = require("./words.js");
const worker_lines_js_1 = require("./worker-lines.js");
const TASK_KEYS = [
    '←→ task  d diff  e what shows it  Esc back',
    'a accept  s send back  r reject its findings  x drop',
];
const KEYS = [
    '↑↓ select  ←→ task  Enter status  l log  d diff  q quit',
    'p pause  c cancel  s steer  a approve  r reject',
];
const PAGE_KEYS = '↑↓ scroll  Space, b page  g, G start, end  q back';
const HIDE_CURSOR = '\x1b[?25l';
const FEWEST_TASKS = 3;
function overviewScreen(view) {
    const top = [titleLine(view), '', ...loopTable(view), rule()];
    const keys = `${(view.task ? TASK_KEYS : KEYS).map((line) => (0, colour_js_1.paint)('dim', (0, columns_js_1.fit)(line))).join('\n')}${HIDE_CURSOR}`;
    const bottom = [(0, colour_js_1.paint)('yellow', (0, columns_js_1.fit)(view.message ?? '')), view.prompt ?? keys];
    const room = Math.max(0, screenHeight() - top.length - 1 - KEYS.length);
    const body = view.selected ? detailLines(view.selected, view.task, room).slice(0, room) : [];
    return [...top, ...body.map((line, index) => (0, colour_js_1.paint)(index === 0 ? 'bold' : undefined, (0, columns_js_1.fit)(line))), ...bottom].join('\n');
}
function pageScreen({ title, lines, isPatch, top }) {
    const shown = lines.slice(top, top + (0, exports.pageHeight)());
    const body = shown.map((line) => (0, colour_js_1.paint)(isPatch ? (0, history_js_1.colourOfLine)(line) : undefined, (0, columns_js_1.fit)(line.replaceAll('\t', '  '))));
    const place = `${top + 1}-${top + shown.length} of ${lines.length}`;
    return [(0, colour_js_1.paint)('bold', (0, columns_js_1.fit)(title)), rule(), ...body, (0, colour_js_1.paint)('dim', (0, columns_js_1.fit)(`${place} · ${PAGE_KEYS}`)) + HIDE_CURSOR].join('\n');
}
const pageHeight = () => Math.max(1, screenHeight() - 3);
exports.pageHeight = pageHeight;
function titleLine({ loops, folder }) {
    const running = loops.filter(({ status }) => status === 'running').length;
    return (0, colour_js_1.paint)('bold', (0, columns_js_1.fit)(`Ralph · ${(0, text_js_1.plural)(loops.length, 'loop')}, ${running} running · ${folder}`));
}
function loopTable({ loops, selected, folder }) {
    if (!selected)
        return ['No loop yet. Start one with /ralph-loop or ralph run.'];
    const room = Math.max(3, Math.floor(screenHeight() / 3));
    const centred = loops.indexOf(selected) - Math.floor(room / 2);
    const first = Math.max(0, Math.min(centred, loops.length - room));
    const shown = loops.slice(first, first + room);
    const [heading, ...rows] = (0, list_js_1.listRows)(shown, folder);
    const table = shown.map((loop, index) => loop === selected ? (0, colour_js_1.paint)('inverse', (0, columns_js_1.fit)(`› ${rows[index]}`)) : (0, colour_js_1.paint)((0, colour_js_1.colourOf)(loop), (0, columns_js_1.fit)(`  ${rows[index]}`)));
    return [(0, colour_js_1.paint)('dim', (0, columns_js_1.fit)(`  ${heading}`)), ...table];
}
function detailLines(loop, taskId, room) {
    const tasks = (0, outline_js_1.tasksOf)(loop);
    const task = tasks.find(({ id }) => id === taskId);
    if (task)
        return [
            `Task ${task.id} (${tasks.indexOf(task) + 1} of ${tasks.length}): ${(0, tasks_js_1.bareTitle)(task)}`,
            ...taskReview(loop, task),
        ];
    if (!loop.settings.plan)
        return (0, status_js_1.statusOf)(loop, 'terminal', false).split('\n');
    const opening = (0, words_js_1.stack)((0, summary_js_1.planOpening)(loop, 'terminal', (0, status_js_1.statusHeading)(loop)), (0, worker_lines_js_1.workerLines)(loop), (0, status_js_1.latestMessages)(loop)).split('\n');
    const most = Math.max(FEWEST_TASKS, room - opening.length - 3);
    return [...opening, ...(0, tasks_js_2.taskLines)(loop, most, 'press Enter')];
}
const screenHeight = () => (process.stdout.rows || 24) - 1;
const rule = () => (0, colour_js_1.paint)('dim', '─'.repeat((process.stdout.columns || 80) - 1));
function taskReview(loop, task) {
    const proof = task.status === 'done' ? (0, proof_js_1.proofOfTask)(loop, task.key) : null;
    const { by = [], note } = task.shown ?? {};
    const findings = (0, state_js_1.allFindings)(loop).filter((finding) => finding.task === task.key);
    return [
        proof ? `${proof_words_js_1.PROOF_WORDS[proof]}${note ? `: ${note}` : ''}.` : `It is ${task.status}. ${task.note}`,
        ...(by.length > 0 ? ['These fail without it, and pass with it:', ...(0, words_js_1.indented)(by.map(text_js_1.inert))] : []),
        ...(0, proof_words_js_1.findingBlocks)(loop, findings),
        ...(task.guidance ?? []).map((text) => `You said: ${(0, text_js_1.oneLine)(text, 300)}`),
    ];
}
