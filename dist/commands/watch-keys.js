"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ACTIONS = void 0;
exports.scrolled = scrolled;
const answer_js_1 = require("../actions/answer.js");
const control_js_1 = require("../actions/control.js");
const history_js_1 = require("../actions/history.js");
const diff_js_1 = require("../git/diff.js");
const shadow_js_1 = require("../git/shadow.js");
const loop_js_1 = require("../loop/loop.js");
const history_js_2 = require("../ui/history.js");
const status_js_1 = require("../ui/status.js");
const PATCH_BYTES = 4 * 2 ** 20;
exports.ACTIONS = {
    return: {
        async act({ loop }) {
            return pageOf(`Status of ${(0, loop_js_1.titleOf)(loop)}`, (0, status_js_1.statusOf)(loop, 'terminal', await (0, history_js_1.changedSinceJudged)(loop)));
        },
    },
    l: { act: async ({ loop }) => pageOf(`Log of ${(0, loop_js_1.titleOf)(loop)}`, (0, history_js_2.logOf)(await (0, history_js_1.readHistory)(loop))) },
    d: {
        question: ({ settings }) => `Diff of which ${settings.plan ? 'task' : 'iteration'}? Enter for all`,
        act: ({ loop }, typed) => diffPage(loop, typed),
    },
    p: { act: async ({ request }) => `Paused ${(await (0, control_js_1.pauseLoop)(request)).id}.` },
    c: {
        question: () => 'Cancel it? Type y',
        act: async ({ request }, typed) => (/^y(es)?$/i.test(typed) ? `Cancelled ${(await (0, control_js_1.cancelLoop)(request)).id}.` : ''),
    },
    s: {
        question: () => 'Guidance',
        act: async ({ request }, typed) => `${(await (0, control_js_1.steerLoop)(request, typed)).id} gets that with its next iteration.`,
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
        question: () => `Note to ${verb} with, if any`,
        async act({ request }, note) {
            const { loop, clearsFindings } = await (0, answer_js_1.answerRequest)(request, verb, note);
            if (clearsFindings)
                return 'You cleared its findings.';
            return `${loop.detail}. Continue with: ralph resume ${request.wanted}`;
        },
    };
}
async function diffPage(loop, name) {
    const isTask = name && loop.settings.plan;
    const [from, to] = isTask ? await (0, history_js_1.endsOfTask)(loop, name) : await (0, history_js_1.endsOfDiff)(loop, name);
    const patch = await (0, diff_js_1.patchBetween)((0, shadow_js_1.shadowOf)(loop), from, to, { most: PATCH_BYTES });
    if (patch.length === 0)
        return 'No file changed.';
    const part = name ? `, ${isTask ? 'task' : 'iteration'} ${name}` : '';
    const cut = patch.length >= PATCH_BYTES ? '\nToo long for this page. See all of it with ralph diff.' : '';
    return { ...pageOf(`Diff of ${(0, loop_js_1.titleOf)(loop)}${part}`, patch.toString() + cut), isPatch: true };
}
const pageOf = (title, text) => ({ title, lines: text.trimEnd().split('\n'), top: 0 });
