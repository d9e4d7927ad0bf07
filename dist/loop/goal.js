"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.reachesTarget = exports.isBetter = exports.isScored = void 0;
exports.goalOf = goalOf;
function goalOf({ minimize, maximize, target }) {
    if (minimize)
        return { command: minimize, direction: 'lower', target };
    return maximize ? { command: maximize, direction: 'higher', target } : undefined;
}
const isScored = ({ minimize, maximize }) => Boolean(minimize || maximize);
exports.isScored = isScored;
const isBetter = (direction, value, than) => direction === 'lower' ? value < than : value > than;
exports.isBetter = isBetter;
const reachesTarget = ({ direction, target }, value) => target !== null && !(0, exports.isBetter)(direction, target, value);
exports.reachesTarget = reachesTarget;
