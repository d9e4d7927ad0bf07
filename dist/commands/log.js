"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const node_fs_1 = require("node:fs");
const promises_1 = require("node:timers/promises");
const detach_js_1 = require("../actions/detach.js");
const history_js_1 = require("../actions/history.js");
const select_js_1 = require("../actions/select.js");
const process_js_1 = require("../base/process.js");
const text_js_1 = require("../base/text.js");
const loop_js_1 = require("../loop/loop.js");
const read_js_1 = require("../store/read.js");
const history_js_2 = require("../ui/history.js");
const summary_js_1 = require("../ui/summary.js");
exports.command = {
    verb: 'log',
    summary: 'Show a line for each iteration',
    loop: true,
    options: ['json', 'follow'],
    run: log,
};
async function log({ caller, wanted, given }) {
    const loop = (0, select_js_1.loopToShow)(caller, wanted);
    if (given.follow)
        return follow(loop, given.json === true);
    const history = await (0, history_js_1.readHistory)(loop);
    return { text: (0, history_js_2.logOf)(history), json: (0, history_js_2.logJson)(history) };
}
const POLL_MS = 300;
async function follow(start, json) {
    const showsOutput = start.owner.detached === true && !json;
    const printNews = showsOutput ? outputPrinter() : iterationPrinter(json);
    for (;;) {
        const loop = (0, read_js_1.readLoop)(start);
        const isOver = !isAtWork(loop);
        await printNews(loop);
        const isSummarized = showsOutput && loop.owner.session === start.owner.session && loop.reason !== 'interrupted';
        if (isOver)
            return { text: isSummarized || json ? '' : (0, history_js_2.logEnding)(loop).join('\n'), exitCode: (0, summary_js_1.exitCodeOf)(loop) };
        if (process.stdout.destroyed || process.stdout.errored)
            return { text: '' };
        await (0, promises_1.setTimeout)(POLL_MS);
    }
}
function isAtWork(loop) {
    const { process, yielded } = loop.owner;
    if (loop.status === 'running')
        return true;
    return (yielded || (0, loop_js_1.hasRunner)(loop)) && process !== null && (0, process_js_1.isAlive)(process);
}
function outputPrinter() {
    let printed = 0;
    return async (loop) => {
        const file = (0, detach_js_1.outputFileOf)(loop);
        const size = (0, node_fs_1.statSync)(file, { throwIfNoEntry: false })?.size ?? 0;
        if (size <= printed)
            return;
        const stream = (0, node_fs_1.createReadStream)(file, { start: printed, end: size - 1, encoding: 'utf8' });
        for await (const text of stream)
            process.stdout.write((0, text_js_1.inert)(text));
        printed = size;
    };
}
function iterationPrinter(json) {
    let printed = 0;
    let lastState = '';
    return async (loop) => {
        const state = [loop.iteration, loop.phase, loop.status].join();
        if (state === lastState)
            return;
        lastState = state;
        const history = await (0, history_js_1.readHistory)(loop);
        const isBeingJudged = loop.status === 'running' && loop.phase === 'judging';
        const unsettled = isBeingJudged || loop.phase === 'working' ? loop.iteration : loop.iteration + 1;
        const settled = { ...history, iterations: history.iterations.filter(({ iteration }) => iteration < unsettled) };
        const lines = json ? (0, history_js_2.logJson)(settled).map((entry) => (0, text_js_1.inertJson)(entry)) : (0, history_js_2.logTable)(settled).map(text_js_1.inert);
        for (const line of lines.slice(printed))
            console.log(line);
        printed = Math.max(printed, lines.length);
    };
}
