"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ACTIONS = void 0;
exports.scrolled = scrolled;
const answer_js_1 = require("../actions/answer.js");
const control_js_1 = require("../actions/control.js");
const history_js_1 = require("../actions/history.js");
const select_js_1 = require("../actions/select.js");
const skip_js_1 = require("../actions/skip.js");
const steer_js_1 = require("../actions/steer.js");
const text_js_1 = require("../base/text.js");
const loop_js_1 = require("../loop/loop.js");
const history_js_2 = require("../ui/history.js");
const status_js_1 = require("../ui/status.js");
const watch_js_1 = require("../ui/watch.js");
const steer_js_2 = require("./steer.js");
const SELECT_FIRST = 'Select a task first, with ← and →.';
const PATCH_BYTES = 4 * 2 ** 20;
exports.ACTIONS = {
    return: {
        async act({ loop }) {
            return pageOf(`Status of ${(0, loop_js_1.titleOf)(loop)}`, (0, status_js_1.statusOf)(loop, 'terminal', await (0, history_js_1.changedSinceJudged)(loop)));
        },
    },
    l: { act: async ({ loop }) => pageOf(`Log of ${(0, loop_js_1.titleOf)(loop)}`, (0, history_js_2.logOf)(await (0, history_js_1.readHistory)(loop))) },
    d: {
        question: ({ loop, task }) => task ? undefined : `Diff of which ${loop.settings.plan ? 'task' : 'iteration'}? Enter for all`,
        act: ({ loop, task }, typed) => diffPage(loop, task ?? typed),
    },
    e: {
        act: async ({ loop, task }) => task ? pageOf(`Task ${task}`, (0, watch_js_1.taskReview)(loop, (0, select_js_1.taskNamed)(loop, task)).join('\n')) : SELECT_FIRST,
    },
    x: {
        question: ({ task }) => task && `Drop task ${task}, and take out its work? Type y`,
        async act({ request, task }, typed) {
            if (!task)
                return SELECT_FIRST;
            if (!/^y(es)?$/i.test(typed))
                return '';
            const { loop, undo } = await (0, skip_js_1.skipTask)(request, task);
            return `Dropped task ${task}.${undo ? ` To bring it back: ralph rewind ${loop.id} ${undo}` : ''}`;
        },
    },
    p: { act: async ({ request }) => `Paused ${(await (0, control_js_1.pauseLoop)(request)).id}.` },
    c: {
        question: () => 'Cancel it? Type y',
        act: async ({ request }, typed) => (/^y(es)?$/i.test(typed) ? `Cancelled ${(await (0, control_js_1.cancelLoop)(request)).id}.` : ''),
    },
    s: {
        question: ({ task }) => (task ? `Guidance for task ${task}` : 'Guidance'),
        act: async ({ request, task }, typed) => (0, text_js_1.oneLine)((0, steer_js_2.steeredMessage)(await (0, steer_js_1.steerLoop)(request, typed, task), 'terminal'), 200),
    },
    a: answering('approve'),
    r: answering('reject'),
};
function scrolled(page, key, height) {
    const all = page.lines.length;
    const steps = {
        ...{ up: -1, k: -1, down: 1, j: 1 },
        ...{ b: -height, pageup: -height, space: height, pagedown: height },
        ...{ g: -all, home: -all, G: all, end: all },
    };
    return { ...page, top: Math.max(0, Math.min(page.top + (steps[key] ?? 0), all - height)) };
}
function answering(verb) {
    return {
        question: ({ task }) => (task && verb === 'approve' ? undefined : `Note to ${verb} with, if any`),
        async act({ request, task }, note) {
            const { loop, text, clearsFindings } = await (0, answer_js_1.answerRequest)(request, verb, note, task);
            if (clearsFindings)
                return 'You cleared its findings.';
            return loop.status === 'running'
                ? text
                : `${text.replace(/\.$/, '')}. Continue with: ralph resume ${request.wanted}`;
        },
    };
}
async function diffPage(loop, name) {
    const isTask = name && loop.settings.plan;
    const patch = await (isTask ? history_js_1.patchOfTask : history_js_1.patchOfCheckpoint)(loop, name, { most: PATCH_BYTES });
    if (patch.length === 0)
        return 'No file changed.';
    const part = name ? `, ${isTask ? 'task' : 'iteration'} ${name}` : '';
    const cut = patch.length >= PATCH_BYTES ? '\nToo long for this page. See all of it with ralph diff.' : '';
    return { ...pageOf(`Diff of ${(0, loop_js_1.titleOf)(loop)}${part}`, patch.toString() + cut), isPatch: true };
}
const pageOf = (title, text) => ({ title, lines: text.trimEnd().split('\n'), top: 0 });
