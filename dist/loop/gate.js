"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.blocked = exports.wait = exports.fail = exports.pass = void 0;
exports.gatesIn = gatesIn;
const pass = (detail) => ({ kind: 'pass', detail });
exports.pass = pass;
const fail = (detail, ...feedback) => ({
    kind: 'fail',
    detail,
    feedback,
});
exports.fail = fail;
const wait = (detail) => ({ kind: 'wait', detail });
exports.wait = wait;
const blocked = (detail) => ({ kind: 'pause', reason: 'blocked', detail });
exports.blocked = blocked;
function gatesIn(entries, loop) {
    return entries
        .filter(([, applies]) => applies(loop.settings, loop))
        .map(([name, , load]) => ({ ...load().gate, name }));
}
