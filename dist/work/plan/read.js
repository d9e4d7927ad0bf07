"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.planPathsOf = exports.tryPlanOf = exports.planOf = exports.planFileOf = void 0;
exports.tryReadPlan = tryReadPlan;
const errors_js_1 = require("../../base/errors.js");
const paths_js_1 = require("../../git/paths.js");
const run_js_1 = require("../../git/run.js");
const read_js_1 = require("../../plans/read.js");
const planFileOf = ({ settings }) => settings.plan;
exports.planFileOf = planFileOf;
const planOf = (loop) => (0, read_js_1.readPlan)(loop.folder, (0, exports.planFileOf)(loop));
exports.planOf = planOf;
const tryPlanOf = (loop) => tryReadPlan(loop.folder, (0, exports.planFileOf)(loop));
exports.tryPlanOf = tryPlanOf;
function tryReadPlan(folder, file) {
    try {
        return (0, read_js_1.readPlan)(folder, file);
    }
    catch (error) {
        if (error instanceof errors_js_1.Refusal)
            return error;
        throw error;
    }
}
const planPathsOf = (loop) => [(0, run_js_1.rawPath)((0, paths_js_1.planFromTop)(loop))];
exports.planPathsOf = planPathsOf;
