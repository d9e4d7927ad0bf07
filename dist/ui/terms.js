"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.termsOf = termsOf;
exports.changedTerms = changedTerms;
exports.startMessage = startMessage;
exports.termsAndNotices = termsAndNotices;
const columns_js_1 = require("../base/columns.js");
const text_js_1 = require("../base/text.js");
const delivery_state_js_1 = require("../github/delivery-state.js");
const proof_js_1 = require("../guard/proof.js");
const caller_js_1 = require("../loop/caller.js");
const claims_js_1 = require("../loop/claims.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const tags_js_1 = require("../loop/tags.js");
const score_js_1 = require("./score.js");
const ORIGINS = {
    flag: '',
    project: " (the project's own)",
    environment: ' (from the environment)',
    config: ' (config)',
    preset: ' (preset)',
    prompt: ' (from the prompt)',
};
const ROWS = {
    Task: ({ prompt }) => [(0, text_js_1.oneLine)(prompt, 70)],
    'Done on': (loop, label) => (0, score_js_1.scoreTerms)(loop) ?? [claim(loop, label)],
    Limits: limits,
    Checks: checks,
    Hidden: hiddenChecks,
    Guard: ({ settings: { guard } }, label) => (guard === 'warn' ? [] : [label('guard', guard)]),
    Protected: ({ settings: { protect } }, label) => (protect.length > 0 ? [label('protect', protect.join(', '))] : []),
    Review: review,
    Commits: commits,
    Pacing: pacing,
    Delivery: delivery,
    Runs: runner,
    Fallback: fallbacks,
    Sandbox: (loop, label) => loop.sandbox ? [heldBy(loop), ...loop.settings.open.map((each) => label('open', `open to ${each}`))] : [],
    Allowed: (loop, label) => ((0, loop_js_1.hasRunner)(loop) ? loop.settings.allow.map((pattern) => label('allow', pattern)) : []),
};
function termsOf(loop, origins) {
    const label = (key, text) => {
        if (!origins)
            return text;
        const origin = origins[key];
        return text + (origin ? ORIGINS[origin] : ' (default)');
    };
    return tableOf(Object.entries(ROWS).map(([name, row]) => [name, row(loop, label)]));
}
function changedTerms(before, loop) {
    const plain = (_, text) => text;
    const changed = Object.entries(ROWS).filter(([, row]) => row(before, plain).join() !== row(loop, plain).join());
    return tableOf(changed.map(([name, row]) => [name, row(loop, plain).length > 0 ? row(loop, plain) : ['none']]));
}
function tableOf(rows) {
    return (0, columns_js_1.columns)(rows.flatMap(([name, lines]) => lines.map((line, index) => [index === 0 ? name : '', line])), '  ');
}
function claim({ settings }, label) {
    if (settings.write_plan)
        return `a plan in ${settings.write_plan} that Ralph can read`;
    if (settings.issues && settings.task.length === 0)
        return `every issue with the label ${settings.issues}`;
    if (settings.plan && settings.task.length > 0)
        return `task ${settings.task.join(', ')} of ${settings.plan}`;
    if (settings.plan)
        return `every item of ${settings.plan}`;
    if (settings.until_moved)
        return `${settings.until_moved} all moved`;
    if (settings.completion_promise !== null)
        return label('completion_promise', (0, tags_js_1.promiseTag)(settings.completion_promise));
    return settings.verify.length > 0 ? 'the checks passing' : 'no promise: it runs to its limit';
}
function limits({ settings }, label) {
    const { max_iterations, max_time, max_tokens, max_cost } = settings;
    const parts = [
        label('max_iterations', max_iterations ? (0, text_js_1.plural)(max_iterations, 'iteration') : 'unlimited iterations'),
    ];
    if (max_time)
        parts.push(label('max_time', max_time));
    if (max_tokens)
        parts.push(label('max_tokens', `${(0, text_js_1.amount)(max_tokens)} tokens`));
    if (max_cost)
        parts.push(label('max_cost', `$${max_cost}`));
    parts.push(label('stall', stallCheck(settings)));
    return inOneLine(parts);
}
function stallCheck(settings) {
    if (!settings.stall)
        return 'no stall check';
    return (0, claims_js_1.isScored)(settings)
        ? `stop after ${settings.stall} with no gain`
        : `pause after ${settings.stall} with no change`;
}
function checks({ settings }, label) {
    return settings.verify.map(({ run, final }) => label('verify', final ? `${run}, on the final claim` : run));
}
function hiddenChecks({ settings }, label) {
    const count = settings.hidden_check.length;
    return count > 0 ? [label('hidden_check', (0, text_js_1.plural)(count, 'check'))] : [];
}
function review({ settings }, label) {
    if (settings.reviewer)
        return [label('reviewer', `by ${settings.reviewer}`), ...settings.accept];
    return settings.review ? [label('review', 'by a separate agent'), ...settings.accept] : settings.accept;
}
function commits({ settings }, label) {
    return settings.commit ? [label('commit', 'for finished work, on the current branch')] : [];
}
function pacing({ settings }, label) {
    const parts = [];
    for (const key of ['items_per_iteration', 'reflect_every']) {
        if (settings[key])
            parts.push(label(key, `${(0, options_js_1.flagOf)(key)} ${settings[key]}`));
    }
    if (settings.approve_each)
        parts.push(label('approve_each', (0, options_js_1.flagOf)('approve_each')));
    return inOneLine(parts);
}
function delivery(loop, label) {
    const { settings } = loop;
    if (settings.deliver === 'edit-only')
        return [];
    const keys = ['deliver', 'autofix', 'merge'];
    const lines = inOneLine(keys.map((key) => label(key, `${key} ${settings[key]}`)));
    const url = (0, delivery_state_js_1.pullRequestOf)(loop);
    return url ? [...lines, url] : lines;
}
function runner(loop, label) {
    if (!(0, loop_js_1.hasRunner)(loop))
        return [];
    const { host, host_args, context } = loop.settings;
    const command = [host, ...host_args].join(' ');
    return [`${command}, ${label('context', `${context} context`)}`, `in ${loop.folder}`];
}
function fallbacks(loop, label) {
    const { fallback } = loop.settings;
    return (0, loop_js_1.hasRunner)(loop) && fallback.length > 0 ? [label('fallback', fallback.join(', then '))] : [];
}
const inOneLine = (parts) => (parts.length > 0 ? [parts.join(', ')] : []);
const heldBy = (loop) => `on: ${(0, loop_js_1.hasRunner)(loop) ? 'the agent, the checks' : 'the checks'} and git hooks cannot read your home folder or write outside the project`;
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
