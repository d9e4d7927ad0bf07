"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isOutputLost = void 0;
exports.guardOutput = guardOutput;
exports.onOutputLost = onOutputLost;
const errors_js_1 = require("../base/errors.js");
let listener = failCommand;
let isLost = false;
function guardOutput() {
    process.stderr.on('error', () => { });
    process.stdout.on('error', (error) => {
        if (isLost)
            return;
        isLost = true;
        listener(error);
    });
}
function onOutputLost(replacement) {
    listener = replacement;
}
const isOutputLost = () => isLost;
exports.isOutputLost = isOutputLost;
function failCommand(error) {
    if (['EPIPE', 'EIO'].includes((0, errors_js_1.codeOf)(error) ?? ''))
        return;
    const fix = (0, errors_js_1.fixFor)(error) ?? 'Send it elsewhere';
    process.stderr.write(`Ralph cannot write its output: ${(0, errors_js_1.messageOf)(error)}. ${fix}, then try again.\n`, () => process.exit(1));
}
