"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.providerOf = providerOf;
const json_lines_js_1 = require("../../base/json-lines.js");
function providerOf(transcript, model) {
    const provider = { args: [] };
    (0, json_lines_js_1.readNewRecords)(transcript, 0, ['"session_meta"', '"turn_context"'], ({ type, payload }) => {
        if (type === 'turn_context')
            provider.model = payload.model;
        if (type === 'session_meta' && payload.model_provider) {
            provider.args = ['-c', `model_provider=${JSON.stringify(payload.model_provider)}`];
        }
    });
    return { ...provider, model: model ?? provider.model };
}
