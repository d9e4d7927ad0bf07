"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.showNotices = showNotices;
const driver_js_1 = require("./driver.js");
function showNotices(loop, emit) {
    for (const text of (0, driver_js_1.takeNotices)(loop))
        emit({ type: 'notice', text });
}
