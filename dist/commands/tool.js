"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.schemaOf = schemaOf;
exports.readArgumentsOf = readArgumentsOf;
const errors_js_1 = require("../base/errors.js");
const options_js_1 = require("../loop/options.js");
const values_js_1 = require("../loop/values.js");
const parameterOf = (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
function schemaOf({ options: keys = [], texts = {}, required = [] }) {
    const properties = [
        ...keys.map((key) => [parameterOf(key), { ...typeOf(key), description: options_js_1.options[key].help }]),
        ...Object.entries(texts).map(([name, description]) => [name, { type: 'string', description }]),
    ];
    return { type: 'object', properties: Object.fromEntries(properties), required };
}
function readArgumentsOf(tool, args) {
    const read = { given: {}, texts: {} };
    for (const [name, value] of Object.entries(args)) {
        const key = tool.options?.find((each) => parameterOf(each) === name);
        if (key)
            read.given[key] = (0, options_js_1.readValue)(key, value, name);
        else if (Object.hasOwn(tool.texts ?? {}, name))
            read.texts[name] = String(value);
        else
            throw new errors_js_1.Refusal(`${tool.name} has no parameter ${name}. It takes: ${Object.keys(schemaOf(tool).properties).join(', ')}.`);
    }
    return read;
}
function typeOf(key) {
    const { kind } = options_js_1.options[key];
    if (kind.repeatable)
        return { type: 'array', items: { type: 'string' } };
    if (!kind.placeholder)
        return { type: 'boolean' };
    if (kind.placeholder.includes('|'))
        return { type: 'string', enum: kind.placeholder.split('|') };
    return { type: kind === values_js_1.count || key === 'max_tokens' ? 'integer' : 'string' };
}
