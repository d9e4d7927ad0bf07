"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.deliveryStagesOf = void 0;
const claims_js_1 = require("../loop/claims.js");
const gate_js_1 = require("../loop/gate.js");
const STAGES = [
    ['pull request', claims_js_1.delivers, () => require('./pull-request.js')],
    ['ci', ({ autofix, merge }) => autofix !== 'none' || merge !== 'never', () => require('./ci.js')],
    ['comments', ({ autofix }) => autofix === 'comment', () => require('./comments.js')],
    ['findings', ({ merge }) => merge === 'auto', () => require('../guard/hold.js')],
    ['merge', ({ merge }) => merge !== 'never', () => require('./merge.js')],
];
const deliveryStagesOf = (loop) => (0, gate_js_1.gatesIn)(STAGES, loop);
exports.deliveryStagesOf = deliveryStagesOf;
