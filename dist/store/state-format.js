"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isForeign = void 0;
exports.formatState = formatState;
exports.readState = readState;
const errors_js_1 = require("../base/errors.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const transitions_js_1 = require("../loop/transitions.js");
const values_js_1 = require("../loop/values.js");
const front_matter_js_1 = require("./front-matter.js");
const VERSION = 1;
const ALWAYS = [
    'session_id',
    'iteration',
    'max_iterations',
    'completion_promise',
    'started_at',
    'id',
    'status',
    'reason',
];
const BLANK = { ...options_js_1.defaults, ...loop_js_1.blankProgress };
function formatState(loop, earlier) {
    const { folder: _, prompt, ...fields } = loop;
    const always = {
        version: VERSION,
        active: loop.status === 'running',
        ...Object.fromEntries(ALWAYS.map((key) => [key, loop[key]])),
    };
    const further = Object.entries(fields)
        .filter(([key]) => !(key in always))
        .map(([key, value]) => {
        return [key, JSON.stringify(value) === JSON.stringify(BLANK[key]) ? undefined : value];
    });
    return (0, front_matter_js_1.formatDocument)({ ...always, ...Object.fromEntries(further) }, prompt, earlier);
}
const isForeign = ({ fields }) => fields.version === undefined;
exports.isForeign = isForeign;
function readState(document, place) {
    const { fields, body: prompt } = document;
    const field = (key, fallback, read) => {
        try {
            const value = fields[key] === undefined ? fallback : read(fields[key]);
            if (value === undefined)
                throw new errors_js_1.Refusal(`${key} cannot be ${JSON.stringify(fields[key])}`);
            return value;
        }
        catch (error) {
            throw new front_matter_js_1.LineError((0, front_matter_js_1.lineOf)(document, key), (0, errors_js_1.messageOf)(error).replace(/\.$/, ''));
        }
    };
    field('version', VERSION, (version) => {
        if (Number(version) > VERSION)
            throw new errors_js_1.Refusal(`version ${version} comes from a newer Ralph; update the plugin`);
        return values_js_1.count.read(version);
    });
    if (fields.iteration === undefined)
        throw new front_matter_js_1.LineError(2, 'the key iteration is missing');
    if (prompt.trim() === '' || prompt.length > loop_js_1.MAX_PROMPT) {
        throw new front_matter_js_1.LineError(document.head.split('\n').length + 2, `the prompt must have 1 to ${loop_js_1.MAX_PROMPT} characters`);
    }
    const settings = options_js_1.settingKeys.map((key) => {
        const mayBeEmpty = key === 'completion_promise' || options_js_1.defaults[key] === null || Array.isArray(options_js_1.defaults[key]);
        return [
            key,
            field(key, options_js_1.defaults[key], (value) => value === null && mayBeEmpty ? (0, options_js_1.emptyValue)(key) : (0, options_js_1.readValue)(key, value, key)),
        ];
    });
    const progress = Object.entries((0, exports.isForeign)(document) ? {} : loop_js_1.blankProgress).map(([key, blank]) => {
        return [key, field(key, blank, (value) => (fits(key, value, blank) ? value : undefined))];
    });
    const status = field('status', 'running', (value) => value === 'running' || `${value}` in loop_js_1.REASONS ? value : undefined);
    const reasons = loop_js_1.REASONS[status] ?? [null];
    const loop = {
        ...(0, loop_js_1.newLoop)({ ...place, prompt, started_at: String(fields.started_at ?? '') }),
        ...Object.fromEntries([...settings, ...progress]),
        session_id: String(fields.session_id ?? ''),
        iteration: field('iteration', 0, values_js_1.count.read),
        status,
        reason: reasons.includes(fields.reason) ? fields.reason : reasons[0],
    };
    if ((0, exports.isForeign)(document))
        return (0, transitions_js_1.pause)({ ...loop, session_id: '' }, 'interrupted', 'Another Ralph plugin wrote this loop.');
    const switchedOff = !field('active', true, values_js_1.toggle.read) && loop.status === 'running';
    return switchedOff ? (0, transitions_js_1.pause)(loop, 'user', 'Its state file says active: false.') : loop;
}
function fits(key, value, blank) {
    if (key === 'phase')
        return loop_js_1.PHASES.some((phase) => phase === value);
    if (blank === null)
        return typeof value === (key === 'preset' ? 'string' : 'object') || value === null;
    return value !== null && typeof value === typeof blank && Array.isArray(value) === Array.isArray(blank);
}
