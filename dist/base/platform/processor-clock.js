"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.monotonicClock = void 0;
exports.processorClock = processorClock;
const monotonicClock = () => Number(process.hrtime.bigint() / 1000000n);
exports.monotonicClock = monotonicClock;
function processorClock() {
    const { cpus } = require('node:os');
    const totals = cpus().map(({ times }) => times.user + times.nice + times.sys + times.idle);
    if (totals.length === 0)
        return (0, exports.monotonicClock)();
    return Math.max(...totals);
}
