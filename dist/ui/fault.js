"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.faultNews = void 0;
exports.faultMessage = faultMessage;
const errors_js_1 = require("../base/errors.js");
const caller_js_1 = require("../loop/caller.js");
function faultMessage(error, syntax, loop) {
    const failure = `Ralph failed: ${causeOf(error)}.`;
    const fix = (0, errors_js_1.fixFor)(error) ?? 'Run ralph doctor';
    if (!loop)
        return `${failure} ${fix}, then try again.`;
    return `${failure} Loop ${loop.id} has stopped, and its work is kept. ${fix}, then continue with ${(0, caller_js_1.spell)(syntax, 'resume', loop)}.`;
}
const faultNews = (error) => `has stopped: ${causeOf(error)}`;
exports.faultNews = faultNews;
const causeOf = (error) => (0, errors_js_1.messageOf)(error).trim().replace(/\.$/, '');
