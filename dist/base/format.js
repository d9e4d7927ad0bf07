"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.clockTime = exports.dollars = void 0;
exports.span = span;
exports.amount = amount;
function span(ms) {
    const seconds = Math.round(ms / 1000);
    if (seconds < 60)
        return `${seconds}s`;
    return seconds < 3600
        ? `${Math.floor(seconds / 60)}m ${seconds % 60}s`
        : `${Math.floor(seconds / 3600)}h ${Math.floor(seconds / 60) % 60}m`;
}
function amount(count) {
    if (count < 1000)
        return String(count);
    const [scaled, unit] = count < 999_500 ? [count / 1e3, 'k'] : [count / 1e6, 'M'];
    return `${Number(scaled.toFixed(scaled < 100 ? 1 : 0))}${unit}`;
}
const dollars = (cost) => (cost < 0.005 ? '<$0.01' : `$${cost.toFixed(2)}`);
exports.dollars = dollars;
const clockTime = (time) => new Date(time).toTimeString().slice(0, 5);
exports.clockTime = clockTime;
