"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.nextMeasurement = nextMeasurement;
exports.median = median;
exports.noiseOf = noiseOf;
const claims_js_1 = require("../../loop/claims.js");
const FEWEST_ROUNDS = 3;
const MOST_ROUNDS = 14;
const SIGNIFICANCE = 0.008;
function nextMeasurement(runs, direction) {
    const rounds = runs.best.length;
    if (rounds !== runs.tried.length)
        return rounds < runs.tried.length ? 'best' : 'tried';
    const opener = rounds % 2 === 0 ? 'best' : 'tried';
    if (rounds < FEWEST_ROUNDS)
        return opener;
    const wins = winsOf(runs, direction);
    if (chanceOfWinning(Math.floor(wins), rounds) <= SIGNIFICANCE)
        return 'gain';
    const promising = Math.min(rounds / 9, 0.65);
    return rounds >= MOST_ROUNDS || wins / rounds ** 2 < promising ? 'no-gain' : opener;
}
function median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    const middle = (sorted.length - 1) / 2;
    const [below = 0, above = 0] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
    return below === above ? below : Number(((below + above) / 2).toPrecision(15));
}
function noiseOf(values) {
    if (new Set(values).size <= 1)
        return 0;
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1));
}
function winsOf({ best, tried }, direction) {
    let wins = 0;
    for (const value of tried) {
        wins += best.filter((other) => (0, claims_js_1.isBetter)(direction, value, other)).length;
        wins += best.filter((other) => other === value).length / 2;
    }
    return wins;
}
function chanceOfWinning(wins, rounds) {
    const orders = Array.from({ length: rounds ** 2 + 1 }, (_, index) => (index === 0 ? 1 : 0));
    const at = (index) => orders[index] ?? 0;
    for (let i = 1; i <= rounds; i++) {
        for (let power = orders.length - 1; power >= 0; power--)
            orders[power] = at(power) - at(power - rounds - i);
        for (let power = 0; power < orders.length; power++)
            orders[power] = at(power) + at(power - i);
    }
    const total = (counts) => counts.reduce((sum, count) => sum + count, 0);
    return total(orders.slice(wins)) / total(orders);
}
