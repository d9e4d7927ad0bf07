"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.peek = void 0;
exports.observe = observe;
const look_js_1 = require("../steps/look.js");
const list_js_1 = require("../work/list.js");
async function observe(loop, thorough) {
    const { mark, plan } = (0, list_js_1.surveyOf)(loop);
    return { plan, snapshot: await (0, look_js_1.lookAt)(loop, thorough, mark) };
}
const peek = (loop) => (0, look_js_1.peekAt)(loop, (0, list_js_1.surveyOf)(loop).mark);
exports.peek = peek;
