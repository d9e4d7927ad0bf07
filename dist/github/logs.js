"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.usefulLog = usefulLog;
const text_js_1 = require("../base/text.js");
const api_js_1 = require("./api.js");
const error_js_1 = require("./error.js");
const retry_js_1 = require("./retry.js");
const TIMESTAMP = /^\ufeff?\d{4}-\S+Z /gm;
const MOST_READ = 64_000;
async function usefulLog(target, { job, summary }) {
    const log = job ? await logOf(target, job) : '';
    const lastError = log.lastIndexOf('##[error]');
    const end = lastError < 0 ? log.length : `${log}\n`.indexOf('\n', lastError);
    const lines = log.slice(Math.max(0, end - MOST_READ), end).replace(TIMESTAMP, '');
    return (0, text_js_1.usefulEnd)(lines || summary);
}
async function logOf(target, job) {
    try {
        return await (0, retry_js_1.retrying)(() => (0, api_js_1.getLog)(target, `/actions/jobs/${job}/logs`));
    }
    catch (error) {
        if (error instanceof error_js_1.GitHubError && error.kind === 'rate-limit')
            throw error;
        return '';
    }
}
