"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.startMessage = startMessage;
exports.termsOf = termsOf;
const columns_js_1 = require("../base/columns.js");
const format_js_1 = require("../base/format.js");
const text_js_1 = require("../base/text.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const tags_js_1 = require("../loop/tags.js");
const ORIGINS = { flag: '', config: ' (config)', preset: ' (preset)', prompt: ' (from the prompt)' };
function startMessage({ loop, notices, origins }, syntax) {
    const stop = syntax === 'terminal' ? 'Ctrl-C pauses it.' : `${(0, caller_js_1.spell)(syntax, 'cancel')} ends it.`;
    return [`Ralph loop ${(0, loop_js_1.titleOf)(loop)} started. ${stop}`, ...termsOf(loop, origins), ...notices].join('\n');
}
function termsOf(loop, origins) {
    const term = (key, text) => {
        const origin = origins?.[key];
        return text ? [`${text}${origins ? (origin ? ORIGINS[origin] : ' (default)') : ''}`] : [];
    };
    const limits = [
        ...term('max_iterations', loop.max_iterations ? (0, text_js_1.plural)(loop.max_iterations, 'iteration') : 'unlimited iterations'),
        ...term('max_time', loop.max_time),
        ...term('max_tokens', loop.max_tokens && `${(0, format_js_1.amount)(loop.max_tokens)} tokens`),
        ...term('max_cost', loop.max_cost && `$${loop.max_cost}`),
        ...term('stall', loop.stall ? `pause after ${loop.stall} with no change` : 'no stall check'),
    ];
    const pacing = ['items_per_iteration', 'reflect_every', 'approve_each'].flatMap((key) => term(key, loop[key] && `${(0, options_js_1.flagOf)(key)}${loop[key] === true ? '' : ` ${loop[key]}`}`));
    const delivery = loop.deliver === 'edit-only'
        ? []
        : ['deliver', 'autofix', 'merge'].flatMap((key) => term(key, `${key} ${loop[key]}`));
    const rows = [
        ['Task', [(0, text_js_1.oneLine)(loop.prompt, 70)]],
        ['Done on', claimOf(loop, term)],
        ['Limits', [limits.join(', ')]],
        ['Checks', loop.verify.flatMap(({ run, final }) => term('verify', final ? `${run}, on the final claim` : run))],
        ['Protected', term('protect', loop.protect.join(', '))],
        ['Review', [...term('review', loop.review && 'by a separate agent'), ...loop.accept]],
        ['Pacing', pacing.length > 0 ? [pacing.join(', ')] : []],
        ['Delivery', delivery.length > 0 ? [delivery.join(', '), ...(loop.delivery?.url ? [loop.delivery.url] : [])] : []],
        [
            'Runs',
            loop.owner?.headless
                ? [
                    `${[loop.host, ...loop.host_args].join(' ')}, ${term('context', `${loop.context} context`)}`,
                    `in ${loop.folder}`,
                ]
                : [],
        ],
    ];
    return (0, columns_js_1.columns)(rows.flatMap(([label, lines]) => lines.map((line, index) => [index === 0 ? label : '', line])), '  ');
}
function claimOf(loop, term) {
    if (loop.plan)
        return [`every item of ${loop.plan}`];
    if (loop.until_moved)
        return [`${loop.until_moved} all moved`];
    if (loop.completion_promise !== null)
        return term('completion_promise', (0, tags_js_1.promiseTag)(loop.completion_promise));
    return [loop.verify.length > 0 ? 'the checks passing' : 'no promise: it runs to its limit'];
}
