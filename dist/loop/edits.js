"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.hasEdits = void 0;
exports.stateOf = stateOf;
exports.applyEdits = applyEdits;
exports.applyStatus = applyStatus;
exports.holdPowers = holdPowers;
exports.hasUnseenEdits = hasUnseenEdits;
exports.pauseForEdits = pauseForEdits;
exports.acceptEdits = acceptEdits;
const text_js_1 = require("../base/text.js");
const access_js_1 = require("./access.js");
const loop_js_1 = require("./loop.js");
const options_js_1 = require("./options.js");
const transitions_js_1 = require("./transitions.js");
const OTHER_KEYS = {
    prompt: { edit: 'notice', loosens: () => ['prompt'] },
    iteration: { edit: 'notice', widens: (current, next) => (next < current ? ['count iterations again'] : []) },
};
const KEYS = [...options_js_1.settingKeys, ...Object.keys(OTHER_KEYS)];
const accessOf = (key) => OTHER_KEYS[key] ?? (0, options_js_1.settingOf)(key).access;
function stateOf(loop) {
    const { settings, prompt, iteration, status, reason, started_at, owner } = loop;
    return {
        values: { ...settings, prompt, iteration, ...loop.edits.values },
        status: { status, reason },
        active: status === 'running',
        session: owner.session,
        started_at,
        prompted_at: owner.handed_at > 0 ? new Date(owner.handed_at).toISOString() : undefined,
    };
}
function applyEdits(loop, stated) {
    const isOlderCopy = stated.prompted_at !== undefined && stated.prompted_at !== stateOf(loop).prompted_at;
    if (!isOlderCopy)
        return applyDifferences(loop, stated);
    const { iteration, owner } = loop;
    const notice = `An older copy of the state file was saved. Its edits count, but the loop stays at iteration ${iteration}.`;
    const told = stated.values.iteration === iteration ? loop : (0, transitions_js_1.withNotices)(loop, [notice]);
    return applyDifferences(told, { ...stated, values: { ...stated.values, iteration }, session: owner.session });
}
function applyDifferences(loop, stated) {
    const current = { ...loop.settings, prompt: loop.prompt, iteration: loop.iteration };
    const taken = {};
    const held = {};
    const notices = [];
    for (const key of KEYS) {
        const value = stated.values[key];
        if ((0, access_js_1.isSame)(value, current[key]))
            continue;
        if (key === 'prompt' && isSameText(stated.values.prompt, loop.prompt))
            continue;
        if (needsPerson(loop, key, current[key], value)) {
            held[key] = value;
            continue;
        }
        taken[key] = value;
        if (accessOf(key).edit !== 'free')
            notices.push(`The state file was edited: ${describe(key, value)}.`);
    }
    const edited = (0, loop_js_1.update)(withValues((0, transitions_js_1.withNotices)(loop, notices), taken), {
        started_at: stated.started_at,
        owner: { session: stated.session },
        edits: { values: held, shown: loop.edits.shown && (0, access_js_1.isSame)(held, loop.edits.values) },
    });
    return applyStatus(edited, stated);
}
function isSameText(a, b) {
    const linesOf = (text) => text
        .trimEnd()
        .split('\n')
        .map((line) => line.trimEnd());
    return (0, access_js_1.isSame)(linesOf(a), linesOf(b));
}
function needsPerson(loop, key, current, next) {
    const { edit, widens, loosens } = accessOf(key);
    if (edit !== 'notice')
        return edit === 'confirm';
    const gains = [widens, loosens].flatMap((compare) => compare?.(current, next, (0, options_js_1.flagOf)(key)) ?? []);
    return loop.owner.agent_edits_state && gains.length > 0;
}
function applyStatus(loop, { status: { status }, active }) {
    if (!(0, loop_js_1.isOpen)(loop))
        return loop;
    if (status === 'cancelled')
        return (0, transitions_js_1.cancel)(loop, 'Its state file says status: cancelled.', 'person');
    if (loop.status !== 'running')
        return loop;
    if (status === 'completed' || status === 'failed') {
        return (0, transitions_js_1.pause)(loop, 'gate-error', `Someone has changed status to ${status} in its state file, which ends nothing.`);
    }
    return active && status === 'running' ? loop : (0, transitions_js_1.pause)(loop, 'user', 'Its state file says active: false.', 'person');
}
function holdPowers(loop) {
    const keys = options_js_1.settingKeys.filter((key) => {
        const { edit, widens } = accessOf(key);
        return edit === 'confirm' && widens?.(options_js_1.defaults[key], loop.settings[key], (0, options_js_1.flagOf)(key)).length;
    });
    const pick = (settings) => Object.fromEntries(keys.map((key) => [key, settings[key]]));
    return (0, loop_js_1.update)(loop, {
        settings: pick(options_js_1.defaults),
        edits: { values: { ...pick(loop.settings), ...loop.edits.values } },
    });
}
const hasEdits = (loop) => Object.keys(loop.edits.values).length > 0;
exports.hasEdits = hasEdits;
function hasUnseenEdits({ edits }) {
    const keys = Object.keys(edits.values);
    return !edits.shown && keys.some((key) => accessOf(key).edit === 'confirm');
}
function pauseForEdits(loop, file) {
    const detail = `Someone has changed ${describeEdits(loop)} in ${file}. If it was not you, undo that. The next resume accepts it.`;
    return (0, loop_js_1.update)((0, transitions_js_1.pause)(loop, 'gate-error', detail), { edits: { shown: true } });
}
function acceptEdits(loop) {
    if (!(0, exports.hasEdits)(loop))
        return loop;
    const told = (0, transitions_js_1.withNotices)(loop, [`Accepted from the state file: ${describeEdits(loop)}.`]);
    return (0, loop_js_1.update)(withValues(told, loop.edits.values), { edits: { values: {}, shown: false } });
}
function withValues(loop, values) {
    const { prompt = loop.prompt, iteration = loop.iteration } = values;
    return (0, loop_js_1.update)(loop, { prompt, iteration, settings: (0, options_js_1.settingsIn)(values) });
}
const describeEdits = ({ edits }) => Object.entries(edits.values)
    .map(([key, value]) => describe(key, value))
    .join(', ');
const describe = (key, value) => `${key} to ${JSON.stringify(key === 'prompt' ? (0, text_js_1.oneLine)(String(value)) : value)}`;
