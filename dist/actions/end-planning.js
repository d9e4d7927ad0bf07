"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.putOtherFilesBack = putOtherFilesBack;
const driver_js_1 = require("../engine/driver.js");
const observe_js_1 = require("../engine/observe.js");
const steps_js_1 = require("../engine/steps.js");
const planning_js_1 = require("../gates/planning.js");
async function putOtherFilesBack(started, stopped) {
    const isUnjudged = stopped.status !== 'running' && stopped.phase !== 'between';
    if (!stopped.settings.write_plan || !isUnjudged || !(0, driver_js_1.stillOwns)(started, stopped))
        return stopped;
    const setAside = await (0, planning_js_1.otherChanges)(stopped, await (0, observe_js_1.peek)(stopped));
    return setAside ? (0, steps_js_1.makeMove)((0, driver_js_1.whileOwning)(stopped, await (0, steps_js_1.settingAside)(stopped, setAside))) : stopped;
}
