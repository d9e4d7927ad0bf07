"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.startMessage = startMessage;
exports.termsAndNotices = termsAndNotices;
exports.termsOf = termsOf;
const columns_js_1 = require("../base/columns.js");
const format_js_1 = require("../base/format.js");
const text_js_1 = require("../base/text.js");
const state_js_1 = require("../gates/delivery/state.js");
const proof_js_1 = require("../gates/proof.js");
const caller_js_1 = require("../loop/caller.js");
const goal_js_1 = require("../loop/goal.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const tags_js_1 = require("../loop/tags.js");
const score_js_1 = require("./score.js");
const ORIGINS = { flag: '', config: ' (config)', preset: ' (preset)', prompt: ' (from the prompt)' };
function startMessage(started, syntax, isDetached = false) {
    const { loop } = started;
    const stop = syntax === 'terminal' && !isDetached ? 'Ctrl-C pauses it.' : `${cancelCommand(loop, syntax)} ends it.`;
    return [`Ralph loop ${(0, loop_js_1.titleOf)(loop)} started. ${stop}`, ...termsAndNotices(started)].join('\n');
}
function termsAndNotices({ loop, notices, origins }) {
    const unchecked = (0, proof_js_1.endsOnWord)(loop)
        ? ["With no check, only the agent's word will end it. --verify CMD adds one."]
        : [];
    return [...termsOf(loop, origins), ...unchecked, ...notices];
}
function cancelCommand(loop, syntax) {
    const command = (0, caller_js_1.spell)(syntax, 'cancel', loop);
    return syntax !== 'terminal' && (0, loop_js_1.hasRunner)(loop) ? `${command} --force` : command;
}
function termsOf(loop, origins) {
    const term = (key, text) => {
        const origin = origins?.[key];
        return text ? [`${text}${origins ? (origin ? ORIGINS[origin] : ' (default)') : ''}`] : [];
    };
    const limits = [
        ...term('max_iterations', loop.settings.max_iterations ? (0, text_js_1.plural)(loop.settings.max_iterations, 'iteration') : 'unlimited iterations'),
        ...term('max_time', loop.settings.max_time),
        ...term('max_tokens', loop.settings.max_tokens && `${(0, format_js_1.amount)(loop.settings.max_tokens)} tokens`),
        ...term('max_cost', loop.settings.max_cost && `$${loop.settings.max_cost}`),
        ...term('stall', loop.settings.stall ? stallOf(loop.settings) : 'no stall check'),
    ];
    const pacing = ['items_per_iteration', 'reflect_every', 'approve_each'].flatMap((key) => term(key, loop.settings[key] && `${(0, options_js_1.flagOf)(key)}${loop.settings[key] === true ? '' : ` ${loop.settings[key]}`}`));
    const delivery = loop.settings.deliver === 'edit-only'
        ? []
        : ['deliver', 'autofix', 'merge'].flatMap((key) => term(key, `${key} ${loop.settings[key]}`));
    const reviewer = loop.settings.reviewer
        ? term('reviewer', `by ${loop.settings.reviewer}`)
        : term('review', loop.settings.review && 'by a separate agent');
    const rows = [
        ['Task', [(0, text_js_1.oneLine)(loop.prompt, 70)]],
        ['Done on', (0, score_js_1.scoreTerms)(loop) ?? claimOf(loop, term)],
        ['Limits', [limits.join(', ')]],
        [
            'Checks',
            loop.settings.verify.flatMap(({ run, final }) => term('verify', final ? `${run}, on the final claim` : run)),
        ],
        [
            'Hidden',
            term('hidden_check', loop.settings.hidden_check.length && (0, text_js_1.plural)(loop.settings.hidden_check.length, 'check')),
        ],
        ['Guard', term('guard', loop.settings.guard !== 'warn' && loop.settings.guard)],
        ['Protected', term('protect', loop.settings.protect.join(', '))],
        ['Review', [...reviewer, ...loop.settings.accept]],
        ['Commits', term('commit', loop.settings.commit && 'for finished work, on the current branch')],
        ['Pacing', pacing.length > 0 ? [pacing.join(', ')] : []],
        ['Delivery', delivery.length > 0 ? [delivery.join(', '), ...[(0, state_js_1.pullRequestOf)(loop) ?? []].flat()] : []],
        [
            'Runs',
            (0, loop_js_1.hasRunner)(loop)
                ? [
                    `${[loop.settings.host, ...loop.settings.host_args].join(' ')}, ${term('context', `${loop.settings.context} context`)}`,
                    `in ${loop.folder}`,
                ]
                : [],
        ],
        ['Fallback', (0, loop_js_1.hasRunner)(loop) ? term('fallback', loop.settings.fallback.join(', then ')) : []],
        ['Allowed', (0, loop_js_1.hasRunner)(loop) ? loop.settings.allow.flatMap((pattern) => term('allow', pattern)) : []],
    ];
    return (0, columns_js_1.columns)(rows.flatMap(([label, lines]) => lines.map((line, index) => [index === 0 ? label : '', line])), '  ');
}
function claimOf(loop, term) {
    if (loop.settings.write_plan)
        return [`a plan in ${loop.settings.write_plan} that Ralph can read`];
    if (loop.settings.plan && loop.settings.task.length > 0)
        return [`task ${loop.settings.task.join(', ')} of ${loop.settings.plan}`];
    if (loop.settings.plan)
        return [`every item of ${loop.settings.plan}`];
    if (loop.settings.until_moved)
        return [`${loop.settings.until_moved} all moved`];
    if (loop.settings.completion_promise !== null)
        return term('completion_promise', (0, tags_js_1.promiseTag)(loop.settings.completion_promise));
    return [loop.settings.verify.length > 0 ? 'the checks passing' : 'no promise: it runs to its limit'];
}
const stallOf = (settings) => (0, goal_js_1.isScored)(settings) ? `stop after ${settings.stall} with no gain` : `pause after ${settings.stall} with no change`;
