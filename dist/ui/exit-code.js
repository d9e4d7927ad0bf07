"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.exitCodeOf = exports.EXIT_CODES = void 0;
const proof_js_1 = require("../guard/proof.js");
exports.EXIT_CODES = { completed: 0, failed: 1, cancelled: 1, paused: 3, running: 3, doubtful: 4 };
const exitCodeOf = (loop) => exports.EXIT_CODES[(0, proof_js_1.proofOf)(loop) === 'doubtful' ? 'doubtful' : loop.status];
exports.exitCodeOf = exitCodeOf;
