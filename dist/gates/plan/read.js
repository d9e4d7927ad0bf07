"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.planOf = exports.planFileOf = void 0;
exports.tryPlanOf = tryPlanOf;
const errors_js_1 = require("../../base/errors.js");
const read_js_1 = require("../../plans/read.js");
const planFileOf = ({ settings }) => settings.plan;
exports.planFileOf = planFileOf;
const planOf = (loop) => (0, read_js_1.readPlan)(loop.folder, (0, exports.planFileOf)(loop));
exports.planOf = planOf;
function tryPlanOf(loop) {
    try {
        return (0, exports.planOf)(loop);
    }
    catch (error) {
        if (error instanceof errors_js_1.Refusal)
            return error;
        throw error;
    }
}
