"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.whileOwning = exports.whileDriving = exports.stillDrives = exports.stillOwns = void 0;
exports.watchLoop = watchLoop;
const state_js_1 = require("../store/state.js");
const stillOwns = (driven, current) => current.session_id === driven.session_id;
exports.stillOwns = stillOwns;
const stillDrives = (driven, current) => (0, exports.stillOwns)(driven, current) && current.status === 'running';
exports.stillDrives = stillDrives;
const whileDriving = (driven, change) => (0, state_js_1.updateLoop)(driven, (current) => ((0, exports.stillDrives)(driven, current) ? change(current) : current));
exports.whileDriving = whileDriving;
const whileOwning = (driven, change) => (0, state_js_1.updateLoop)(driven, (current) => ((0, exports.stillOwns)(driven, current) ? change(current) : current));
exports.whileOwning = whileOwning;
function watchLoop(driven, driver, wanted) {
    const controller = new AbortController();
    const look = () => {
        try {
            if (driver.signal.aborted || driver.isOverruled?.() || !wanted((0, state_js_1.readLoop)(driven)))
                controller.abort();
        }
        catch {
        }
    };
    const timer = setInterval(look, 300);
    return { signal: controller.signal, look, stop: () => clearInterval(timer) };
}
