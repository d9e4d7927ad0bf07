"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.store = exports.wholeLoop = exports.viewsOf = void 0;
exports.goOn = goOn;
const locate_js_1 = require("../../base/locate.js");
const loop_js_1 = require("../../loop/loop.js");
const workers_js_1 = require("../../loop/workers.js");
const read_js_1 = require("../../store/read.js");
const driver_js_1 = require("../driver.js");
const viewsOf = (loop) => (0, workers_js_1.workersOf)(loop).map(({ number }) => (0, workers_js_1.workerView)(loop, number));
exports.viewsOf = viewsOf;
const wholeLoop = (view) => (0, read_js_1.readLoop)((0, locate_js_1.homeOf)(view));
exports.wholeLoop = wholeLoop;
const store = (view, changes) => (0, driver_js_1.whileOwning)(view, (now) => (0, loop_js_1.update)(now, changes));
exports.store = store;
function goOn(view) {
    const running = (now) => ({ ...now, status: 'running', reason: null, detail: '' });
    const { number } = view.worker;
    return (0, workers_js_1.workerView)((0, driver_js_1.whileDriving)((0, exports.wholeLoop)(view), (loop) => (0, workers_js_1.changeWorker)(loop, number, running)), number);
}
