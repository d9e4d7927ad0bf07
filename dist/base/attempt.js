"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.stopAtFailure = void 0;
exports.collectFailures = collectFailures;
const errors_js_1 = require("./errors.js");
const stopAtFailure = async (step) => step();
exports.stopAtFailure = stopAtFailure;
function collectFailures(messages) {
    return async (step) => {
        try {
            return await step();
        }
        catch (error) {
            messages.add((0, errors_js_1.messageOf)(error));
            return undefined;
        }
    };
}
