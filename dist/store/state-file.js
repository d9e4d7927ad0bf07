"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isVersion1 = exports.isForeign = exports.VERSION = void 0;
exports.formatState = formatState;
exports.fieldsOf = fieldsOf;
exports.readState = readState;
exports.readSetting = readSetting;
exports.readField = readField;
const errors_js_1 = require("../base/errors.js");
const access_js_1 = require("../loop/access.js");
const edits_js_1 = require("../loop/edits.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const values_js_1 = require("../loop/values.js");
const front_matter_js_1 = require("./front-matter.js");
const yaml_commands_js_1 = require("./yaml-commands.js");
exports.VERSION = 3;
function formatState(loop, earlier) {
    return (0, front_matter_js_1.formatDocument)(fieldsOf(loop), (0, edits_js_1.stateOf)(loop).values.prompt, earlier);
}
function fieldsOf(loop) {
    const { values, status, active, session, started_at, prompted_at } = (0, edits_js_1.stateOf)(loop);
    const { iteration, max_iterations, completion_promise } = values;
    const fields = {
        version: exports.VERSION,
        active,
        session_id: session,
        iteration,
        max_iterations,
        completion_promise,
        started_at,
        id: loop.id,
        ...status,
        prompted_at,
    };
    for (const key of options_js_1.settingKeys.filter((each) => !(each in fields))) {
        fields[key] = (0, access_js_1.isSame)(values[key], options_js_1.defaults[key]) ? undefined : values[key];
    }
    return fields;
}
const isForeign = ({ fields }) => fields.version === undefined;
exports.isForeign = isForeign;
const isVersion1 = ({ fields }) => Number(fields.version) <= 1;
exports.isVersion1 = isVersion1;
function readState(document) {
    const { fields, body: prompt } = document;
    readField(document, 'version', exports.VERSION, readVersion);
    if (fields.iteration === undefined)
        throw new front_matter_js_1.LineError(2, 'the key iteration is missing');
    if (prompt.trim() === '' || prompt.length > loop_js_1.MAX_PROMPT) {
        throw new front_matter_js_1.LineError(document.head.split('\n').length + 2, `the prompt must have 1 to ${loop_js_1.MAX_PROMPT} characters`);
    }
    refuseMisreadings(document);
    const settings = options_js_1.settingKeys.map((key) => [
        key,
        readField(document, key, options_js_1.defaults[key], (value) => readSetting(key, value)),
    ]);
    const iteration = readField(document, 'iteration', 0, values_js_1.count.read);
    return {
        values: { ...Object.fromEntries(settings), prompt, iteration },
        status: readStatus(document),
        active: readField(document, 'active', true, values_js_1.toggle.read),
        session: String(fields.session_id ?? ''),
        started_at: String(fields.started_at ?? ''),
        prompted_at: fields.prompted_at ? String(fields.prompted_at) : undefined,
    };
}
function refuseMisreadings({ head }) {
    const yaml = require('yaml');
    const parsed = yaml.parseDocument(head);
    for (const key of options_js_1.settingKeys) {
        const value = parsed.get(key, true);
        const misreading = yaml.isNode(value) && (0, yaml_commands_js_1.misreadingIn)(key, value, head);
        if (!misreading)
            continue;
        const line = head.slice(0, misreading.offset).split('\n').length + 1;
        throw new front_matter_js_1.LineError(line, misreading.message.replace(/\.$/, ''));
    }
}
function readSetting(key, value) {
    const { nullable, repeatable } = options_js_1.options[key].kind;
    return value === null && (nullable || repeatable) ? (0, options_js_1.emptyValue)(key) : (0, options_js_1.readValue)(key, value, key);
}
function readField(document, key, fallback, read) {
    const given = document.fields[key];
    if (given === undefined)
        return fallback;
    try {
        const value = read(given);
        if (value === undefined)
            throw new errors_js_1.Refusal(`${key} cannot be ${JSON.stringify(given)}`);
        return value;
    }
    catch (error) {
        throw new front_matter_js_1.LineError((0, front_matter_js_1.lineOf)(document, key), (0, errors_js_1.messageOf)(error).replace(/\.$/, ''));
    }
}
function readVersion(version) {
    if (Number(version) > exports.VERSION)
        throw new errors_js_1.Refusal(`version ${version} comes from a newer Ralph; update the plugin`);
    return values_js_1.count.read(version);
}
function readStatus(document) {
    const known = ['running', ...Object.keys(loop_js_1.REASONS)];
    const status = readField(document, 'status', 'running', (value) => known.find((each) => each === value));
    const reasons = loop_js_1.REASONS[status] ?? [null];
    const { reason } = document.fields;
    return { status, reason: reasons.includes(reason) ? reason : reasons[0] };
}
