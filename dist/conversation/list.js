"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.parts = void 0;
exports.parts = {
    tools: () => require('./before-tool.js'),
    brokenTurn: () => require('./broken-turn.js'),
    command: () => require('./command.js'),
    fault: () => require('./fault.js'),
    report: () => require('./report.js'),
    sessionStart: () => require('./session-start.js'),
    wake: () => require('./wake.js'),
};
