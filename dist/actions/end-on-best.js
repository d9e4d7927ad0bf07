"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.endOnBest = endOnBest;
const best_files_js_1 = require("../engine/best-files.js");
const good_files_js_1 = require("./good-files.js");
const ownership_js_1 = require("./ownership.js");
async function endOnBest(ended, stoppedAt) {
    if (!(0, best_files_js_1.mustLeaveBest)(ended) || (0, ownership_js_1.isFinishing)(ended))
        return ended;
    return (0, best_files_js_1.leaveBestFiles)(ended.work.move ? ended : await (0, good_files_js_1.takeInPersonsEdits)(ended, stoppedAt));
}
